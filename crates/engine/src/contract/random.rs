//! Draws a case.

use std::ops::RangeInclusive;

use rand::RngExt;

use super::{Issue, MAX_ISSUES, Role, Scenario, Values};
use crate::{Points, Rng};

const ISSUES: [&str; MAX_ISSUES] = [
    "Delivery",
    "Warranty",
    "Payment",
    "Support",
    "Training",
    "Packaging",
    "Insurance",
    "Returns",
    "Storage",
    "Branding",
    "Upgrades",
    "Renewal",
];
const ROLES: [&str; 2] = ["Buyer", "Supplier"];
const BRIEF: &str = "You are settling the terms of a supply contract. Each issue has several plans, and your sheet says \
                     what each is worth to you. The other side has a sheet of its own, which you cannot see.";
/// Each seat's worst package is worth 0, and its best this much.
const BEST_SCORE: Points = 1_000;
const NO_DEAL: RangeInclusive<Points> = 200..=400;
/// An issue's weight is drawn from these, so that one can matter ten times as much as another.
const WEIGHTS: RangeInclusive<Points> = 10..=100;

/// With an `opposition` of 0 the seats rank each issue's options alike, with 0.5 independently, and with 1 in reverse.
/// The issues' weights are always independent.
pub(super) fn scenario(issues: usize, options: usize, opposition: f64, rng: &mut Rng) -> Scenario {
    let importances = [(); 2].map(|()| importances(issues, rng));
    let likeness = (2.0 * opposition - 1.0).abs();
    let issue = |place: usize| {
        let first = Vec::from_iter((0..options).map(|_| rng.random::<f64>()));
        let related = |&merit: &f64| if opposition > 0.5 { 1.0 - merit } else { merit };
        let blended = |merit: f64| likeness * merit + (1.0 - likeness) * rng.random::<f64>();
        let second = Vec::from_iter(first.iter().map(related).map(blended));
        Issue {
            name: ISSUES[place].into(),
            values: Values::Options((1..=options).map(|number| format!("Plan {number}")).collect()),
            points: [stretched(&first, importances[0][place]), stretched(&second, importances[1][place])],
        }
    };
    let issues = (0..issues).map(issue).collect();
    let roles = ROLES.map(|name| Role { name: name.into(), brief: BRIEF.into(), no_deal: rng.random_range(NO_DEAL) });
    Scenario { title: "The supply contract".into(), ..Scenario::new(roles, issues) }
}

/// They add up to [`BEST_SCORE`].
fn importances(issues: usize, rng: &mut Rng) -> Vec<Points> {
    let weights = Vec::from_iter((0..issues).map(|_| rng.random_range(WEIGHTS)));
    let total: Points = weights.iter().sum();
    let mut importances = Vec::from_iter(weights.iter().map(|weight| weight * BEST_SCORE / total));
    importances[0] += BEST_SCORE - importances.iter().sum::<Points>();
    importances
}

/// Turns merits into points from 0 to `most`.
fn stretched(merits: &[f64], most: Points) -> Vec<Points> {
    let lowest = merits.iter().copied().fold(f64::INFINITY, f64::min);
    let highest = merits.iter().copied().fold(f64::NEG_INFINITY, f64::max);
    merits.iter().map(|merit| ((merit - lowest) / (highest - lowest) * f64::from(most)).round() as Points).collect()
}
