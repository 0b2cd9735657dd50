//! How an offer is answered, and what a predicted answer is worth to the proposer.

use super::acceptance::Acceptance;
use super::belief::{maxima, possible};
use super::stakes::Stakes;
use super::{ByGoal, EPSILON};

/// Far above `EPSILON` and rounding, so that pruning by it never changes a tied set.
const PRUNING_MARGIN: f64 = 1e-6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Accept,
    Withdraw,
    /// Make one of the best offers.
    Counter,
}

impl Verdict {
    /// From the value of the best offer, and the worth of no deal and of the offer on the table.
    pub(super) fn of(best_value: f64, no_deal: f64, offered: Option<f64>) -> Self {
        if offered.is_some_and(|offered| offered > no_deal && offered + EPSILON >= best_value) {
            Self::Accept
        } else if no_deal + EPSILON >= best_value {
            Self::Withdraw
        } else {
            Self::Counter
        }
    }
}

/// What a reply is worth, under each goal, to a proposer who starts with `start` and asked to
/// keep `kept`. `counters` are the splits that the replier would keep, all equally likely (D8).
fn worth_of_reply(
    stakes: &Stakes,
    start: usize,
    kept: usize,
    verdict: Verdict,
    counters: impl Iterator<Item = usize>,
) -> ByGoal {
    let no_deal = &stakes.worth[start];
    match verdict {
        Verdict::Accept => stakes.worth[kept].map(|worth| worth - stakes.offer_cost),
        Verdict::Withdraw => no_deal.map(|worth| worth - stakes.offer_cost),
        Verdict::Counter => {
            let mut sums = [0.0; 12];
            let mut count = 0.0;
            for counter in counters {
                let offered = &stakes.worth[stakes.rest(counter)];
                for goal in 0..sums.len() {
                    sums[goal] += if offered[goal] > no_deal[goal] { offered[goal] } else { no_deal[goal] };
                }
                count += 1.0;
            }
            if count > 1.0 {
                sums = sums.map(|sum| sum / count);
            }
            sums.map(|mean| mean - 2.0 * stakes.offer_cost)
        }
    }
}

/// The value, to a proposer with `goal`, of asking to keep `kept` from a replier whose own goal
/// is believed as `weights`, and who values its counter-offers as `values`.
pub(super) fn look_ahead(
    stakes: &Stakes,
    (start, goal): (usize, usize),
    kept: usize,
    weights: &ByGoal,
    values: &[ByGoal],
) -> f64 {
    let best = maxima(values);
    let (no_deal, offered) = (&stakes.worth[stakes.rest(start)], &stakes.worth[stakes.rest(kept)]);
    let weighted = possible(weights).map(|(theirs, weight)| {
        let verdict = Verdict::of(best[theirs], no_deal[theirs], Some(offered[theirs]));
        let counters = (0..values.len()).filter(|&split| values[split][theirs] >= best[theirs] - EPSILON);
        weight * worth_of_reply(stakes, start, kept, verdict, counters)[goal]
    });
    weighted.sum()
}

/// A split that an order-0 replier might counter with.
struct Candidate {
    split: usize,
    chance: f64,
    worth: f64,
    /// Its value before the offer is registered, which can only lower it.
    ceiling: f64,
}

/// An order-0 replier with one goal, prepared to answer many offers.
///
/// This is the innermost loop of a ToM2's search. It looks only at splits that could beat
/// withdrawing, best first, and stops when no later one can tie.
pub(super) struct SimpleReplier<'a> {
    stakes: &'a Stakes,
    start: usize,
    goal: usize,
    candidates: Vec<Candidate>,
    /// Splits with their values. Kept between calls to save allocating.
    contenders: Vec<(usize, f64)>,
}

impl<'a> SimpleReplier<'a> {
    pub fn new(stakes: &'a Stakes, table: &Acceptance, goal: usize) -> Self {
        let no_deal = stakes.worth[table.start][goal];
        let candidate = |(split, &chance): (usize, &f64)| {
            let worth = stakes.worth[split][goal];
            let ceiling = stakes.expected(chance, worth, no_deal);
            (worth > no_deal && ceiling > no_deal - PRUNING_MARGIN).then_some(Candidate {
                split,
                chance,
                worth,
                ceiling,
            })
        };
        let mut candidates: Vec<Candidate> = table.chance.iter().enumerate().filter_map(candidate).collect();
        candidates.sort_by(|a, b| b.ceiling.total_cmp(&a.ceiling));
        Self { stakes, start: table.start, goal, candidates, contenders: Vec::new() }
    }

    /// What its reply is worth, under each goal, to a proposer who asks to keep `kept`.
    pub fn worth_to_proposer(&mut self, kept: usize) -> ByGoal {
        let stakes = self.stakes;
        let offered = stakes.rest(kept);
        let (no_deal, on_table) = (stakes.worth[self.start][self.goal], stakes.worth[offered][self.goal]);
        let colors_above = stakes.colors_above(offered);

        // A counter-offer worth less than this changes nothing, so the search may start from it.
        let mut best = no_deal.max(on_table);
        self.contenders.clear();
        for candidate in &self.candidates {
            if candidate.ceiling < best - PRUNING_MARGIN {
                break;
            }
            let chance = candidate.chance * stakes.discount[usize::from(colors_above[candidate.split])];
            let value = stakes.expected(chance, candidate.worth, no_deal);
            if value >= best - EPSILON {
                self.contenders.push((candidate.split, value));
                best = best.max(value);
            }
        }
        let counters = self.contenders.iter().filter(|(_, value)| *value >= best - EPSILON).map(|&(split, _)| split);
        worth_of_reply(stakes, stakes.rest(self.start), kept, Verdict::of(best, no_deal, Some(on_table)), counters)
    }
}

/// What each proposal is worth to a ToM1 proposer, under each goal that it might have, for
/// several beliefs about the replier's goal at once. They share the replies, which cost the most.
pub(super) fn order1_values(stakes: &Stakes, replier: &Acceptance, beliefs: &[ByGoal]) -> Vec<Vec<ByGoal>> {
    let mut values = vec![vec![[0.0; 12]; stakes.count()]; beliefs.len()];
    let mut replies: Vec<ByGoal> = Vec::with_capacity(stakes.count());
    for goal in (0..12).filter(|&goal| beliefs.iter().any(|weights| weights[goal] > EPSILON)) {
        let mut replier = SimpleReplier::new(stakes, replier, goal);
        replies.clear();
        replies.extend((0..stakes.count()).map(|kept| replier.worth_to_proposer(kept)));
        for (values, weights) in values.iter_mut().zip(beliefs).filter(|(_, weights)| weights[goal] > EPSILON) {
            for (value, reply) in values.as_flattened_mut().iter_mut().zip(replies.as_flattened()) {
                *value += weights[goal] * reply;
            }
        }
    }
    values
}
