//! How an offer is answered, and what a predicted answer is worth to the proposer.

use crate::belief::{maxima, possible};
use crate::repliers::Order0Repliers;
use crate::score_tables::ScoreTables;
use crate::vectors::higher;
use crate::{ByGoal, EPSILON};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Accept,
    Withdraw,
    /// Make one of the best offers.
    Counter,
}

impl Verdict {
    /// Judges from the value of the best offer, and from the worth of no deal and of the standing offer.
    #[inline(always)]
    pub fn of(best_value: f64, no_deal: f64, offered: Option<f64>) -> Self {
        if offered.is_some_and(|offered| (offered > no_deal) & (offered + EPSILON >= best_value)) {
            Self::Accept
        } else if no_deal + EPSILON >= best_value {
            Self::Withdraw
        } else {
            Self::Counter
        }
    }
}

/// One side of a game, as it weighs the replies to its offers.
pub(crate) struct ReplyEvaluator<'a> {
    scores: &'a ScoreTables,
    start: usize,
    goal: usize,
    /// For each split that the replier would keep, this is the better of that counter-offer and no deal.
    if_countered: Vec<f64>,
}

impl<'a> ReplyEvaluator<'a> {
    pub fn new(scores: &'a ScoreTables, start: usize, goal: usize) -> Self {
        let no_deal = scores.worth[start][goal];
        let if_countered = scores.worth.iter().rev().map(|worth| higher(worth[goal], no_deal)).collect();
        Self { scores, start, goal, if_countered }
    }

    /// Returns the value of asking to keep `kept` from a replier whose own goal is believed as `weights`, and who
    /// values its counter-offers as `values`. Tied counter-offers are equally likely (D8).
    #[inline(always)]
    pub fn look_ahead(&self, kept: usize, weights: &ByGoal, values: &[ByGoal]) -> f64 {
        let Self { scores, start, goal, .. } = *self;
        let best = maxima(values);
        let (sums, counts) = self.tied_counters(&best, values);
        let no_deal = &scores.worth[scores.rest(start)];
        let offered = &scores.worth[scores.rest(kept)];
        let mut value = 0.0;
        for (theirs, weight) in possible(weights) {
            value += weight
                * match Verdict::of(best[theirs], no_deal[theirs], Some(offered[theirs])) {
                    Verdict::Accept => scores.worth[kept][goal] - scores.offer_cost,
                    Verdict::Withdraw => scores.worth[start][goal] - scores.offer_cost,
                    Verdict::Counter => sums[theirs] / counts[theirs] - 2.0 * scores.offer_cost,
                };
        }
        value
    }

    /// Returns under each of the replier's goals what its best counter-offers are worth together, and their number.
    #[inline(always)]
    fn tied_counters(&self, best: &ByGoal, values: &[ByGoal]) -> (ByGoal, ByGoal) {
        let mut sums = [0.0; 12];
        let mut counts = [0.0; 12];
        for (values, &worth) in values.iter().zip(&self.if_countered) {
            for theirs in 0..sums.len() {
                let is_tied = if values[theirs] >= best[theirs] - EPSILON { 1.0 } else { 0.0 };
                sums[theirs] += is_tied * worth;
                counts[theirs] += is_tied;
            }
        }
        (sums, counts)
    }
}

/// Adds the replies of one goal to a ToM1 proposer's values, by the weight that it gives that goal.
#[inline(always)]
pub(crate) fn add_weighted(values: &mut [ByGoal], weight: f64, replies: &[ByGoal]) {
    for (values, replies) in values.iter_mut().zip(replies) {
        // Both are copied first, or the compiler fears that they overlap and adds one goal at a time.
        let mut sums = *values;
        let replies = *replies;
        for goal in 0..sums.len() {
            sums[goal] += weight * replies[goal];
        }
        *values = sums;
    }
}

/// Returns what each proposal is worth to a ToM1 proposer with this belief about the replier's goal, under each goal
/// that the proposer might have.
#[inline(always)]
pub(crate) fn order1_values(repliers: &mut Order0Repliers, weights: &ByGoal) -> Vec<ByGoal> {
    let mut values = vec![[0.0; 12]; repliers.count()];
    for (goal, weight) in possible(weights) {
        add_weighted(&mut values, weight, repliers.answer(goal, None));
    }
    values
}
