//! Makes the simulated participants who share an agent differ from each other.

use counteroffer_agents::{Agent, Decision, Playable};
use counteroffer_engine::{Millis, Notice, Rng};
use rand::RngExt;

/// An agent that sometimes makes a random move in place of its own.
pub struct Careless<G: Playable> {
    pub usual: Box<dyn Agent<G>>,
    pub random: Box<dyn Agent<G>>,
    pub slip_chance: f64,
}

impl<G: Playable> Agent<G> for Careless<G> {
    fn observe(&mut self, notice: &Notice<G::Event>) {
        self.usual.observe(notice);
        self.random.observe(notice);
    }

    fn decide(&self, now: Millis, view: &G::View, rng: &mut Rng) -> Decision<G::Action> {
        let is_move = |action: &G::Action| !G::is_aside(action);
        let mut decision = self.usual.decide(now, view, rng);
        if decision.actions.iter().any(is_move)
            && rng.random_bool(self.slip_chance)
            && let Some(slip) = self.random.decide(now, view, rng).actions.into_iter().find(is_move)
        {
            decision.actions = vec![slip];
        }
        decision
    }
}
