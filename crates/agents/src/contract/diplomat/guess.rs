//! One guess at the partner's points, and the prior that guesses are drawn from.

use counteroffer_engine::Rng;
use counteroffer_engine::contract::{Package, Sheet, SheetIssue};
use rand::RngExt;

/// An issue's weight is this plus the square of a uniform number, so one issue can matter many times as much as another.
const LEAST_WEIGHT: f64 = 0.06;
/// These are the chances that the partner wants the opposite on a number, and on options.
const NUMBER_IS_OPPOSED: f64 = 0.9;
const OPTIONS_ARE_OPPOSED: f64 = 0.7;
/// This is the chance that the partner's points mirror or follow the agent's exactly, if those look like a chart's.
const CHART_IS_EXACT: f64 = 0.7;
const OTHERS_ARE_EXACT: f64 = 0.1;

/// A guess has one part for each issue.
#[derive(Clone, Debug)]
pub(super) struct Guess(pub Vec<IssueGuess>);

#[derive(Clone, Debug)]
pub(super) struct IssueGuess {
    pub weight: f64,
    /// At 1 the partner ranks the values as the agent does, at -1 in reverse, and at 0 by `tastes` alone.
    likeness: f64,
    tastes: Vec<f64>,
    /// These run from 0 for the partner's best to 1 for its worst, for each option or for the two ends of a number.
    costs: Vec<f64>,
    /// For a number, this is one over its steps.
    step: Option<f64>,
}

impl IssueGuess {
    pub fn cost(&self, value: u16) -> f64 {
        match self.step {
            Some(step) => self.costs[0] + (self.costs[1] - self.costs[0]) * step * f64::from(value),
            None => self.costs[usize::from(value)],
        }
    }

    pub fn weighted_cost(&self, value: u16) -> f64 {
        self.weight * self.cost(value)
    }

    pub fn best_value(&self) -> u16 {
        let places = 0..self.costs.len();
        let place = places.min_by(|&one, &other| self.costs[one].total_cmp(&self.costs[other])).unwrap_or(0) as u16;
        self.step.map_or(place, |step| place * (1.0 / step).round() as u16)
    }

    /// Becomes the same as another, without allocating.
    pub fn copy(&mut self, other: &Self) {
        (self.weight, self.likeness, self.step) = (other.weight, other.likeness, other.step);
        self.tastes.clone_from(&other.tastes);
        self.costs.clone_from(&other.costs);
    }
}

impl Guess {
    pub fn total_weight(&self) -> f64 {
        self.0.iter().map(|issue| issue.weight).sum()
    }

    pub fn weighted_cost(&self, package: &Package) -> f64 {
        self.0.iter().zip(package.iter()).map(|(issue, &value)| issue.weighted_cost(value)).sum()
    }

    pub fn cost(&self, package: &Package) -> f64 {
        self.weighted_cost(package) / self.total_weight()
    }

    /// Returns the issue that matters least, and the one that matters most.
    pub fn least_and_most(&self) -> [usize; 2] {
        let order = |one: &usize, other: &usize| self.0[*one].weight.total_cmp(&self.0[*other].weight);
        [(0..self.0.len()).min_by(order), (0..self.0.len()).max_by(order)].map(|issue| issue.unwrap_or(0))
    }

    /// Makes this an empty sum, for [`Guess::add`].
    pub fn clear(&mut self) {
        self.0.iter_mut().for_each(|issue| issue.weight = 0.0);
    }

    /// Adds a share of another guess, so that the cost of every package is the mean of its costs.
    pub fn add(&mut self, other: &Self, share: f64) {
        let scale = share / other.total_weight();
        for (sum, part) in self.0.iter_mut().zip(&other.0) {
            let (old, added) = (sum.weight, part.weight * scale);
            sum.weight += added;
            for (cost, other_cost) in sum.costs.iter_mut().zip(&part.costs) {
                *cost = (old * *cost + added * other_cost) / sum.weight;
            }
        }
    }
}

/// What the agent expects of an issue before any evidence, going by its own points.
pub(super) struct IssuePrior {
    /// These are the agent's own costs from 0 to 1, or the order of the list if it does not care.
    own_costs: Vec<f64>,
    opposed_chance: f64,
    exact_chance: f64,
    step: Option<f64>,
}

impl IssuePrior {
    pub fn new(issue: &SheetIssue, sheet: &Sheet) -> Self {
        let (most, range) = (issue.most(), f64::from(issue.importance()));
        let last = (issue.points.len() - 1) as f64;
        let own_cost =
            |(place, &points)| if range > 0.0 { f64::from(most - points) / range } else { place as f64 / last };
        let own_costs = Vec::from_iter(issue.points.iter().enumerate().map(own_cost));

        // A chart that a person wrote has points that rise or fall with the list, or by equal steps.
        let is_on_a_step = |cost: &f64| (cost * last - (cost * last).round()).abs() < 0.01;
        let is_in_order = own_costs.is_sorted() || own_costs.iter().rev().is_sorted();
        let is_chart = is_in_order || own_costs.iter().all(is_on_a_step);
        let step = issue.values.scale().map(|scale| 1.0 / f64::from(scale.steps()));
        let (opposed_chance, exact_chance) = match step {
            _ if range == 0.0 => (0.5, if step.is_some() { 1.0 } else { OTHERS_ARE_EXACT }),
            // Nobody bargains over a single price on which both agree.
            Some(_) if sheet.is_price_only() => (0.999, 1.0),
            Some(_) => (NUMBER_IS_OPPOSED, 1.0),
            None => (OPTIONS_ARE_OPPOSED, if is_chart { CHART_IS_EXACT } else { OTHERS_ARE_EXACT }),
        };
        Self { own_costs, opposed_chance, exact_chance, step }
    }

    pub fn draw(&self, rng: &mut Rng) -> IssueGuess {
        let tastes = Vec::from_iter(self.own_costs.iter().map(|_| rng.random::<f64>()));
        let (weight, likeness) = (weight_at(rng.random()), self.draw_likeness(rng));
        let mut guess = IssueGuess { weight, likeness, costs: tastes.clone(), tastes, step: self.step };
        self.work_out_costs(&mut guess);
        guess
    }

    fn draw_likeness(&self, rng: &mut Rng) -> f64 {
        let strength =
            if rng.random_bool(self.exact_chance) { 1.0 } else { rng.random::<f64>() * rng.random::<f64>().sqrt() };
        if rng.random_bool(self.opposed_chance) { -strength } else { strength }
    }

    /// Changes one thing about a guess. The evidence bears on the options that are `mentioned`, so it favors those.
    pub fn change(&self, guess: &mut IssueGuess, mentioned: &[u16], rng: &mut Rng) {
        let nudged = |number: f64, rng: &mut Rng| {
            let (shift, size) = (2.0 * rng.random::<f64>() - 1.0, rng.random::<f64>());
            1.0 - (1.0 - (number + shift * size).abs()).abs()
        };
        let kinds = if self.step.is_some() { 4 } else { 10 };
        match rng.random_range(0..kinds) {
            0_u32..3 => {
                guess.weight = weight_at(nudged((guess.weight - LEAST_WEIGHT).max(0.0).sqrt(), rng));
                return;
            }
            3 => guess.likeness = self.draw_likeness(rng),
            4 => {
                guess.likeness = self.draw_likeness(rng);
                guess.tastes.iter_mut().for_each(|taste| *taste = rng.random());
            }
            kind => {
                let option = match mentioned.len() as u32 {
                    count if count > 0 && kind > 5 => usize::from(mentioned[rng.random_range(0..count) as usize]),
                    _ => rng.random_range(0..guess.tastes.len() as u32) as usize,
                };
                guess.tastes[option] = nudged(guess.tastes[option], rng);
            }
        }
        self.work_out_costs(guess);
    }

    fn work_out_costs(&self, guess: &mut IssueGuess) {
        let (mut least, mut most) = (f64::INFINITY, f64::NEG_INFINITY);
        for ((cost, own), taste) in guess.costs.iter_mut().zip(&self.own_costs).zip(&guess.tastes) {
            *cost = guess.likeness * own + (1.0 - guess.likeness.abs()) * taste;
            (least, most) = (least.min(*cost), most.max(*cost));
        }
        let scale = 1.0 / (most - least).max(f64::EPSILON);
        guess.costs.iter_mut().for_each(|cost| *cost = (*cost - least) * scale);
    }
}

fn weight_at(uniform: f64) -> f64 {
    LEAST_WEIGHT + uniform * uniform
}
