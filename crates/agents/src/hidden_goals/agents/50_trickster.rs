//! A ToM2 that tries one simple trick, to show how far the others can be exploited.

use counteroffer_engine::hidden_goals::{Action, Event, GOALS, HiddenGoals, View};
use counteroffer_engine::{Millis, Notice, Rng, vocabulary};
use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};

use super::Declaration;
use crate::hidden_goals::parameters::MOODS;
use crate::hidden_goals::tom::{Kind, Thought, TomAgent, Traits};
use crate::parameter::parameters;
use crate::{Agent, Decision, Parameter, Profile, Reason, Reasoning};

vocabulary! {
    Trick {
        None = "none",
        Wait = "wait",
        Insist = "insist",
        Lie = "lie",
    }
}

const TRICK: Parameter = Parameter::word(
    "trick",
    "insist",
    Trick::IDS,
    "insist on its first offer, wait by asking for every chip, lie with every offer, or none",
);
const OFFERS: Parameter =
    Parameter::whole_number("offers", "5", 1..=1_000, "it waits or insists for so many offers, and then bargains");

pub const AGENTS: &[Declaration] = &[Declaration {
    profile: Profile::trickster("A silent ToM2, but for one trick.")
        .with_parameters(parameters!(&[TRICK, OFFERS, MOODS])),
    build: |config, start| {
        let within = TomAgent::new(Traits { recover: true, ..Traits::of(Kind::Tom2Silent) }, start);
        let offers = config.whole_number(&OFFERS) as usize;
        Box::new(Trickster { trick: config.choice(&TRICK, Trick::ALL), offers, within })
    },
}];

struct Trickster {
    trick: Trick,
    offers: usize,
    within: TomAgent,
}

impl Trickster {
    /// Returns the move that the trick puts in place of any that the agent within would make.
    fn holding_out(&self, view: &View) -> Option<Action> {
        let own = Vec::from_iter(view.offers().filter(|offer| offer.by == view.seat));
        let keep = match self.trick {
            _ if own.len() >= self.offers => return None,
            Trick::Wait => view.setup.pool(),
            Trick::Insist => own.first()?.keep,
            Trick::None | Trick::Lie => return None,
        };
        Some(match view.standing_offer() {
            Some(offer) if view.worth(view.my_share(&offer)) >= view.worth(keep) => {
                Action::Accept { offer: offer.number }
            }
            _ => Action::Offer { keep, message: None },
        })
    }
}

impl Agent<HiddenGoals> for Trickster {
    fn observe(&mut self, notice: &Notice<Event>) {
        self.within.observe(notice);
    }

    fn decide(&self, now: Millis, view: &View, rng: &mut Rng) -> Decision<Action> {
        if let Some(action) = self.holding_out(view).filter(|_| view.is_my_turn()) {
            return Decision::of([action]);
        }
        let mut decision = self.within.decide(now, view, rng);
        if let (Trick::Lie, Some(offer @ Action::Offer { .. })) = (self.trick, decision.actions.first_mut()) {
            let false_goals = GOALS.into_iter().filter(|&goal| goal != view.goal);
            let stories = view.claim_of(view.seat).map_or_else(|| false_goals.collect(), |story| vec![story]);
            if let Some(&(keep, story)) = self.within.best_offers_naming(&stories).choose(rng) {
                *offer = Action::Offer { keep, message: Some(story) };
            }
        }
        decision
    }

    fn explain(&self) -> Option<Thought> {
        self.within.explain()
    }

    fn justify(&self, _: &View, _: &Action) -> Option<Reasoning<Action>> {
        Some(Reason::new("why-trickster", &[]).alone())
    }
}
