//! How likely each of the partner's moves is under each goal. None is ever impossible.

use counteroffer_engine::hidden_goals::Offer;
use counteroffer_tom_search::order1_proposals;

use super::super::ByGoal;
use super::super::mind::Mind;

/// A planned offer is `e` times less likely for each such share of the best one's gain that it gives up.
const SLOPPINESS: f64 = 0.1;
/// This is the chance of accepting an offer that gains nothing, or of refusing one that gains the most possible.
const WHIM: f64 = 0.05;

#[derive(Clone, Copy, Debug)]
pub(super) struct OfferLikelihood {
    if_planned: ByGoal,
    pub if_random: f64,
}

impl OfferLikelihood {
    pub fn with_noise(&self, noise: f64) -> ByGoal {
        self.if_planned.map(|planned| (1.0 - noise) * planned + noise * self.if_random)
    }
}

/// Returns what the partner would gain by holding a split.
fn gain(mind: &Mind, split: usize, goal: usize) -> f64 {
    mind.scores.worth[split][goal] - mind.scores.worth[mind.partner.start][goal]
}

/// The partner may plan as a ToM0 or as a ToM1 would. `mind` has yet to take the offer in.
pub(super) fn of_offer(mind: &Mind, offer: &Offer) -> OfferLikelihood {
    let scores = &mind.scores;
    let kept = mind.scores.splits.number(offer.keep);
    let as_seen = mind.beliefs.attributed.unwrap_or_default().goals;
    let as_tom1 = order1_proposals(scores, &mind.own, &as_seen);
    let planners = [mind.partner.values(scores), as_tom1];
    let chance = |values: &Vec<ByGoal>, goal: usize| {
        let gaining = || (0..scores.count()).filter(|&split| gain(mind, split, goal) > 0.0);
        let best = gaining().map(|split| values[split][goal]).fold(f64::MIN, f64::max);
        let scale = SLOPPINESS * (best - scores.worth[mind.partner.start][goal]).max(1.0);
        let weight = |split: usize| libm::exp((values[split][goal] - best) / scale);
        if gain(mind, kept, goal) > 0.0 { weight(kept) / gaining().map(weight).sum::<f64>() } else { 0.0 }
    };
    OfferLikelihood {
        if_planned: std::array::from_fn(|goal| {
            planners.iter().map(|values| chance(values, goal)).sum::<f64>() / planners.len() as f64
        }),
        if_random: 1.0 / scores.count() as f64,
    }
}

/// Returns the chance that the partner accepts this agent's offer. It is higher the nearer the offer is to the most
/// that the partner could gain.
pub(super) fn of_acceptance(mind: &Mind, mine: &Offer) -> ByGoal {
    let offered = mind.scores.rest(mind.scores.splits.number(mine.keep));
    std::array::from_fn(|goal| {
        let most = (0..mind.scores.count()).map(|split| gain(mind, split, goal)).fold(1.0, f64::max);
        (gain(mind, offered, goal).max(0.0) / most).sqrt().clamp(WHIM, 1.0 - WHIM)
    })
}

pub(super) fn of_refusal(mind: &Mind, mine: &Offer) -> ByGoal {
    of_acceptance(mind, mine).map(|chance| 1.0 - chance)
}
