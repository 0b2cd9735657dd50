//! What a record adds when its game was played on a host, where each person is at a device of their own.

use counteroffer_engine::{Millis, Seat};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Hosted {
    /// Everyone who shared the series has this name in their copy of it.
    pub group: String,
    /// This is the seat of the person whose copy it is. The record's `answers` are that person's alone.
    pub own: Option<Seat>,
    /// These were typed to the whole group.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub lines: Vec<Line>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub takeovers: Vec<Takeover>,
}

/// Free text from one seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line {
    pub at: Millis,
    pub seat: Seat,
    pub text: String,
}

/// An agent took the seat of a player who had left.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Takeover {
    pub seat: Seat,
    /// The count of actions that came before the agent's first.
    pub after: usize,
    pub agent: String,
}

impl Hosted {
    pub fn takeover_of(&self, seat: Seat) -> Option<&Takeover> {
        self.takeovers.iter().find(|takeover| takeover.seat == seat)
    }
}
