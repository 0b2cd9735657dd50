//! Finds the packages that cost the partner least for what they cost the agent, by a guess at the partner's points.

use counteroffer_engine::Points;
use counteroffer_engine::contract::Package;

use super::guess::Guess;
use crate::contract::situation::{Choice, Situation};

/// The search keeps one package for each of so many bands of the agent's own cost.
const BANDS: usize = 96;
/// It tries at most about so many values of one issue.
const MOST_VALUES: usize = 32;

#[derive(Clone, Copy, Debug)]
pub(super) struct Point {
    pub package: Package,
    pub own_cost: Points,
    pub partners_cost: f64,
}

/// Lists the estimated frontier from the agent's best package down to those that cost it `spare`.
pub(super) fn frontier(situation: &Situation, guess: &Guess, spare: Points) -> Vec<Point> {
    let scale = 1.0 / guess.total_weight();
    let band_of = |cost: Points| (f64::from(cost) * BANDS as f64 / f64::from(spare.max(1))).ceil() as usize;
    let mut points = vec![Point { package: Package::lowest(guess.0.len()), own_cost: 0, partners_cost: 0.0 }];
    for (issue, (choices, guess)) in situation.choices.iter().zip(&guess.0).enumerate() {
        let affordable = &choices[..choices.partition_point(|choice| choice.cost <= spare)];
        let values = worth_trying(affordable, |value| scale * guess.weighted_cost(value));
        let mut bands: [Option<Point>; BANDS + 1] = [None; BANDS + 1];
        for point in &points {
            for &(choice, partners_cost) in
                values.iter().take_while(|(choice, _)| point.own_cost + choice.cost <= spare)
            {
                let (own_cost, partners_cost) = (point.own_cost + choice.cost, point.partners_cost + partners_cost);
                let band = &mut bands[band_of(own_cost).min(BANDS)];
                if band.is_none_or(|kept| partners_cost < kept.partners_cost) {
                    *band = Some(Point { package: point.package.with(issue, choice.value), own_cost, partners_cost });
                }
            }
        }
        points = improving(bands.into_iter().flatten(), |point| point.partners_cost);
    }
    points
}

/// Returns the package that the partner likes best, among those that are worth `demand` to the agent.
pub(super) fn best_for_partner(situation: &Situation, guess: &Guess, demand: Points) -> Package {
    let spare = (situation.maximum - demand).max(0);
    let Point { mut package, mut own_cost, .. } =
        frontier(situation, guess, spare).pop().expect("the best costs nothing");
    // The search skips most values of a number, so what is left over goes there.
    for (issue, own) in situation.sheet().issues.iter().enumerate().filter(|(_, own)| own.values.scale().is_some()) {
        let (choices, cost_now) = (&situation.choices[issue], own.most() - own.worth(package[issue]));
        let furthest = choices[choices.partition_point(|choice| choice.cost <= spare - own_cost + cost_now) - 1];
        if guess.0[issue].cost(furthest.value) < guess.0[issue].cost(package[issue]) {
            package[issue] = furthest.value;
            own_cost += furthest.cost - cost_now;
        }
    }
    package
}

/// Keeps the choices that are better for the partner than all cheaper ones, and thins them out if they are many.
fn worth_trying(choices: &[Choice], partners_cost: impl Fn(u16) -> f64) -> Vec<(Choice, f64)> {
    let free = choices.partition_point(|choice| choice.cost == 0);
    let rated = |&choice: &Choice| (choice, partners_cost(choice.value));
    let best_free = choices[..free].iter().map(rated).min_by(|one, other| one.1.total_cmp(&other.1));
    // Only a number has more than 100 values, and its points are in a straight line.
    let stride = if choices.len() > 100 { choices.len() / MOST_VALUES } else { 1 };
    let others = choices[free..].iter().rev().step_by(stride).rev().map(rated);
    improving(best_free.into_iter().chain(others), |&(_, cost)| cost)
}

/// Keeps each item that has a lower cost than all before it.
fn improving<T>(items: impl Iterator<Item = T>, cost: impl Fn(&T) -> f64) -> Vec<T> {
    let mut kept: Vec<T> = Vec::new();
    for item in items {
        if kept.last().is_none_or(|last| cost(&item) < cost(last)) {
            kept.push(item);
        }
    }
    kept
}
