//! Bayes's rule over the partner's goal, with two rates that are learned from game to game.

use std::collections::BTreeSet;

use counteroffer_tom_search::normalised;

use super::super::ByGoal;
use super::likelihood::OfferLikelihood;

/// Each rate is kept between this and one less than this, so that no goal is ever ruled out.
const NEVER_SURE: f64 = 0.02;
/// A count is worth this much a game later, so that a partner can change its ways.
const FADING: f64 = 0.97;
/// A partner who repeats itself gives less news each time: the nth sign has the power `1 / (1 + n * this)`.
const REDUNDANCY: f64 = 0.2;

/// A running share, begun with imagined cases.
#[derive(Clone, Copy, Debug)]
struct Rate {
    hits: f64,
    cases: f64,
}

impl Rate {
    fn value(self) -> f64 {
        (self.hits / self.cases).clamp(NEVER_SURE, 1.0 - NEVER_SURE)
    }

    fn add(&mut self, hit: f64) {
        *self = Self { hits: FADING * self.hits + hit, cases: FADING * self.cases + 1.0 };
    }
}

#[derive(Clone, Debug)]
pub(super) struct Doubt {
    /// This share of the partner's claims is true.
    honesty: Rate,
    /// This share of the partner's offers follows no plan.
    noise: Rate,
    /// This is the honesty as it stood when this game began, which the beliefs rest on.
    trust: f64,
    /// This belief rests on what the partner has done in this game, whatever it has said.
    by_deeds: ByGoal,
    claims: BTreeSet<usize>,
    offers: Vec<OfferLikelihood>,
}

impl Default for Doubt {
    fn default() -> Self {
        let honesty = Rate { hits: 2.0, cases: 3.0 };
        let noise = Rate { hits: 0.5, cases: 4.0 };
        Self {
            honesty,
            noise,
            trust: honesty.value(),
            by_deeds: [1.0; 12],
            claims: BTreeSet::new(),
            offers: Vec::new(),
        }
    }
}

impl Doubt {
    pub fn begin(&mut self) {
        *self = Self { honesty: self.honesty, noise: self.noise, trust: self.honesty.value(), ..Self::default() };
    }

    pub fn trust(&self) -> f64 {
        self.trust
    }

    /// Takes in how likely a deed was under each goal.
    pub fn see(&mut self, likelihood: ByGoal) {
        let power = 1.0 / (1.0 + REDUNDANCY * self.offers.len() as f64);
        self.by_deeds =
            normalised(std::array::from_fn(|goal| self.by_deeds[goal] * libm::pow(likelihood[goal], power)));
    }

    pub fn see_offer(&mut self, offer: OfferLikelihood) {
        self.see(offer.with_noise(self.noise.value()));
        self.offers.push(offer);
    }

    /// Saying it again adds nothing.
    pub fn hear(&mut self, goal: usize) {
        self.claims.insert(goal);
    }

    pub fn belief(&self) -> ByGoal {
        self.with_claims(self.by_deeds)
    }

    /// Weighs the claims into a belief that rests on deeds alone.
    pub fn with_claims(&self, by_deeds: ByGoal) -> ByGoal {
        let others = (by_deeds.len() - 1) as f64;
        // At most one of several stories is true, and whoever tells several is lying in this game.
        let trust = self.trust / (self.claims.len() * self.claims.len()).max(1) as f64;
        let odds = trust / ((1.0 - trust) / others);
        normalised(std::array::from_fn(|goal| by_deeds[goal] * if self.claims.contains(&goal) { odds } else { 1.0 }))
    }

    /// It learns from the true goal if the rules tell it, and else from its own last belief. That belief
    /// stays as it was.
    pub fn end(&mut self, truth: Option<usize>) {
        let weights = truth.map_or_else(|| self.belief(), |truth| std::array::from_fn(|goal| f64::from(goal == truth)));
        self.claims.iter().for_each(|&claim| self.honesty.add(weights[claim]));
        let noise = self.noise.value();
        if let Some(offer) = self.offers.first() {
            let all = offer.with_noise(noise);
            self.noise.add((0..all.len()).map(|goal| weights[goal] * noise * offer.if_random / all[goal]).sum());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_claim_is_believed_as_far_as_it_is_trusted_and_a_second_story_undoes_that() {
        let mut doubt = Doubt::default();
        doubt.hear(3);
        doubt.hear(3);
        assert!((doubt.belief()[3] - 2.0 / 3.0).abs() < 1e-9);
        doubt.hear(7);
        assert!(doubt.belief()[3] + doubt.belief()[7] < 1.0 / 3.0);
    }
}
