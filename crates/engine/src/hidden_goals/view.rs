//! All that one seat knows, and the questions that a screen or an agent asks of it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Event, Offer, Setup};
use crate::trails::{Chips, Square};
use crate::{Millis, Points, Seat};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct View {
    pub seat: Seat,
    pub setup: Setup,
    /// This is the seat's own goal. Both players start on `[2, 2]`.
    pub goal: Square,
    /// The turn is `None` once the game is over.
    pub turn: Option<Seat>,
    /// The history holds every event since the deal.
    pub history: Vec<Event>,
    /// The turn ends at this time, if turns have a limit.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub deadline: Option<Millis>,
}

impl View {
    pub fn is_my_turn(&self) -> bool {
        self.turn == Some(self.seat)
    }

    pub fn my_chips(&self) -> Chips {
        self.setup.chips[self.seat.index()]
    }

    /// Returns what these chips are worth to this seat, before any cost of offers.
    pub fn worth(&self, chips: Chips) -> Points {
        self.setup.score(chips, self.goal)
    }

    /// Returns the chips that this seat would hold under an offer.
    pub fn my_share(&self, offer: &Offer) -> Chips {
        self.setup.hands(offer.by, offer.keep)[self.seat.index()]
    }

    pub fn offers(&self) -> impl DoubleEndedIterator<Item = &Offer> {
        self.history.iter().filter_map(|event| match event {
            Event::Offered(offer) => Some(offer),
            _ => None,
        })
    }

    /// Returns the offer that this seat may accept now.
    pub fn standing_offer(&self) -> Option<Offer> {
        if self.is_my_turn() { self.offers().next_back().copied() } else { None }
    }

    /// Returns the goal that a seat named most recently.
    pub fn claim_of(&self, seat: Seat) -> Option<Square> {
        self.offers().rev().filter(|offer| offer.by == seat).find_map(|offer| offer.message)
    }

    /// Returns the claim that this seat may call a lie now.
    pub fn claim_to_call_out(&self) -> Option<Square> {
        let may_call = self.setup.terms.has_call_outs() && self.is_my_turn() && !self.has_called_out();
        if may_call { self.claim_of(self.seat.other()) } else { None }
    }

    /// Returns this seat's score if the game ended now with no deal. It is `None` after the seat's own call-out, whose
    /// points depend on a secret.
    pub fn score_without_a_deal(&self) -> Option<Points> {
        let messages = self.offers().filter(|offer| offer.by == self.seat && offer.message.is_some()).count();
        let costs = self.setup.cost_of(self.offers().count() as u16)
            + messages as Points * Points::from(self.setup.terms.message_cost);
        let is_caught =
            self.history.iter().any(|event| matches!(event, Event::CalledOut { claim, .. } if *claim != self.goal));
        let penalty = if is_caught { self.setup.terms.caught_penalty.into() } else { 0 };
        (!self.has_called_out()).then(|| self.worth(self.my_chips()) - costs - penalty)
    }

    fn has_called_out(&self) -> bool {
        self.history.iter().any(|event| matches!(event, Event::CalledOut { by, .. } if *by == self.seat))
    }

    /// Returns how many more offers would reach the other side.
    pub fn offers_left(&self) -> u16 {
        self.setup.terms.offer_limit.saturating_sub(self.offers().count() as u16 + 1)
    }
}
