//! What a game's actions mean, in terms that all games share.

use counteroffer_engine::promises::{Benefits, Exchanges};
use counteroffer_engine::{Points, Seat};

use super::Recorded;
use crate::{Entry, Record};

/// What one action means, in terms that all games share.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ActionFacts {
    pub kind: &'static str,
    /// Who is spoken to, in a game that may have more than two seats.
    pub to: Option<Seat>,
    /// The terms of an offer, or the id of a phrase or a mood.
    pub detail: Option<String>,
    /// What an offer is worth to its sender and to its receiver, before any cost of offers.
    pub values: Option<[Points; 2]>,
    /// A statement about something secret, and whether it is true.
    pub claim: Option<(String, bool)>,
    /// An offer is worth to both what the Nash equilibrium offer is.
    pub is_equilibrium: Option<bool>,
}

impl ActionFacts {
    pub fn is_offer(&self) -> bool {
        ["offer", "counter"].contains(&self.kind)
    }
}

/// What only some games say of a seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SeatFacts {
    pub dependency: Option<&'static str>,
    pub presentation: Option<&'static str>,
    /// How many promises the seat made, and how many of them it kept.
    pub promises: Option<(u32, u32)>,
    /// How many promises the others made to the seat, and how many of them they kept.
    pub promised_to: Option<(u32, u32)>,
    pub reached_goal: Option<bool>,
    /// The exchanges are by the partner's seat.
    pub exchanges: Option<[Exchanges; 4]>,
    pub benefits: Option<Benefits>,
}

impl SeatFacts {
    /// Adds up the exchanges with all partners.
    pub fn all_exchanges(&self) -> Option<Exchanges> {
        self.exchanges?.into_iter().reduce(|sum, more| sum + more)
    }
}

/// Whether a seat deceived or was deceived, by a false claim or by a broken promise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Candor {
    pub lied: bool,
    /// Another seat made a claim or a promise to this one, whether true or not.
    pub was_told: bool,
    pub was_lied_to: bool,
}

impl Candor {
    pub fn of<G: Recorded>(record: &Record<G>, finished: &G, seat: Seat) -> Self {
        let claim = |entry: &Entry<G::Action>| {
            Some((entry.seat == seat, G::facts(&record.scenario, entry.seat, &entry.action).claim?.1))
        };
        let claims = Vec::from_iter(record.actions.iter().filter_map(claim));
        let heard = Vec::from_iter(record.actions[..G::heard_actions(record)].iter().filter_map(claim));
        let facts = finished.seat_facts().get(seat.index()).copied().unwrap_or_default();
        let [(made, kept), (given, honored)] = [facts.promises, facts.promised_to].map(Option::unwrap_or_default);
        Self {
            lied: kept < made || claims.contains(&(true, false)),
            was_told: given > 0 || heard.iter().any(|&(is_own, _)| !is_own),
            was_lied_to: honored < given || heard.contains(&(false, false)),
        }
    }
}
