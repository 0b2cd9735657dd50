//! All that one seat knows.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Action, Event, Offer, Package, Question, Sheet};
use crate::talk::Remark;
use crate::{Millis, Seat};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct View {
    pub sheet: Sheet,
    /// This is the latest offer, by either seat.
    pub table: Option<Offer>,
    /// The history holds every event since the deal.
    pub history: Vec<Event>,
}

impl View {
    pub fn is_over(&self) -> bool {
        matches!(self.history.last(), Some(Event::Ended { .. }))
    }

    /// Counts both seats' offers.
    pub fn offers_made(&self) -> u16 {
        self.table.as_ref().map_or(0, |offer| offer.number)
    }

    /// Returns the seat that is to move, unless the game is over.
    pub fn turn(&self) -> Option<Seat> {
        (!self.is_over()).then(|| self.table.as_ref().map_or(self.sheet.opener, |offer| offer.by.other()))
    }

    pub fn is_my_turn(&self) -> bool {
        self.turn() == Some(self.sheet.seat)
    }

    /// Returns the round, from 1. The answer to the final offer belongs to the last round.
    pub fn round(&self) -> u16 {
        (self.offers_made() / 2 + 1).min(self.sheet.rounds)
    }

    /// Counts the offers that both seats together may still make.
    pub fn offers_left(&self) -> u16 {
        2 * self.sheet.rounds - self.offers_made()
    }

    /// On its turn after the final offer, a seat can only accept or walk away.
    pub fn may_offer(&self) -> bool {
        self.is_my_turn() && self.offers_left() > 0
    }

    /// Returns the offer that this seat could accept now.
    pub fn acceptable(&self) -> Option<Offer> {
        self.table.filter(|_| self.is_my_turn())
    }

    /// Returns the package that was accepted.
    pub fn agreement(&self) -> Option<Package> {
        let is_agreed = matches!(self.actions().next_back(), Some((_, Action::Accept { .. })));
        self.table.filter(|_| is_agreed).map(|offer| offer.package)
    }

    /// Runs from 0 in the first round to 1 in the last, or over the clock if that is further on.
    pub fn progress(&self, now: Millis) -> f64 {
        let rounds = self.sheet.rounds;
        let by_rounds = if rounds > 1 { f64::from(self.round() - 1) / f64::from(rounds - 1) } else { 1.0 };
        let by_clock = self.sheet.time_limit.map_or(0.0, |limit| now as f64 / limit as f64);
        by_rounds.max(by_clock).min(1.0)
    }

    /// Returns both seats' actions, oldest first.
    pub fn actions(&self) -> impl DoubleEndedIterator<Item = (Seat, &Action)> {
        self.history.iter().filter_map(|event| match event {
            Event::Acted { by, action } => Some((*by, action)),
            _ => None,
        })
    }

    /// Returns both seats' offers, oldest first.
    pub fn offers(&self) -> impl DoubleEndedIterator<Item = (Seat, Package)> {
        self.actions().filter_map(|(by, action)| match action {
            Action::Offer { package } => Some((by, *package)),
            _ => None,
        })
    }

    pub fn last_offer_by(&self, seat: Seat) -> Option<Package> {
        self.offers().rfind(|&(by, _)| by == seat).map(|(_, package)| package)
    }

    /// Returns the partner's latest question, until this seat answers it, declines to, or makes an offer.
    pub fn open_question(&self) -> Option<Question> {
        let mut answered = Vec::new();
        for (by, action) in self.actions().rev() {
            match (by == self.sheet.seat, action) {
                (true, Action::Offer { .. } | Action::Remark { remark: Remark::Withhold }) => return None,
                (true, Action::Tell(statement)) => answered.push(statement.question()),
                (false, Action::Ask(question)) => return Some(*question).filter(|asked| !answered.contains(asked)),
                _ => {}
            }
        }
        None
    }
}
