//! The proposers' and responders' rules. None of them learns during a series.

use counteroffer_engine::one_shot::{Action, Event, Menu, Offer, OneShot, View};
use counteroffer_engine::{Millis, Notice, Rng};
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::Model;
use crate::{Agent, Decision, Reason, Reasoning};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    Equilibrium,
    Bargaining,
    Social,
    Random,
    /// This is the equilibrium with a guard: it makes no offer that it would lose by.
    Rational,
}

impl Rule {
    /// Returns the offer that the rule proposes, if any. `Random` has no one choice.
    pub fn choice(self, menu: &Menu, model: &Model) -> Option<Offer> {
        match self {
            Self::Equilibrium => menu.equilibrium(),
            Self::Rational => menu.equilibrium().filter(|offer| offer.benefits[0] >= 0),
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
    /// The agent answers as the type in this place. Without one, it draws a type from the model in each game.
    pub(super) own_type: Option<usize>,
}

impl Player {
    /// Returns the chance that the agent accepts, or `None` if it goes by its gain alone.
    fn chance(&self, offer: &Offer) -> Option<f64> {
        match (self.rule, self.own_type) {
            (Rule::Social, Some(place)) => Some(self.model.chance_of(&self.model.types[place], offer.into())),
            (Rule::Social, None) => Some(self.model.chance(offer.into())),
            (Rule::Random, _) => Some(0.5),
            (Rule::Equilibrium | Rule::Rational | Rule::Bargaining, _) => None,
        }
    }

    fn accepts(&self, offer: &Offer, rng: &mut Rng) -> bool {
        self.chance(offer).map_or(offer.benefits[1] > 0, |chance| rng.random::<f64>() < chance)
    }

    /// Returns what the agent's rule makes of proposing an offer, or `None` if the rule leaves it out.
    fn value(&self, offer: &Offer) -> Option<f64> {
        match self.rule {
            Rule::Social => self.model.merit(offer),
            Rule::Equilibrium => offer.equilibrium_merit(),
            Rule::Rational => offer.equilibrium_merit().filter(|&gain| gain >= 0.0),
            Rule::Bargaining => offer.bargaining_merit(),
            Rule::Random => None,
        }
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

    fn justify(&self, view: &View, chosen: &Action) -> Option<Reasoning<Action>> {
        if self.rule == Rule::Random {
            return None;
        }
        let menu = view.scenario.menu();
        if let Some(offer) = view.offer.map(|trade| view.scenario.offer(trade)) {
            let gain = ("gain", offer.benefits[1].into());
            let reason = match self.chance(&offer) {
                Some(chance) => Reason::new("why-social-answer", &[gain, ("percent", 100.0 * chance)]),
                None => Reason::new("why-rational-answer", &[gain]),
            };
            let options = [(Action::Accept, offer), (Action::Reject, menu.no_deal)];
            return Some(reason.among(options.map(|(action, offer)| (action, offer.payoffs[1].into())).into(), chosen));
        }
        let reason = match (self.rule.choice(&menu, &self.model), self.rule) {
            (None, _) => Reason::new("why-no-offer", &[]),
            (Some(offer), Rule::Social) => {
                Reason::new("why-social-offer", &[("percent", 100.0 * self.model.chance((&offer).into()))])
            }
            (_, Rule::Bargaining) => Reason::new("why-bargaining-offer", &[]),
            _ => Reason::new("why-equilibrium-offer", &[]),
        };
        Some(reason.among(
            menu.offers.iter().filter_map(|offer| Some((offer.trade.into(), self.value(offer)?))).collect(),
            chosen,
        ))
    }

    fn explain(&self) -> Option<Model> {
        (self.rule == Rule::Social).then(|| self.model.clone())
    }
}
