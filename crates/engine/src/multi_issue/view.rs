//! All that one seat knows.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Action, Brief, Division, Event, Offer};
use crate::Seat;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct View {
    pub brief: Brief,
    /// This is the standing offer, by either seat.
    pub table: Option<Offer>,
    /// The history holds every event since the deal.
    pub history: Vec<Event>,
}

impl View {
    pub fn is_over(&self) -> bool {
        matches!(self.history.last(), Some(Event::Ended { .. }))
    }

    /// Returns both seats' actions, oldest first.
    pub fn actions(&self) -> impl DoubleEndedIterator<Item = (Seat, &Action)> {
        self.history.iter().filter_map(|event| match event {
            Event::Acted { by, action } => Some((*by, action)),
            _ => None,
        })
    }

    /// Returns the offer on the table, if this seat could sign it now.
    pub fn signable(&self) -> Option<&Offer> {
        self.table.as_ref().filter(|offer| self.brief.is_full(&offer.shares) && !offer.signed[self.brief.seat.index()])
    }

    /// Returns whether the offer on the table lacks only this seat's signature, because it made or accepted it.
    pub fn is_ready_to_sign(&self) -> bool {
        self.signable().is_some_and(|offer| offer.by == self.brief.seat || offer.accepted)
    }
}

impl Brief {
    /// Returns whether a division lists these goods, and gives out no more units than there are.
    pub fn fits(&self, division: &Division) -> bool {
        let is_enough = |issue: usize| division.assigned(issue) <= self.goods[issue].units;
        division.0.len() == self.goods.len() && (0..self.goods.len()).all(is_enough)
    }
}

impl Action {
    /// Returns whether a statement about the speaker's secrets is true, or `None` for any other action.
    pub fn is_true(&self, speaker: &Brief) -> Option<bool> {
        match self {
            Self::Tell(preference) => Some(preference.holds(&speaker.values())),
            Self::TellBatna { points } => Some(i64::from(*points) == i64::from(speaker.batna)),
            _ => None,
        }
    }
}
