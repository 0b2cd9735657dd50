//! Beliefs about which goal a player has, and how messages and offers move them.

use serde::{Deserialize, Serialize};

use crate::score_tables::ScoreTables;
use crate::vectors::raise;
use crate::{ByGoal, EPSILON};

const EVEN: ByGoal = [1.0 / 12.0; 12];

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct GoalBelief {
    /// The weights are all zero once every goal is ruled out (D4).
    pub goals: ByGoal,
    /// This would be believed had no message come. It is present from the first message on (D14).
    pub fallback: Option<ByGoal>,
}

impl Default for GoalBelief {
    fn default() -> Self {
        Self { goals: EVEN, fallback: None }
    }
}

impl GoalBelief {
    /// A first message is believed outright, if it is possible at all. A later one that
    /// contradicts it undoes that.
    pub fn hear(&mut self, goal: usize) {
        let possible = self.goals[goal] > EPSILON;
        match self.fallback {
            None => {
                self.fallback = Some(self.goals);
                if possible {
                    self.goals = std::array::from_fn(|other| if other == goal { 1.0 } else { 0.0 });
                }
            }
            Some(fallback) if !possible => self.goals = fallback,
            Some(_) => {}
        }
    }

    /// Returns how well the offer fitted the belief as it stood.
    #[inline(always)]
    pub fn observe(&mut self, evidence: &Evidence) -> f64 {
        let fit = self.goals.iter().zip(evidence.fit).map(|(weight, fit)| weight * fit).sum();
        for weights in self.all_weights() {
            *weights = normalised_unless_empty(evidence.applied_to(weights));
        }
        if let Some(fallback) = self.fallback
            && is_empty(&self.goals)
        {
            self.goals = fallback;
        }
        fit
    }

    pub fn hearing(mut self, message: Option<usize>) -> Self {
        if let Some(goal) = message {
            self.hear(goal);
        }
        self
    }

    /// Returns the belief once an offer, with or without a message, has been taken in.
    #[inline(always)]
    pub fn after(self, message: Option<usize>, evidence: &Evidence) -> Self {
        let mut belief = self.hearing(message);
        belief.observe(evidence);
        belief
    }

    /// Returns the weights that [`GoalBelief::observe`] would leave, or `None` where it would take the fallback's.
    #[inline(always)]
    pub(crate) fn goals_after(&self, evidence: &Evidence) -> Option<ByGoal> {
        let weights = evidence.applied_to(&self.goals);
        if is_empty(&weights) { self.fallback.is_none().then_some(weights) } else { Some(normalised(weights)) }
    }

    pub fn recover(&mut self) {
        for weights in self.all_weights() {
            if is_empty(weights) {
                *weights = EVEN;
            }
        }
    }

    fn all_weights(&mut self) -> impl Iterator<Item = &mut ByGoal> {
        std::iter::once(&mut self.goals).chain(&mut self.fallback)
    }
}

/// Returns the goals that count as possible, with their weights. The rest are skipped, and their weight is not shared
/// out.
pub(crate) fn possible(weights: &ByGoal) -> impl Iterator<Item = (usize, f64)> {
    weights.iter().copied().enumerate().filter(|&(_, weight)| weight > EPSILON)
}

#[inline(always)]
fn is_empty(weights: &ByGoal) -> bool {
    weights.iter().sum::<f64>() <= EPSILON
}

/// Scales weights, however tiny, so that they add up to 1.
#[inline(always)]
pub fn normalised(weights: ByGoal) -> ByGoal {
    let sum: f64 = weights.iter().sum();
    weights.map(|weight| weight / sum)
}

/// Weights that rule out every goal stay as they are (D4).
#[inline(always)]
pub fn normalised_unless_empty(weights: ByGoal) -> ByGoal {
    if is_empty(&weights) { weights } else { normalised(weights) }
}

/// What one offer says about each goal that its proposer might have.
pub struct Evidence {
    factor: ByGoal,
    fit: ByGoal,
}

impl Evidence {
    #[inline(always)]
    pub(crate) fn applied_to(&self, weights: &ByGoal) -> ByGoal {
        let mut weights = *weights;
        weights.iter_mut().zip(&self.factor).for_each(|(weight, factor)| *weight *= factor);
        weights
    }
}

/// A proposer's options as an observer imagines them, before the offer is registered.
pub struct Proposer<'a> {
    scores: &'a ScoreTables,
    start: usize,
    values: Vec<ByGoal>,
    best: ByGoal,
}

impl<'a> Proposer<'a> {
    pub fn new(scores: &'a ScoreTables, start: usize, values: Vec<ByGoal>) -> Self {
        Self { scores, start, best: maxima(values.iter()), values }
    }

    pub fn evidence(&self, kept: usize) -> Evidence {
        let ScoreTables { worth, offer_cost, .. } = self.scores;
        let mut evidence = Evidence { factor: [1.0; 12], fit: [0.0; 12] };
        for (goal, best) in self.best.into_iter().enumerate() {
            if worth[kept][goal] <= worth[self.start][goal] {
                // Nobody pays for an offer that gains nothing (D2).
                evidence.factor[goal] = 0.0;
            } else if best - EPSILON > worth[kept][goal] - offer_cost {
                // Other goals keep their weight and add nothing to the fit (D3).
                let ratio = (offer_cost + self.values[kept][goal]) / (offer_cost + best);
                evidence.factor[goal] = ratio.clamp(0.0, 1.0);
                evidence.fit[goal] = evidence.factor[goal];
            }
        }
        evidence
    }
}

/// Returns the highest value under each goal.
#[inline(always)]
pub(crate) fn maxima<'v>(values: impl Iterator<Item = &'v ByGoal>) -> ByGoal {
    let mut best = [f64::NEG_INFINITY; 12];
    for values in values {
        raise(&mut best, values);
    }
    best
}
