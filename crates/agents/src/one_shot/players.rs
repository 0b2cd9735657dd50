//! The proposers' and responders' rules. None of them learns during a series.

use counteroffer_engine::one_shot::{Action, Event, Menu, Offer, OneShot, View};
use counteroffer_engine::{Millis, Notice, Rng};
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::Model;
use crate::{Agent, Decision};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    /// Also `rational`: the two are each other's best reply, so each stands in for the other's role.
    Equilibrium,
    Bargaining,
    Social,
    Random,
}

impl Rule {
    /// `None` for `Random` too, which has no one choice.
    pub fn choice(self, menu: &Menu, model: &Model) -> Option<Offer> {
        match self {
            Self::Equilibrium => menu.equilibrium(),
            Self::Bargaining => menu.bargain(),
            Self::Social => model.best_offer(menu),
            Self::Random => None,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Player {
    pub(super) rule: Rule,
    pub(super) model: Model,
    /// The type that it answers as. Without one, it is a new draw from the model in each game.
    pub(super) own_type: Option<usize>,
}

impl Player {
    fn accepts(&self, offer: &Offer, rng: &mut Rng) -> bool {
        let chance = match (self.rule, self.own_type) {
            (Rule::Social, Some(place)) => self.model.chance_of(&self.model.types[place], offer.into()),
            (Rule::Social, None) => self.model.chance(offer.into()),
            (Rule::Random, _) => 0.5,
            (Rule::Equilibrium | Rule::Bargaining, _) => return offer.benefits[1] > 0,
        };
        rng.random::<f64>() < chance
    }
}

impl Agent<OneShot> for Player {
    fn observe(&mut self, _: &Notice<Event>) {}

    fn decide(&self, _: Millis, view: &View, rng: &mut Rng) -> Decision<Action> {
        Decision::of(view.is_my_turn().then(|| match view.offer {
            Some(trade) if self.accepts(&view.scenario.offer(trade), rng) => Action::Accept,
            Some(_) => Action::Reject,
            None => {
                let menu = view.scenario.menu();
                let offer = if self.rule == Rule::Random {
                    menu.offers.choose(rng).copied()
                } else {
                    self.rule.choice(&menu, &self.model)
                };
                offer.map_or(Action::Withdraw, |offer| offer.trade.into())
            }
        }))
    }

    fn explain(&self) -> Option<Model> {
        (self.rule == Rule::Social).then(|| self.model.clone())
    }
}
