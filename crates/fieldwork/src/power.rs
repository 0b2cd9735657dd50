//! How many participants a study needs to find an effect.

use std::ops::RangeInclusive;

pub use counteroffer_stats::power::Goal;
use counteroffer_stats::power::people;
use counteroffer_study::design::{Design, Factor, Subjects};

/// Effects are in standard deviations.
pub const EFFECTS: RangeInclusive<f64> = 0.01..=5.0;
/// This is the convention of Cohen (1988).
pub const MEDIUM_EFFECT: f64 = 0.5;

/// The sample that one comparison needs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sample {
    pub comparison: String,
    /// `d` is over the spread among people. `dz` is over the spread of each person's difference.
    pub unit: &'static str,
    /// A group is the people who get one condition, or one combination of the levels that vary between subjects.
    pub per_group: u32,
    pub groups: u32,
}

impl Sample {
    pub fn total(&self) -> u32 {
        self.per_group * self.groups
    }

    /// Says it in a sentence.
    pub fn words(&self) -> String {
        match self.groups {
            1 => format!("{}: {} people ({}).", self.comparison, self.per_group, self.unit),
            _ => format!("{}: {} a group, {} in all ({}).", self.comparison, self.per_group, self.total(), self.unit),
        }
    }
}

/// The first comparison is of two conditions. Those of any factors follow. A study with one condition is an error.
pub fn samples(design: &Design, goal: Goal) -> Result<Vec<Sample>, String> {
    let Goal { effect, power, alpha } = goal;
    if !EFFECTS.contains(&effect) {
        return Err(format!("the effect must be from {} to {} standard deviations", EFFECTS.start(), EFFECTS.end()));
    }
    if !(0.5..=0.999).contains(&power) || !(0.0001..=0.2).contains(&alpha) {
        return Err("the power must be from 0.5 to 0.999, and alpha from 0.0001 to 0.2".into());
    }
    if design.conditions.len() < 2 {
        return Err("the study has no two conditions to compare".into());
    }
    let is_within = design.design == Subjects::Within;
    let groups = if is_within { design.groups.len().max(1) } else { design.conditions.len() } as u32;
    let sample = |comparison: String, unit, variance: f64, groups_in_test: u32| Sample {
        comparison,
        unit,
        per_group: people(goal, variance, groups_in_test),
        groups,
    };
    let mut samples = vec![match is_within {
        true => sample("Two conditions of the same people".into(), "dz", 1.0, 1),
        false => sample("Two conditions".into(), "d", 2.0, 2),
    }];
    // A contrast's variance, times the people in a group, doubles with each factor whose levels are different people.
    let of_factors = |comparison: String, factors: &[&Factor]| {
        let between = factors.iter().filter(|factor| !factor.is_within());
        let variance =
            between.fold(1.0 / f64::from(groups), |variance, factor| variance * 2.0 * factor.levels.len() as f64);
        sample(comparison, if factors.iter().any(|factor| factor.is_within()) { "dz" } else { "d" }, variance, groups)
    };
    let factors = if design.factors.len() > 1 { &design.factors[..] } else { &[] };
    samples.extend(factors.iter().map(|factor| of_factors(format!("Two levels of {}", factor.name), &[factor])));
    for (place, first) in factors.iter().enumerate() {
        for second in &factors[place + 1..] {
            samples.push(of_factors(format!("The interaction {} × {}", first.name, second.name), &[first, second]));
        }
    }
    Ok(samples)
}
