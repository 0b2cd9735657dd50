//! What a player's page asks of a host, and how it is kept up to date.

use counteroffer_engine::{GameKind, Millis};
use counteroffer_study::design::{PageLanguage, Picture, Reader};
use counteroffer_study::participation::{Draft, EventKind};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::screen::Screen;

/// A token has at least 128 bits, as hexadecimal digits.
pub const TOKEN_LENGTHS: std::ops::RangeInclusive<usize> = 32..=128;

/// The body of `POST api/invitations`, which opens a game among friends. The reply is an [`crate::organizer::Opened`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invitation {
    pub game: String,
    /// This is the query of a play link.
    pub query: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Join {
    pub room: String,
    /// The page draws it, so a join that is sent twice counts once.
    pub token: String,
    /// Another tab of the same browser has joined with this.
    pub earlier_token: Option<String>,
    /// This is what the person typed, when they were asked for an id or a nickname.
    pub id: Option<String>,
    /// The person says that they joined under this nickname before.
    pub is_returning: bool,
    /// These are the parameters of the link.
    pub parameters: Vec<(String, String)>,
    pub window: Option<[u32; 2]>,
    pub is_browser_too_old: bool,
    pub reader: Reader,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ask {
    /// A person's requests count up from 1. One that is not above [`Status::taken`] is a repeat.
    pub number: u64,
    /// This is the [`Screen::id`] that the person saw. A request from an earlier screen changes nothing.
    pub screen: String,
    pub request: Request,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Request {
    Act {
        action: Value,
        #[serde(default)]
        by_shortcut: bool,
        /// A move that was held up has [`SeatView::heard`] here, and is refused if the seat has heard more since.
        #[serde(default)]
        heard: Option<usize>,
    },
    /// Types a line to the group.
    Say(String),
    /// Answers a question that the game's own screens ask.
    Answer {
        question: String,
        answer: String,
    },
    Hint,
    Draft {
        question: String,
        draft: Draft,
    },
    /// Goes on from this screen: agrees, submits the drafts, asks for the next game, or comes back after removal.
    Continue,
    /// Refuses consent, or says that the window can be no wider.
    Decline,
    Withdraw,
    Note(EventKind),
    Resized([u32; 2]),
    /// Among friends, gives an agent the seat of a player who has left.
    SeatAgent {
        player: u8,
    },
}

/// A part that is `None` is as it was. The first update of a connection has all that there is.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Update {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub welcome: Option<Box<Welcome>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub screen: Option<Box<Screen>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub view: Option<SeatView>,
    /// These are the latest lines that the group has typed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lines: Option<Vec<TypedLine>>,
    pub status: Status,
    /// The host's own clock, in milliseconds. The times in the status are by it.
    pub host_time: u64,
}

impl Update {
    /// Takes in an earlier update that has not been sent. So a slow client is owed one message at most.
    pub fn after(self, earlier: Self) -> Self {
        Self {
            welcome: self.welcome.or(earlier.welcome),
            view: self.view.or(earlier.view.filter(|_| self.screen.is_none())),
            screen: self.screen.or(earlier.screen),
            lines: self.lines.or(earlier.lines),
            ..self
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum RoomKind {
    Friends,
    Class,
    Study,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Welcome {
    pub kind: RoomKind,
    /// Among friends, this is the game's id.
    pub title: String,
    /// Each of a game's friends reads their own language, and has none here.
    pub language: Option<PageLanguage>,
    /// A page downloads these ahead.
    pub games: Vec<GameKind>,
    /// These are the study's pictures that are worn as faces.
    pub pictures: Vec<Picture>,
    /// The link carries the person's id, so nobody else will come by it.
    pub is_own_link: bool,
    /// Among friends, the game was opened by this play link's query.
    pub query: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SeatView {
    /// The count of the notices that the seat has had in this game.
    pub heard: usize,
    pub view: Value,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TypedLine {
    pub player: u8,
    pub text: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Status {
    /// The requests up to this number are on the host's disk, or have been refused.
    pub taken: u64,
    /// This is the latest refusal, with its request's number.
    pub refused: Option<(u64, Refused)>,
    pub is_paused: bool,
    /// This is the organizer's latest message, with its number.
    pub announcement: Option<(u32, String)>,
    pub clock: Option<Clock>,
    pub partners: Vec<Presence>,
    pub may_type: bool,
    /// So many people have yet to come.
    pub missing: usize,
    /// The wait for partners ends at this time. It has none while it is up to the organizer.
    pub wait_ends: Option<u64>,
    /// The person loses their seat at this time, unless they move.
    pub idle_ends: Option<u64>,
    /// The person has asked for the next game.
    pub is_ready: bool,
    /// This is the coach's advice, with the number of the request for it.
    pub hint: Option<(u64, Value)>,
    /// At a reveal, this is a [`crate::screen::Review`].
    pub review: Option<Value>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Clock {
    Standing(Millis),
    /// Game time is 0 at this time of the host's.
    RunningFrom(i64),
}

impl Clock {
    pub fn game_time(self, host_time: u64) -> Millis {
        match self {
            Self::Standing(time) => time,
            Self::RunningFrom(start) => host_time.saturating_add_signed(-start),
        }
    }
}

/// Another person or a connected agent, as the group sees them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Presence {
    pub player: u8,
    pub state: PresenceState,
    /// Their seat is given up at this time. Among friends, it may be given to an agent from then on.
    pub seat_kept_until: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PresenceState {
    Here,
    /// They have asked for the next game.
    Ready,
    Offline,
    Left,
    /// An agent has their seat.
    Replaced,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Refused {
    /// The offer or the screen that the request answered is gone.
    Stale,
    Paused,
    TypingIsOff,
    /// A player may type this many lines in one game.
    TooManyLines(usize),
    /// A player may make this many remarks in one game.
    TooManyRemarks(usize),
    /// The rules or the study forbid it, and no screen offers it. The cause is in English.
    Forbidden(String),
}
