//! How an offer is answered, and what a predicted answer is worth to the proposer.

use crate::belief::{maxima, possible};
use crate::repliers::{Order0Repliers, Replies};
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
        if offered.is_some_and(|offered| Self::accepts(best_value, no_deal, offered)) {
            Self::Accept
        } else if Self::withdraws(best_value, no_deal) {
            Self::Withdraw
        } else {
            Self::Counter
        }
    }

    #[inline(always)]
    pub(crate) fn accepts(best_value: f64, no_deal: f64, offered: f64) -> bool {
        (offered > no_deal) & (offered + EPSILON >= best_value)
    }

    /// This holds only where the offer is not accepted.
    #[inline(always)]
    pub(crate) fn withdraws(best_value: f64, no_deal: f64) -> bool {
        no_deal + EPSILON >= best_value
    }
}

/// One side of a game, as it weighs the replies to its offers.
pub(crate) struct ReplyEvaluator<'a> {
    scores: &'a ScoreTables,
    start: usize,
    goal: usize,
    /// For each split that the replier would keep, this is the better of that counter-offer and no deal. It is a
    /// whole number of points, shifted up a byte above a 1, so that a sum also counts its terms.
    if_countered: Vec<i64>,
}

impl<'a> ReplyEvaluator<'a> {
    pub fn new(scores: &'a ScoreTables, start: usize, goal: usize) -> Self {
        let no_deal = scores.worth[start][goal];
        let if_countered =
            scores.worth.iter().rev().map(|worth| (higher(worth[goal], no_deal) as i64) << 8 | 1).collect();
        Self { scores, start, goal, if_countered }
    }

    /// The replier values its counter-offers as `values`. Tied counter-offers are equally likely (D8).
    #[inline(always)]
    pub fn outlook<'v>(&self, values: impl Iterator<Item = &'v ByGoal> + Clone) -> Outlook {
        let best = maxima(values.clone());
        let mut sums = [0; 12];
        for (values, &worth) in values.zip(&self.if_countered) {
            for theirs in 0..sums.len() {
                sums[theirs] += if values[theirs] >= best[theirs] - EPSILON { worth } else { 0 };
            }
        }
        Outlook { best, sums }
    }

    /// Returns the value of asking to keep `kept` from a replier whose own goal is believed as `weights`.
    pub fn look_ahead(&self, kept: usize, weights: &ByGoal, Outlook { best, sums }: &Outlook) -> f64 {
        let Self { scores, start, goal, .. } = *self;
        let no_deal = &scores.worth[scores.rest(start)];
        let offered = &scores.worth[scores.rest(kept)];
        let mut value = 0.0;
        for (theirs, weight) in possible(weights) {
            value += weight
                * match Verdict::of(best[theirs], no_deal[theirs], Some(offered[theirs])) {
                    Verdict::Accept => scores.worth[kept][goal] - scores.offer_cost,
                    Verdict::Withdraw => scores.worth[start][goal] - scores.offer_cost,
                    Verdict::Counter => {
                        (sums[theirs] >> 8) as f64 / f64::from(sums[theirs] as u8) - 2.0 * scores.offer_cost
                    }
                };
        }
        value
    }
}

/// A replier's best counter-offers, under each of its goals.
pub(crate) struct Outlook {
    /// This is their value to the replier.
    best: ByGoal,
    /// This adds up their entries in `if_countered`.
    sums: [i64; 12],
}

/// Adds the replies of one goal to a ToM1 proposer's values, by the weight that it gives that goal.
#[inline(always)]
pub(crate) fn add_weighted(values: &mut [ByGoal], weight: f64, replies: Replies) {
    for (values, replies) in values.iter_mut().zip(replies.iter()) {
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
