//! What is on a player's screen. It holds nothing of a later screen, and no secret of another seat.

use std::collections::BTreeMap;

use counteroffer_driver::Allowed;
use counteroffer_engine::{Ending, GameKind, Points, Seat};
use counteroffer_log::Occupant;
use counteroffer_study::design::{ExitReason, Fallback, Question, StepType};
use counteroffer_study::markdown::Node;
use counteroffer_study::participation::{Answer, Draft};
use serde::{Deserialize, Serialize};
use serde_json::Value;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Screen {
    /// A page draws anew only when this changes.
    pub id: String,
    /// These are the study's words, under the condition in force.
    pub wording: BTreeMap<String, String>,
    /// The step's place from 0, and the count of steps.
    pub progress: Option<[usize; 2]>,
    pub may_withdraw: bool,
    pub page: Page,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Page {
    TooNarrow,
    Consent {
        text: Vec<Node>,
        /// What the person types may go on to these services.
        text_goes_to: Vec<String>,
    },
    Reading {
        step_type: StepType,
        /// The last is this step's text. A Back button reaches the others.
        pages: Vec<Vec<Node>>,
        company: Vec<Company>,
    },
    Questions(Questions),
    /// The person waits for partners. Among friends that wait has no end.
    Waiting {
        then: Option<Fallback>,
    },
    Dealing,
    Playing {
        game: Seated,
        /// These are the notices of the series' earlier games.
        earlier: Value,
    },
    Over {
        game: Seated,
        result: GameResult,
    },
    /// Among friends, an agent has taken the person's seat.
    Replaced,
    Removed {
        is_banned: bool,
    },
    Ended(Ended),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Questions {
    pub step_type: StepType,
    /// They follow the step's game with this number, from 0, of so many.
    pub game: Option<[u32; 2]>,
    pub text: Vec<Node>,
    /// A check shows the instructions again.
    pub instructions: Vec<Vec<Node>>,
    pub is_retry: bool,
    /// No right answer is in them.
    pub questions: Vec<Question>,
    pub drafts: BTreeMap<String, Draft>,
    /// These earlier answers decide which questions are shown.
    pub earlier: Vec<Answer>,
}

/// One game, as one seat meets it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Seated {
    pub kind: GameKind,
    /// Friends play in no step.
    pub step_type: Option<StepType>,
    /// The game's number counts from 0.
    pub number: u32,
    pub count: Option<u32>,
    pub seat: Seat,
    /// These are the players as they are shown. Another person's agent is `remote`.
    pub seats: Vec<Occupant>,
    /// These players were hidden in this game.
    pub mystery_players: Vec<u8>,
    pub allowed: Allowed,
    pub answers: BTreeMap<String, String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameResult {
    pub ending: Ending,
    /// This is the person's own score, with so many of its last digits after the point.
    pub score: Points,
    pub decimals: u8,
    /// These are the records of the series so far. There are none unless the reveal is shown.
    pub records: Vec<Value>,
    pub has_more_games: bool,
}

/// What a reveal shows besides the record.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Review {
    /// Each of our agents' players comes with what it thought after each event.
    pub thoughts: Vec<(u8, Value)>,
    pub was_coach_asked: bool,
    /// This is the costliest move, or null if the coach found none.
    pub regret: Value,
}

/// Who the others in one game really were.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Company {
    pub people: u8,
    pub agents: u8,
    /// So many people left during the game, and an agent played on for each.
    pub replaced: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ended {
    pub reason: ExitReason,
    /// These are the finish step's text, or the debriefs that are owed.
    pub texts: Vec<Vec<Node>>,
    pub company: Vec<Company>,
    /// The bonus is a currency and an amount.
    pub bonus: Option<[String; 2]>,
    pub paid_game: Option<usize>,
    pub completion_code: Option<String>,
    pub return_address: Option<String>,
    /// A lesson against agents has one, which its class's page takes too.
    pub result_code: Option<String>,
}
