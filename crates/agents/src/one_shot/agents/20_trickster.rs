//! An agent that insists. With one offer, no talk and binding deals, this game has no other trick.

use counteroffer_engine::one_shot::{Action, Event, OneShot, View};
use counteroffer_engine::{Millis, Notice, Rng};

use super::Declaration;
use crate::{Agent, Decision, Profile, Reason, Reasoning};

pub const AGENTS: &[Declaration] = &[Declaration {
    profile: Profile {
        is_trustworthy: true,
        ..Profile::trickster(
            "Asks for what is best for itself alone, and rejects whatever gains it less than the other.",
        )
    },
    build: |_, _| Box::new(Trickster),
}];

struct Trickster;

impl Agent<OneShot> for Trickster {
    fn observe(&mut self, _: &Notice<Event>) {}

    fn decide(&self, _: Millis, view: &View, _: &mut Rng) -> Decision<Action> {
        Decision::of(view.is_my_turn().then(|| match view.offer.map(|trade| view.scenario.offer(trade).benefits) {
            Some([theirs, mine]) if mine > 0 && mine >= theirs => Action::Accept,
            Some(_) => Action::Reject,
            None => {
                let best = view.scenario.menu().best_by(|offer| Some(offer.benefits[0].into()));
                best.map_or(Action::Withdraw, |offer| offer.trade.into())
            }
        }))
    }

    fn justify(&self, _: &View, _: &Action) -> Option<Reasoning<Action>> {
        Some(Reason::new("why-trickster", &[]).alone())
    }
}
