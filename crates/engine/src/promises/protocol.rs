//! What a seat may ask for, and what it is told.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Receipt, Setup};
use crate::talk::Mood;
use crate::trails::{Chips, Square};
use crate::{Millis, Seat};

/// Each side of an offer may have this many chips of one color.
pub const MOST_PROMISED: u8 = 20;

/// `give` and `get` are as their sender sees them. `offer` is the `number` of the offer that is answered.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Action {
    /// An offer with nothing to give is a request.
    Offer {
        to: Seat,
        give: Chips,
        get: Chips,
    },
    /// Agrees to the offer from `to`. A deal binds nobody.
    Accept {
        to: Seat,
        offer: u16,
    },
    Reject {
        to: Seat,
        offer: u16,
    },
    /// Leaves an offer unanswered, in a group. Its sender may make no other to this seat in the round.
    Ignore {
        to: Seat,
        offer: u16,
    },
    /// Answers a first offer with another, in a group.
    Counter {
        to: Seat,
        offer: u16,
        give: Chips,
        get: Chips,
    },
    /// Ends the seat's turn to talk.
    Done,
    /// The sender says that a player is a liar. It may do so out of turn.
    Accuse {
        to: Seat,
        liar: Seat,
    },
    Mood {
        to: Seat,
        mood: Mood,
    },
    /// Sends chips in secret, in the transfer phase. They are listed by the seat that is to get them.
    Send {
        chips: Vec<Chips>,
    },
    /// Goes to a neighbouring square in the move phase, for a chip of its color.
    Step {
        square: Square,
    },
    /// Stays where it is in the move phase.
    Pass,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "NumberedOffer")]
pub struct Offer {
    /// Each pair's offers are counted from 1, since a count of all offers would tell of other pairs' talk.
    pub number: u16,
    pub by: Seat,
    pub to: Seat,
    pub give: Chips,
    pub get: Chips,
    pub is_counter: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Answer {
    Accepted,
    /// An offer is also rejected when time runs out.
    Rejected,
    Ignored,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    Talk { turn: Seat },
    Transfer,
    Move,
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Piece {
    pub square: Square,
    /// The piece has taken this many steps so far.
    pub steps: u16,
    /// The piece has passed this many times in a row.
    pub passes: u16,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "event", rename_all = "kebab-case")]
pub enum Event {
    /// A hand that the seat may not see is `None`.
    Dealt {
        seat: Seat,
        setup: Setup,
        pieces: Vec<Piece>,
        hands: Vec<Option<Chips>>,
    },
    /// A phase has begun, or the next seat's turn to talk. Rounds count from 1.
    Began {
        round: u16,
        phase: Phase,
        deadline: Option<Millis>,
    },
    Offered(Offer),
    Answered {
        offer: Offer,
        answer: Answer,
    },
    Accused {
        by: Seat,
        to: Seat,
        liar: Seat,
    },
    Emoted {
        by: Seat,
        to: Seat,
        mood: Mood,
    },
    /// The seat's own secret choice has been taken.
    Sealed,
    /// The phase was waiting for this seat when its time ran out.
    TimedOut {
        phase: Phase,
    },
    /// There is a receipt for each partner with whom the seat had a deal or traded chips.
    Delivered {
        receipts: Vec<Receipt>,
        hands: Vec<Option<Chips>>,
    },
    Moved {
        pieces: Vec<Piece>,
        hands: Vec<Option<Chips>>,
    },
}

impl Action {
    /// Returns the one seat that hears it, if it is talk.
    pub fn listener(&self) -> Option<Seat> {
        match *self {
            Self::Offer { to, .. }
            | Self::Accept { to, .. }
            | Self::Reject { to, .. }
            | Self::Ignore { to, .. }
            | Self::Counter { to, .. }
            | Self::Accuse { to, .. }
            | Self::Mood { to, .. } => Some(to),
            Self::Done | Self::Send { .. } | Self::Step { .. } | Self::Pass => None,
        }
    }
}

impl Piece {
    pub fn at(square: Square) -> Self {
        Self { square, steps: 0, passes: 0 }
    }

    pub(super) fn step(self, square: Square) -> Self {
        Self { square, steps: self.steps + 1, passes: 0 }
    }
}
