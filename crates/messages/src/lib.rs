//! What a host and its pages and connected agents say to each other. Each message is one JSON text on a WebSocket.
//!
//! A client opens with one of the first four kinds of [`ToHost`]. What comes back is a [`FromHost`] of
//! [`player::Update`], of [`organizer::Monitor`] or of [`program::ToProgram`].

pub mod organizer;
pub mod player;
pub mod program;
mod room_code;
pub mod screen;

pub use room_code::RoomCode;
use serde::{Deserialize, Serialize};

/// The path of the WebSocket, from the site's folder.
pub const SOCKET_PATH: &str = "socket";
/// A host puts a `meta` element of this name into the page that it serves.
pub const PAGE_MARKER: &str = "counteroffer-host";
/// The limit on a message to a host. The longest answer to a question fits twice.
pub const MOST_MESSAGE_BYTES: usize = 64 * 1024;
/// A host asks for a sign of life this often.
pub const PING_MS: u64 = 3_000;
/// Either end takes a connection for lost after this long without a message.
pub const SILENCE_MS: u64 = 10_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ToHost {
    Join(player::Join),
    /// Returns to the place that a token already holds.
    Resume {
        room: String,
        token: String,
    },
    Organize {
        room: String,
        key: String,
    },
    Connect {
        name: String,
        key: String,
    },
    Ask(player::Ask),
    Command(organizer::Command),
    Answer(program::Answer),
    Pong,
}

impl ToHost {
    /// A socket's message is untrusted. The error says what is wrong with it.
    pub fn read(text: &str) -> Result<Self, String> {
        if text.len() > MOST_MESSAGE_BYTES {
            return Err(too_long());
        }
        // The cause may quote the message, which could be as long as the limit.
        serde_json::from_str(text).map_err(|fault| fault.to_string().chars().take(300).collect())
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a message is plain data")
    }
}

pub fn too_long() -> String {
    format!("it is longer than the limit of {} KiB", MOST_MESSAGE_BYTES / 1024)
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum FromHost<T> {
    News(T),
    /// The client answers with [`ToHost::Pong`].
    Ping,
    /// The host cannot write to its disk. It acknowledges nothing until it sends news again.
    CannotSave,
    /// The host closes the connection after this.
    Goodbye(Goodbye),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Goodbye {
    NoSuchRoom,
    WrongToken,
    WrongKey,
    /// Join again, with an id or a nickname.
    NeedsId {
        language: counteroffer_study::design::PageLanguage,
        title: String,
        is_nickname: bool,
    },
    /// Somebody has joined under this nickname. If they are offline, join again to say that it is the same person.
    NicknameTaken {
        is_offline: bool,
    },
    Full,
    /// The room takes no newcomers.
    Closed,
    Banned,
    /// The same person, or the same program's name, has connected from elsewhere.
    Elsewhere,
    BadMessage(String),
    TooFast,
    /// The host is at one of its limits, and may have room later.
    Busy,
    /// What the host has stored of the room cannot be read.
    Damaged(String),
}
