//! Summaries and two-sided tests. The distributions, variances and ranks are statrs's.

use std::fmt;

use statrs::distribution::{ChiSquared, ContinuousCDF, StudentsT};
use statrs::statistics::{Data, OrderStatistics, RankTieBreaker, Statistics};

/// Intervals allow this chance of a false finding.
const ALPHA: f64 = 0.05;
/// Beyond this, statrs's quantiles lose precision, and the true ones change only in the fifth digit.
pub(crate) const MOST_FREEDOM: f64 = 100_000.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Summary {
    pub count: usize,
    pub mean: f64,
    /// The deviation and the interval need two values.
    pub deviation: Option<f64>,
    pub interval: Option<[f64; 2]>,
    /// The quartiles are interpolated as R and NumPy do by default.
    pub quartiles: [f64; 3],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Test {
    pub name: &'static str,
    pub symbol: &'static str,
    pub statistic: f64,
    pub freedom: f64,
    pub p: f64,
    pub effect: (&'static str, f64),
    /// This is the first mean less the second, with its interval.
    pub difference: Option<(f64, [f64; 2])>,
}

pub fn mean(values: &[f64]) -> Option<f64> {
    (!values.is_empty()).then(|| values.iter().sum::<f64>() / values.len() as f64)
}

pub(crate) fn critical_t(freedom: f64, alpha: f64) -> Option<f64> {
    Some(StudentsT::new(0.0, 1.0, freedom.min(MOST_FREEDOM)).ok()?.inverse_cdf(1.0 - alpha / 2.0))
}

fn interval(center: f64, error: f64, freedom: f64, alpha: f64) -> Option<[f64; 2]> {
    let reach = error * critical_t(freedom, alpha)?;
    Some([center - reach, center + reach])
}

pub fn summary(values: &[f64]) -> Option<Summary> {
    let mean = mean(values)?;
    let count = values.len();
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    let quartiles = [0.25, 0.5, 0.75].map(|share| {
        let place = share * (count - 1) as f64;
        let [below, above] = [place.floor(), place.ceil()].map(|place| sorted[place as usize]);
        below + place.fract() * (above - below)
    });
    let deviation = (count > 1).then(|| values.std_dev());
    let interval =
        deviation.and_then(|deviation| interval(mean, deviation / (count as f64).sqrt(), (count - 1) as f64, ALPHA));
    Some(Summary { count, mean, deviation, interval, quartiles })
}

fn t_test(name: &'static str, difference: f64, error: f64, freedom: f64, effect: (&'static str, f64)) -> Option<Test> {
    // An error this small is the rounding of values that do not vary.
    let statistic = (error > 1e-12 * (1.0 + difference.abs()) && error.is_finite()).then_some(difference / error)?;
    let p = 2.0 * StudentsT::new(0.0, 1.0, freedom).ok()?.sf(statistic.abs());
    let difference = Some((difference, interval(difference, error, freedom, ALPHA)?));
    Some(Test { name, symbol: "t", statistic, freedom, p, effect, difference })
}

/// Tests whether samples differ, by a t test for two and by a test of ranks for more.
pub fn compare(samples: &[&[f64]], is_paired: bool) -> Option<Test> {
    match (samples, is_paired) {
        ([] | [_], _) => None,
        ([first, second], false) => welch(first, second),
        ([first, second], true) => paired(first, second),
        (_, false) => kruskal_wallis(samples),
        (_, true) => friedman(samples),
    }
}

/// Hedges' g is on the pooled deviation, with the usual approximate correction.
pub fn welch(first: &[f64], second: &[f64]) -> Option<Test> {
    let [m, n] = [first, second].map(|all| all.len() as f64);
    let [u, v] = [first, second].map(Statistics::variance);
    let a = u / m;
    let b = v / n;
    let difference = mean(first)? - mean(second)?;
    let freedom = (a + b) * (a + b) / (a * a / (m - 1.0) + b * b / (n - 1.0));
    let pooled = (((m - 1.0) * u + (n - 1.0) * v) / (m + n - 2.0)).sqrt();
    let g = difference / pooled * (1.0 - 3.0 / (4.0 * (m + n) - 9.0));
    t_test("Welch's t test", difference, (a + b).sqrt(), freedom, ("Hedges' g", g))
}

pub fn paired(first: &[f64], second: &[f64]) -> Option<Test> {
    let differences = Vec::from_iter(first.iter().zip(second).map(|(a, b)| a - b));
    let difference = mean(&differences)?;
    let deviation = differences.as_slice().std_dev();
    let count = differences.len() as f64;
    t_test("Paired t test", difference, deviation / count.sqrt(), count - 1.0, ("Cohen's dz", difference / deviation))
}

/// A straight line fitted by least squares.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Line {
    pub intercept: f64,
    /// This tests the slope against 0. Its `difference` is the slope with its interval.
    pub test: Test,
}

/// Each point is `[x, y]`. There is no line with under three points, or if they lie on one exactly.
pub fn regression(points: &[[f64; 2]]) -> Option<Line> {
    let [xs, ys] = [0, 1].map(|axis| Vec::from_iter(points.iter().map(|point| point[axis])));
    let freedom = points.len().checked_sub(2)? as f64;
    let [of_x, of_y] = [&xs, &ys].map(|values| values.as_slice().variance());
    let slope = xs.as_slice().covariance(ys.as_slice()) / of_x;
    let explained = slope * slope * of_x / of_y;
    let error = (of_y * (1.0 - explained) / (of_x * freedom)).sqrt();
    let test = t_test("Linear regression", slope, error, freedom, ("R²", explained))?;
    Some(Line { intercept: mean(&ys)? - slope * mean(&xs)?, test })
}

/// Ties share their mean rank, and the ranks are centered on 0.
fn centered_ranks(values: Vec<f64>) -> Vec<f64> {
    let center = (values.len() + 1) as f64 / 2.0;
    Data::new(values).ranks(RankTieBreaker::Average).into_iter().map(|rank| rank - center).collect()
}

fn squares(values: impl Iterator<Item = f64>) -> f64 {
    values.map(|value| value * value).sum()
}

fn chi_test(
    name: &'static str,
    symbol: &'static str,
    statistic: f64,
    groups: usize,
    effect: (&'static str, f64),
) -> Option<Test> {
    let freedom = groups as f64 - 1.0;
    if !statistic.is_finite() {
        return None;
    }
    let p = ChiSquared::new(freedom).ok()?.sf(statistic);
    Some(Test { name, symbol, statistic, freedom, p, effect, difference: None })
}

/// This is the form that corrects for ties.
pub fn kruskal_wallis(groups: &[&[f64]]) -> Option<Test> {
    let ranks = centered_ranks(groups.concat());
    let mut rest = ranks.iter();
    let between =
        squares(groups.iter().map(|group| rest.by_ref().take(group.len()).sum::<f64>() / (group.len() as f64).sqrt()));
    let share = between / squares(ranks.iter().copied());
    chi_test("Kruskal-Wallis test", "H", share * (ranks.len() as f64 - 1.0), groups.len(), ("epsilon squared", share))
}

/// The groups hold the same people in the same order. It corrects for ties.
pub fn friedman(groups: &[&[f64]]) -> Option<Test> {
    let people = groups.first()?.len();
    let ranks =
        Vec::from_iter((0..people).map(|person| centered_ranks(groups.iter().map(|group| group[person]).collect())));
    let between = squares((0..groups.len()).map(|group| ranks.iter().map(|own| own[group]).sum()));
    let ratio = between / squares(ranks.into_iter().flatten());
    chi_test(
        "Friedman test",
        "χ²",
        ratio * (groups.len() as f64 - 1.0),
        groups.len(),
        ("Kendall's W", ratio / people as f64),
    )
}

/// This is Pearson's test of independence, with no correction for continuity. Each group is its count of
/// hits and of tries.
pub fn chi_square(groups: &[[f64; 2]]) -> Option<Test> {
    let [hits, tries] = [0, 1].map(|column| groups.iter().map(|group| group[column]).sum::<f64>());
    let share = hits / tries;
    let statistic =
        squares(groups.iter().map(|&[hits, tries]| (hits - share * tries) / (tries * share * (1.0 - share)).sqrt()));
    chi_test("Chi-square test", "χ²", statistic, groups.len(), ("Cramér's V", (statistic / tries).sqrt()))
}

/// Adjusts p-values for the false discovery rate, and keeps their order.
pub fn benjamini_hochberg(all: &[f64]) -> Vec<f64> {
    let mut order = Vec::from_iter(0..all.len());
    order.sort_by(|&a, &b| all[a].total_cmp(&all[b]));
    let (mut adjusted, mut least) = (vec![1.0; all.len()], 1.0_f64);
    for (rank, &place) in order.iter().enumerate().rev() {
        least = least.min(all[place] * all.len() as f64 / (rank + 1) as f64);
        adjusted[place] = least;
    }
    adjusted
}

/// Adjusts p-values by Holm's rule, so that the chance of any false finding among them stays at alpha. It keeps their order.
pub fn holm(all: &[f64]) -> Vec<f64> {
    let mut order = Vec::from_iter(0..all.len());
    order.sort_by(|&a, &b| all[a].total_cmp(&all[b]));
    let (mut adjusted, mut most) = (vec![1.0; all.len()], 0.0_f64);
    for (rank, &place) in order.iter().enumerate() {
        most = most.max(all[place] * (all.len() - rank) as f64);
        adjusted[place] = most.min(1.0);
    }
    adjusted
}

/// Each row has one person's answer to every item. It needs two items, two people, and sums that vary.
pub fn cronbach_alpha(rows: &[Vec<f64>]) -> Option<f64> {
    let items = rows.first()?.len();
    let of_items: f64 = (0..items).map(|item| rows.iter().map(|row| row[item]).variance()).sum();
    let of_sums = rows.iter().map(|row| row.iter().sum::<f64>()).variance();
    Some(items as f64 / (items as f64 - 1.0) * (1.0 - of_items / of_sums)).filter(|alpha| alpha.is_finite())
}

/// Writes a p-value as journals do: `.032`, or `< .001`.
pub fn p_value(p: f64) -> String {
    if p < 0.001 { "< .001".into() } else { format!("{p:.3}").replace("0.", ".") }
}

/// Writes a p-value to follow a `p`: `= .032`, or `< .001`.
pub fn p_relation(p: f64) -> String {
    format!("= {}", p_value(p)).replace("= <", "<")
}

impl Test {
    /// Corrects the p-value and the difference's interval by Bonferroni's rule, for a family of so many t tests.
    pub fn bonferroni(&self, family: usize) -> (f64, Option<[f64; 2]>) {
        let widened = self.difference.and_then(|(difference, [_, high])| {
            let error = (high - difference) / interval(0.0, 1.0, self.freedom, ALPHA)?[1];
            interval(difference, error, self.freedom, ALPHA / family as f64)
        });
        ((self.p * family as f64).min(1.0), widened)
    }
}

impl fmt::Display for Test {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { name, symbol, statistic, p, effect: (effect, size), .. } = self;
        let p = p_relation(*p);
        write!(
            f,
            "{name}: {symbol}({}) = {statistic:.2}, p {p}, {effect} = {size:.2}.",
            (self.freedom * 10.0).round() / 10.0
        )?;
        match self.difference {
            Some((difference, [low, high])) => {
                write!(f, " The first less the second is {difference:.2}, 95% CI [{low:.2}, {high:.2}].")
            }
            None => Ok(()),
        }
    }
}
