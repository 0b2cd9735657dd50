//! The classes on this device, each with its results.

use counteroffer_classroom::ClassResults;
use counteroffer_log::{Format, Timestamp};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::platform::storage;

const PREFIX: &str = "counteroffer:class:";
const FORMAT: Format = Format { name: "counteroffer-class", upgrades: &[] };

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedClass {
    version: u64,
    /// This is the query of the class's link.
    pub query: String,
    pub title: String,
    pub started: Timestamp,
    /// The students find Counteroffer at this address.
    pub site: String,
    #[serde(flatten)]
    pub results: ClassResults,
}

/// A class is stored under the hash of its study.
pub fn key(hash: &str) -> String {
    format!("{PREFIX}{hash}")
}

impl SavedClass {
    pub fn new(query: String, title: String, started: Timestamp, site: String) -> Self {
        Self { version: FORMAT.version(), query, title, started, site, results: ClassResults::default() }
    }

    /// An entry that cannot be read is given as it is stored.
    pub fn load(key: &str) -> Option<Result<Self, String>> {
        let text = storage::get(key)?;
        Some(Self::read(&text).ok_or(text))
    }

    fn read(text: &str) -> Option<Self> {
        let mut stored: Value = serde_json::from_str(text).ok()?;
        // An entry states only its version, since its key says what it is.
        stored.as_object_mut()?.insert("format".into(), FORMAT.name.into());
        FORMAT.read(stored).ok()
    }

    pub fn save(&self, key: &str) {
        storage::set(key, &serde_json::to_string(self).expect("a class is plain data"));
    }

    /// Lists the classes with their keys, the newest first.
    pub fn all() -> Vec<(String, Self)> {
        let mut all = Vec::from_iter(
            storage::keys_under(PREFIX).into_iter().filter_map(|key| Some((key.clone(), Self::load(&key)?.ok()?))),
        );
        all.sort_by_key(|(_, class)| std::cmp::Reverse(class.started));
        all
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_class_of_version_1_opens_and_a_newer_one_does_not() {
        let code = include_str!("../../../tests/fixtures/result-code-v1.txt");
        let mut stored = json!({
            "version": 1,
            "query": "class=liar-k3f9",
            "title": "Liar",
            "started": "2026-01-02T03:04:05.006Z",
            "site": "https://example.org/",
            "codes": [code],
            "rejects": [{ "source": "Kim", "cause": "has a damaged code" }],
        });
        let class = SavedClass::read(&stored.to_string()).unwrap();
        assert_eq!(class.query, "class=liar-k3f9");
        assert_eq!([class.results.slips.len(), class.results.rejects.len()], [1, 1]);
        assert_eq!(SavedClass::read(&json!(class).to_string()), Some(class));

        stored["version"] = (FORMAT.version() + 1).into();
        assert_eq!(SavedClass::read(&stored.to_string()), None);
        assert_eq!(SavedClass::read("[]"), None);
    }
}
