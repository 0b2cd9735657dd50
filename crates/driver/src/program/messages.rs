//! The protocol's messages. The field reference and the Python types are generated from these and their comments.

use counteroffer_engine::{Millis, Outcome, Seat};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A program reads one of these on each line.
#[derive(Serialize, JsonSchema)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[schemars(rename = "Message")]
pub enum Message<Event, View, Aids> {
    /// This begins a series.
    Hello {
        /// This is the version of the protocol, which is 1.
        protocol: u32,
        /// This is the game's id, such as `hidden-goals`.
        game: String,
        text_consent: TextConsent,
    },
    /// This begins each game.
    Seated {
        seat: Seat,
        /// This holds the player in each seat. A player keeps its number through a series.
        players: Vec<u8>,
        /// Games are counted from 0.
        game: u32,
        /// The series has this many games, if its length is disclosed.
        games: Option<u32>,
    },
    /// This comes whenever the seat is told something, its own moves included.
    Event {
        /// This is game time, in milliseconds.
        at: Millis,
        event: Event,
    },
    /// On a host, another seat has typed a line.
    Text { at: Millis, seat: Seat, text: String },
    /// This asks for one reply. It comes after new events, also when it is not this seat's turn.
    Decide {
        /// This is game time, in milliseconds.
        now: Millis,
        /// The game is waiting for a move of this seat. In Multi-Issue, which has no turns, it is always true.
        awaited: bool,
        /// A program that seeds its chance with this repeats its games.
        seed: u32,
        /// This is all that the seat knows.
        view: View,
        /// This is what a person's screen works out from the view.
        aids: Aids,
    },
    /// This follows the last event of each game. Its lists are by seat.
    Result(Outcome),
}

/// This says whether people have agreed that what they type may go on to another service, such as a language model.
/// With `given`, a study's consent names one. With `not-given`, it names none, so their text must go no further. With
/// `not-asked` there is no consent step, so a program that passes text on should tell them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum TextConsent {
    Given,
    NotGiven,
    #[default]
    NotAsked,
}

/// A program writes this in answer to each `decide`.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "Reply")]
pub struct Reply<Action> {
    /// They are taken in order. There must be a move among them if the seat is awaited, except in Multi-Issue.
    pub actions: Vec<Action>,
    /// This asks for another `decide` at that game time, if nothing happens before.
    #[serde(default)]
    pub wake_at: Option<Millis>,
    /// On a host, this is typed to the group. It has up to 500 characters. A match ignores it.
    #[serde(default)]
    pub text: Option<String>,
    /// These go into the game's record, and no seat is told of them. There may be 10, of 500 characters each.
    #[serde(default)]
    pub notes: Vec<String>,
}
