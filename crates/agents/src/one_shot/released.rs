//! Names and shapes from earlier releases, which outside code may still use.

use counteroffer_engine::one_shot::{Action, Event, OneShot, View};
use counteroffer_engine::{Millis, Notice, Rng};

use crate::one_shot::Model;
pub use crate::one_shot::OneShotConfig as Recipe;
use crate::{Agent, Decision, Playable, Reasoning, Start};

/// The released config was itself the agent. That still works for the released agents, which have no memory.
impl Agent<OneShot> for Recipe {
    fn observe(&mut self, _: &Notice<Event>) {}

    fn decide(&self, now: Millis, view: &View, rng: &mut Rng) -> Decision<Action> {
        OneShot::build(self, Start::Trained).decide(now, view, rng)
    }

    fn explain(&self) -> Option<Model> {
        OneShot::build(self, Start::Trained).explain()
    }

    fn justify(&self, view: &View, chosen: &Action) -> Option<Reasoning<Action>> {
        OneShot::build(self, Start::Trained).justify(view, chosen)
    }
}
