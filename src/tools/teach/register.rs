//! The classes on this device, each with its results.

use counteroffer_classroom::Roll;
use counteroffer_log::Timestamp;
use serde::{Deserialize, Serialize};

use crate::platform::storage;

const PREFIX: &str = "counteroffer:class:";
const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Class {
    version: u32,
    /// Of its link.
    pub query: String,
    pub title: String,
    pub started: Timestamp,
    /// Where its students find Counteroffer.
    pub site: String,
    #[serde(flatten)]
    pub roll: Roll,
}

/// By the hash of the class's study.
pub fn key(hash: &str) -> String {
    format!("{PREFIX}{hash}")
}

impl Class {
    pub fn new(query: String, title: String, started: Timestamp, site: String) -> Self {
        Self { version: VERSION, query, title, started, site, roll: Roll::default() }
    }

    /// An entry that cannot be read is given as it is stored.
    pub fn load(key: &str) -> Option<Result<Self, String>> {
        let text = storage::get(key)?;
        Some(serde_json::from_str(&text).ok().filter(|class: &Self| class.version == VERSION).ok_or(text))
    }

    pub fn save(&self, key: &str) {
        storage::set(key, &serde_json::to_string(self).expect("a class is plain data"));
    }

    /// Each with its key, the newest first.
    pub fn all() -> Vec<(String, Self)> {
        let mut all = Vec::from_iter(
            storage::keys_under(PREFIX).into_iter().filter_map(|key| Some((key.clone(), Self::load(&key)?.ok()?))),
        );
        all.sort_by_key(|(_, class)| std::cmp::Reverse(class.started));
        all
    }
}
