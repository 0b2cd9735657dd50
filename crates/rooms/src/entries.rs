//! How a room is stored: as JSON texts, each under a key. An action adds one small entry, whatever came before it.

use std::collections::BTreeMap;
use std::fmt;

use counteroffer_log::json;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

/// A change to a room's entries. Those of one [`crate::Room::take_writes`] must be made together or not at all.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Write {
    Put {
        key: String,
        json: String,
    },
    /// Deletes every entry whose key begins so.
    DeleteUnder(String),
    /// A person's data has been deleted, so no copy of it may stay in the file or in its journal.
    Erase,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Key {
    Source,
    Controls,
    Member(u32),
    /// This is the number of a member's latest request, with their latest refusal.
    Taken(u32),
    /// This is a member's own copy of the game at a place in their session.
    Played(u32, usize),
    Group(u32),
    /// This is the record of a group's game, without its actions.
    Game(u32, u32),
    Action(u32, u32, usize),
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Source => f.write_str("source"),
            Self::Controls => f.write_str("controls"),
            Self::Member(member) => write!(f, "member/{member}"),
            Self::Taken(member) => write!(f, "taken/{member}"),
            Self::Played(member, place) => write!(f, "played/{member}/{place}"),
            Self::Group(group) => write!(f, "group/{group}"),
            Self::Game(group, game) => write!(f, "series/{group}/{game}"),
            Self::Action(group, game, place) => write!(f, "series/{group}/{game}/{place}"),
        }
    }
}

impl Write {
    pub(crate) fn put(key: Key, value: &impl Serialize) -> Self {
        Self::Put { key: key.to_string(), json: serde_json::to_string(value).expect("a room is plain data") }
    }

    pub(crate) fn delete_played(member: u32) -> Self {
        Self::DeleteUnder(format!("played/{member}/"))
    }

    pub(crate) fn delete_series(group: u32) -> Self {
        Self::DeleteUnder(format!("series/{group}/"))
    }
}

/// A room's entries, as they are read back. Each error begins with the key at fault.
pub(crate) struct Entries(pub BTreeMap<String, String>);

impl Entries {
    pub fn value(&self, key: Key) -> Result<Option<Value>, String> {
        let parsed = self.0.get(&key.to_string()).map(|text| serde_json::from_str(text));
        parsed.transpose().map_err(|fault| format!("{key}: {fault}"))
    }

    pub fn read<T: DeserializeOwned>(&self, key: Key) -> Result<Option<T>, String> {
        self.value(key)?.map(|value| json::typed(&value).map_err(|fault| format!("{key}: {fault}"))).transpose()
    }

    /// Reads the entries that are numbered from 0.
    pub fn list<T: DeserializeOwned>(&self, key: impl Fn(usize) -> Key) -> Result<Vec<T>, String> {
        (0..).map_while(|place| self.read(key(place)).transpose()).collect()
    }
}
