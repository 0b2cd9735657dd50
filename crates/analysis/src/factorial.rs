//! One measure by a study's factors: their main effects and interactions.

use std::collections::BTreeMap;

use counteroffer_stats::anova::{self, Effect};
use counteroffer_stats::plot::{InteractionPlot, Series};
use counteroffer_stats::statistics::{self, p_value};
use counteroffer_study::design::{Condition, Design, Factor};

use crate::Dataset;
use crate::measures::{Means, Measure};
use crate::tables::row::Row;
use crate::units::Unit;

#[derive(Clone, Debug, PartialEq)]
pub struct Factorial {
    /// A measure from outside the repeated steps has only the factors that vary between subjects.
    factors: Vec<Factor>,
    /// Each cell has its name and one value for each person. The last factor changes fastest.
    pub(crate) cells: Vec<(String, Vec<f64>)>,
    pub effects: Vec<NamedEffect>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct NamedEffect {
    /// This is a factor's name, or several with ` × ` between.
    pub name: String,
    pub effect: Effect,
}

impl Factorial {
    /// There is none if no factor bears on the measure. Only people with a value in all of their conditions count.
    pub(crate) fn of(set: &Dataset, measure: &Measure) -> Option<Self> {
        let design = set.design()?;
        let first_condition = |unit: &Unit| design.condition_called(unit.people[0].case.arm()?.split('.').next()?);
        let units = set.units(measure).into_iter().filter(|unit| Row::of(set, unit.people[0]).design().is_some());
        let people = Vec::from_iter(units.filter_map(|unit| Some((first_condition(&unit)?, unit.means))));
        let is_condition = |name: &Option<&str>| design.conditions.iter().any(|it| Some(it.name.as_str()) == *name);
        let is_repeated = set.is_within() && people.iter().any(|(_, means)| means.keys().any(is_condition));
        let cells = if is_repeated || !set.is_within() { &design.conditions } else { &design.groups };
        let factors = Vec::from_iter(design.levels_of(cells.first()?).map(|(factor, _)| factor.clone()));
        if factors.is_empty() {
            return None;
        }

        let mut groups: BTreeMap<_, (Vec<&Condition>, Vec<Vec<f64>>)> = BTreeMap::new();
        cells.iter().for_each(|cell| groups.entry(between_levels(design, cell)).or_default().0.push(cell));
        for (condition, means) in &people {
            let (own_cells, members) = groups.get_mut(&between_levels(design, condition))?;
            members.extend(values(means, own_cells, is_repeated));
        }
        let cell = |cell: &Condition| {
            let (own_cells, members) = &groups[&between_levels(design, cell)];
            let place = own_cells.iter().take_while(|other| other.name != cell.name).count();
            (cell.name.clone(), members.iter().map(|person| person[place]).collect())
        };
        let cells = cells.iter().map(cell).collect();

        let shape = |factor: &Factor| anova::Factor { levels: factor.levels.len(), is_within: factor.is_within() };
        let members = Vec::from_iter(groups.into_values().map(|(_, members)| members));
        let named = |effect: Effect| {
            let names = Vec::from_iter(effect.factors.iter().map(|&place| factors[place].name.as_str()));
            NamedEffect { name: names.join(" × "), effect }
        };
        let effects =
            anova::effects(&Vec::from_iter(factors.iter().map(shape)), &members).into_iter().map(named).collect();
        Some(Self { factors, cells, effects })
    }

    pub fn is_all_within(&self) -> bool {
        self.factors.iter().all(Factor::is_within)
    }

    /// Says what the table of effects is, or why there is none.
    pub fn method(&self) -> &'static str {
        if self.effects.is_empty() {
            "No test: it needs people in every condition, and values that vary."
        } else if self.factors.iter().any(|factor| factor.is_within() && factor.levels.len() > 2) {
            "Analysis of variance, with type III sums of squares and the Greenhouse-Geisser correction."
        } else {
            "Analysis of variance, with type III sums of squares."
        }
    }

    /// The interaction plot needs two factors, and somebody in every cell.
    pub fn svg(&self, measure: &Measure) -> Option<String> {
        let (along, others) = self.factors.split_first().filter(|(_, others)| !others.is_empty())?;
        let count = self.cells.len() / along.levels.len();
        let line = |place: usize| {
            let (mut rest, mut words) = (place, Vec::new());
            for factor in others.iter().rev() {
                words.insert(0, format!("{}: {}", factor.name, factor.levels[rest % factor.levels.len()].name));
                rest /= factor.levels.len();
            }
            let cells = self.cells.iter().skip(place).step_by(count).map(|(_, values)| statistics::summary(values));
            Some(Series { label: words.join(", "), cells: cells.collect::<Option<_>>()? })
        };
        let names = Vec::from_iter(self.factors.iter().map(|factor| factor.name.as_str()));
        let plot = InteractionPlot {
            description: format!("{} by {}", measure.name, names.join(" and ")),
            axes: [along.name.clone(), format!("{} ({})", measure.name, measure.unit)],
            levels: along.levels.iter().map(|level| level.name.clone()).collect(),
            lines: (0..count).map(line).collect::<Option<_>>()?,
        };
        Some(plot.to_string())
    }
}

fn between_levels(design: &Design, condition: &Condition) -> Vec<Option<usize>> {
    design
        .factors
        .iter()
        .zip(&condition.levels)
        .filter(|(factor, _)| !factor.is_within())
        .map(|(_, &level)| level)
        .collect()
}

fn values(means: &Means, cells: &[&Condition], is_repeated: bool) -> Option<Vec<f64>> {
    if is_repeated {
        cells.iter().map(|cell| means.get(&Some(cell.name.as_str())).copied()).collect()
    } else {
        Some(vec![*means.values().next_back()?])
    }
}

impl NamedEffect {
    pub const HEADINGS: [&str; 5] = ["Effect", "F", "df", "p", "Partial eta squared"];

    pub fn cells(&self) -> [String; 5] {
        let Effect { f, freedom, p, partial_eta_squared, .. } = self.effect;
        let freedom = freedom.map(|freedom| ((freedom * 100.0).round() / 100.0).to_string()).join(", ");
        [self.name.clone(), format!("{f:.2}"), freedom, p_value(p), format!("{partial_eta_squared:.3}")]
    }
}
