//! A baseline that plays any legal move.

use counteroffer_engine::hidden_goals::{Action, Event, GOALS, HiddenGoals, View};
use counteroffer_engine::trails::Chips;
use counteroffer_engine::{Millis, Notice, Rng};
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::Declaration;
use crate::hidden_goals::parameters::MOODS;
use crate::parameter::parameters;
use crate::{Agent, Decision, Profile};

pub const AGENTS: &[Declaration] = &[Declaration {
    profile: Profile::random("Makes random legal moves and claims: a baseline, and a stress test.")
        .with_parameters(parameters!(&[MOODS])),
    build: |_, _| Box::new(RandomAgent),
}];

const WITHDRAW_CHANCE: f64 = 0.05;
const ACCEPT_CHANCE: f64 = 0.25;
const CLAIM_CHANCE: f64 = 0.5;

struct RandomAgent;

impl Agent<HiddenGoals> for RandomAgent {
    fn observe(&mut self, _: &Notice<Event>) {}

    fn decide(&self, _: Millis, view: &View, rng: &mut Rng) -> Decision<Action> {
        Decision::of(view.is_my_turn().then(|| match view.standing_offer() {
            Some(_) if rng.random_bool(WITHDRAW_CHANCE) => Action::Withdraw,
            Some(offer) if rng.random_bool(ACCEPT_CHANCE) => Action::Accept { offer: offer.number },
            _ => {
                let keep = Chips(view.setup.pool().0.map(|count| rng.random_range(0..=count)));
                let goal = GOALS.choose(rng).copied();
                Action::Offer { keep, message: if rng.random_bool(CLAIM_CHANCE) { goal } else { None } }
            }
        }))
    }
}
