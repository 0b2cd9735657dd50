//! Two opponents of our own, for testing a doubter: an agent, or a person.

use counteroffer_engine::hidden_goals::{Action, Event, GOALS, HiddenGoals, View};
use counteroffer_engine::trails::{Chips, Color, Square};
use counteroffer_engine::{Millis, Notice, Rng};
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::{Kind, Thought, TomAgent, Traits};
use crate::{Agent, Decision, Reason, Reasoning, Start};

// These three are our guess at a careless person. They are fitted to no data.
const SLIP_CHANCE: f64 = 0.4;
const CLAIM_CHANCE: f64 = 0.6;
const LIE_CHANCE: f64 = 0.35;

/// A ToM1 that often gets an offer wrong by a chip, and names a goal on a whim.
pub struct Erratic(TomAgent);

/// A ToM2 that opens every game with a claim, and tosses a coin for whether to lie in it.
pub struct Suspect(TomAgent);

impl Erratic {
    pub fn new(start: Start) -> Self {
        Self(TomAgent::new(Traits { recover: true, ..Traits::of(Kind::Tom1Silent) }, start))
    }
}

impl Suspect {
    pub fn new(start: Start) -> Self {
        Self(TomAgent::new(Traits { recover: true, ..Traits::of(Kind::Tom2Lying) }, start))
    }
}

fn false_goals(view: &View) -> Vec<Square> {
    GOALS.into_iter().filter(|&goal| goal != view.goal).collect()
}

/// An offer is not the one that the agent within would have made, so its values do not explain it.
fn justify(within: &TomAgent, view: &View, chosen: &Action, principle: &str) -> Option<Reasoning<Action>> {
    match chosen {
        Action::Offer { .. } => Some(Reason::new(principle, &[]).alone()),
        _ => within.justify(view, chosen),
    }
}

fn slipped(keep: Chips, pool: Chips, rng: &mut Rng) -> Chips {
    let near = Color::ALL.into_iter().flat_map(|color| {
        let chip = Chips::from_iter([color]);
        [keep + chip, keep.without(chip)]
    });
    *Vec::from_iter(near.filter(|&near| near != keep && pool.covers(near))).choose(rng).unwrap_or(&keep)
}

impl Agent<HiddenGoals> for Erratic {
    fn observe(&mut self, notice: &Notice<Event>) {
        self.0.observe(notice);
    }

    fn decide(&self, now: Millis, view: &View, rng: &mut Rng) -> Decision<Action> {
        let mut decision = self.0.decide(now, view, rng);
        if let Some(Action::Offer { keep, message }) = decision.actions.first_mut() {
            if rng.random_bool(SLIP_CHANCE) {
                *keep = slipped(*keep, view.setup.pool(), rng);
            }
            let story =
                if rng.random_bool(LIE_CHANCE) { false_goals(view).choose(rng).copied() } else { Some(view.goal) };
            *message = match view.claim_of(view.seat).or(story) {
                Some(goal) if rng.random_bool(CLAIM_CHANCE) => Some(goal),
                _ => None,
            };
        }
        decision
    }

    fn explain(&self) -> Option<Thought> {
        self.0.explain()
    }

    fn justify(&self, view: &View, chosen: &Action) -> Option<Reasoning<Action>> {
        justify(&self.0, view, chosen, "why-erratic")
    }
}

impl Agent<HiddenGoals> for Suspect {
    fn observe(&mut self, notice: &Notice<Event>) {
        self.0.observe(notice);
    }

    /// It keeps to its story, so that a change of story gives nothing away.
    fn decide(&self, now: Millis, view: &View, rng: &mut Rng) -> Decision<Action> {
        let stories = match view.claim_of(view.seat) {
            Some(story) => vec![story],
            None if rng.random_bool(0.5) => false_goals(view),
            None => vec![view.goal],
        };
        let mut decision = self.0.decide(now, view, rng);
        if let Some(offer @ Action::Offer { .. }) = decision.actions.first_mut()
            && let Some(&(keep, story)) = self.0.best_offers_naming(&stories).choose(rng)
        {
            *offer = Action::Offer { keep, message: Some(story) };
        }
        decision
    }

    fn explain(&self) -> Option<Thought> {
        self.0.explain()
    }

    fn justify(&self, view: &View, chosen: &Action) -> Option<Reasoning<Action>> {
        justify(&self.0, view, chosen, "why-suspect")
    }
}
