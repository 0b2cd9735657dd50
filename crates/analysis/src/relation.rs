//! One measure against another, such as liking an agent against one's own points (Xu et al. 2020, section 6).

use counteroffer_stats::plot::ScatterPlot;
use counteroffer_stats::statistics::{self, Line, p_relation};

use crate::Dataset;
use crate::measures::Measure;
use crate::units::Unit;

#[derive(Clone, Debug, PartialEq)]
pub struct Relation {
    pub measure: Measure,
    pub against: Measure,
    /// Each unit of the analysis that has both gives one point: their mean of `against`, and then of `measure`.
    pub points: Vec<[f64; 2]>,
    pub line: Option<Line>,
}

impl Relation {
    pub fn of(set: &Dataset, measure: &Measure, against: &Measure) -> Self {
        let point = |unit: Unit| Some([unit.mean_of(set, against)?, unit.mean()?]);
        let points = Vec::from_iter(set.units(measure).into_iter().filter_map(point));
        Self { measure: measure.clone(), against: against.clone(), line: statistics::regression(&points), points }
    }

    /// Gives the slope and its test in a sentence, or says why there is none.
    pub fn verdict(&self) -> String {
        let in_words = |Line { test, .. }: Line| {
            let (slope, [low, high]) = test.difference?;
            Some(format!(
                "The slope of {} on {} is {slope:.3}, 95% CI [{low:.3}, {high:.3}], t({}) = {:.2}, p {}, R² = {:.2}.",
                self.measure.name,
                self.against.name,
                test.freedom,
                test.statistic,
                p_relation(test.p),
                test.effect.1
            ))
        };
        self.line.and_then(in_words).unwrap_or("No line: it needs three people, and values that scatter.".into())
    }

    /// The plot needs no style sheet.
    pub fn svg(&self) -> String {
        let axes = [&self.against, &self.measure].map(|measure| format!("{} ({})", measure.name, measure.unit));
        let line = self.line.and_then(|line| Some((line.intercept, line.test.difference?.0)));
        let description = format!("{} against {}", axes[1], axes[0]);
        ScatterPlot { description, axes, points: self.points.clone(), line }.to_string()
    }
}
