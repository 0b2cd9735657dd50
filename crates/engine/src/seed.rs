//! Seeds, and the separate streams of chance that come from one.

use std::fmt;
use std::str::FromStr;

use rand::SeedableRng;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Seat;

/// The algorithm is fixed, because a shared link must deal the same board on every device for good.
pub type Rng = rand_chacha::ChaCha8Rng;

/// A file holds a seed as a string, since JavaScript and R round integers above 2^53.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(into = "String", try_from = "String")]
pub struct Seed(pub u64);

/// A stream names what chance is needed for. No stream's draws affect another's.
#[derive(Clone, Copy, Debug)]
pub enum Stream {
    Deal {
        game: u32,
    },
    /// `moves` is [`crate::Referee::moves`], so a reload or a remark does not change the draw.
    Decision {
        game: u32,
        seat: Seat,
        moves: u32,
    },
    /// This stream draws whom the player faces.
    Assignment,
    /// This stream gives the seed of the games that precede scoring.
    WarmUp,
    /// This stream gives the seed of one step of a study.
    Step {
        visit: u32,
    },
    /// This stream draws what a simulated participant does.
    Participant {
        number: u32,
    },
    /// This stream draws who sits where, in a match whose seats are drawn.
    Seats {
        game: u32,
    },
    /// This stream draws a secret that an agent keeps for one game.
    Secret {
        game: u32,
    },
    /// This stream gives the seed of one series of an experiment. Series that share their scenarios have no cell.
    Run {
        repetition: u32,
        cell: Option<u32>,
    },
    /// This stream shuffles one question of a study. `game` counts from 1, and is 0 for a question that follows none.
    Order {
        visit: u32,
        game: u32,
        question: u32,
    },
    /// This stream draws the one game that a bonus pays.
    PaidGame,
}

impl Seed {
    pub fn rng(self, stream: Stream) -> Rng {
        let words: [u32; 4] = match stream {
            Stream::Deal { game } => [1, game, 0, 0],
            Stream::Decision { game, seat, moves } => [2, game, seat.0.into(), moves],
            Stream::Assignment => [3, 0, 0, 0],
            Stream::WarmUp => [4, 0, 0, 0],
            Stream::Step { visit } => [5, visit, 0, 0],
            Stream::Participant { number } => [6, number, 0, 0],
            Stream::Seats { game } => [7, game, 0, 0],
            Stream::Run { repetition, cell } => [8, repetition, cell.map_or(0, |cell| cell + 1), 0],
            Stream::Secret { game } => [9, game, 0, 0],
            Stream::Order { visit, game, question } => [10, visit, game, question],
            Stream::PaidGame => [11, 0, 0, 0],
        };
        let mut key = [0; 32];
        key[..8].copy_from_slice(&self.0.to_le_bytes());
        for (bytes, word) in key[8..].chunks_exact_mut(4).zip(words) {
            bytes.copy_from_slice(&word.to_le_bytes());
        }
        Rng::from_seed(key)
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Seed {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        text.parse().map(Self).map_err(|_| format!("a seed is a whole number from 0 to {}, not \"{text}\"", u64::MAX))
    }
}

crate::as_text!(Seed);
