//! A baseline that talks and sends at random. Like every agent, it steps along its plan.

use counteroffer_engine::promises::{Action, Event, Phase, Promises, View};
use counteroffer_engine::trails::{COLORS, Chips, Color};
use counteroffer_engine::{Millis, Notice, Rng};
use rand::RngExt;
use rand::seq::IteratorRandom;

use super::Declaration;
use crate::{Agent, Decision, Profile};

pub const AGENTS: &[Declaration] = &[Declaration {
    profile: Profile::random("Plays either form. Offers, answers and pays at random, and walks its plan."),
    build: |_, _| Box::new(RandomAgent),
}];

const OFFER_CHANCE: f64 = 0.5;
const ACCEPT_CHANCE: f64 = 0.5;
const KEEP_CHANCE: f64 = 0.5;

pub struct RandomAgent;

impl Agent<Promises> for RandomAgent {
    fn observe(&mut self, _: &Notice<Event>) {}

    fn decide(&self, _: Millis, view: &View, rng: &mut Rng) -> Decision<Action> {
        let some = |least: u8, rng: &mut Rng| {
            (0..rng.random_range(least..=2)).map(|_| Color::random(COLORS as u8, rng)).collect()
        };
        Decision::of(view.is_awaited().then(|| match (view.phase, view.to_answer()) {
            (_, Some(offer)) if rng.random_bool(ACCEPT_CHANCE) => Action::Accept { to: offer.by, offer: offer.number },
            (_, Some(offer)) => Action::Reject { to: offer.by, offer: offer.number },
            (Phase::Talk { .. }, None) => match view.approachable().choose(rng) {
                Some(to) if rng.random_bool(OFFER_CHANCE) => {
                    Action::Offer { to, give: some(0, rng), get: some(1, rng) }
                }
                _ => Action::Done,
            },
            (Phase::Transfer, None) => {
                Action::Send {
                    chips: view.parcels(view.hand(), |deal, _| {
                        if rng.random_bool(KEEP_CHANCE) { deal.give } else { Chips::NONE }
                    }),
                }
            }
            (Phase::Move | Phase::Over, None) => view.planned_move(),
        }))
    }
}
