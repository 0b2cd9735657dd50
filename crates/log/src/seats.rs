//! Who sits where.

use counteroffer_engine::Seat;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Occupant {
    /// A player keeps this number through a series, whichever seat it takes.
    pub player: u8,
    /// The id with its parameters, or `None` for a person.
    pub agent: Option<String>,
    /// What the person saw the agent called.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// The id of the agent whose face it wore, if a study gave it one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub face: Option<String>,
}

impl Occupant {
    /// `None` stands for a person.
    pub fn new(player: u8, agent: Option<String>) -> Self {
        Self { player, agent, name: None, face: None }
    }

    /// Seats the players in order around the table, with player 0 in `first`. `None` stands for a person.
    pub fn around_table(players: impl Iterator<Item = Option<String>>, first: Seat) -> Vec<Self> {
        let mut seats = Vec::from_iter((0..).zip(players).map(|(player, agent)| Self::new(player, agent)));
        seats.rotate_right(first.index());
        seats
    }
}

/// The seat of player 0 in each game of a series.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub enum SeatChoice {
    Fixed(Seat),
    /// The player is first in the first game, and moves one seat on in each.
    Alternate,
}

impl TryFrom<String> for SeatChoice {
    type Error = String;

    fn try_from(word: String) -> Result<Self, String> {
        let fixed = (0..).zip(["first", "second", "third", "fourth"]).find(|(_, name)| *name == word);
        fixed.map(|(seat, _)| Self::Fixed(Seat(seat))).or((word == "alternate").then_some(Self::Alternate)).ok_or(word)
    }
}

impl SeatChoice {
    pub fn in_game(self, game: u32, seats: usize) -> Seat {
        match self {
            Self::Fixed(seat) => seat,
            Self::Alternate => Seat((game as usize % seats) as u8),
        }
    }
}
