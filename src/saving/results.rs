//! A player's results on this device, with one entry for each game. The game itself is in its session.

use counteroffer_driver::par;
use counteroffer_engine::{GameKind, Points};
use counteroffer_log::{Timestamp, json};
use serde::{Deserialize, Serialize};

use crate::platform::storage;

const PREFIX: &str = "counteroffer:result:";

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct GameResult {
    pub session: String,
    /// This is the game's place in its session, from 0.
    pub number: u32,
    /// It is today's deal of the day with this number.
    pub day: Option<u32>,
    /// It was played on a challenge from a friend, who gained so much.
    pub friends_gain: Option<Points>,
    /// It is another try, after a first that gained so much. It counts for nothing.
    pub first_gain: Option<Points>,
    /// It is a first game, whose aids come in one by one unless the player has asked for them all.
    pub holds_back_aids: Option<bool>,
    /// An entry that was made before its game has none until that ends.
    pub end: Option<End>,
    pub par: Option<Points>,
    pub bet: Option<BetResult>,
    /// The player was last at the reveal, so a reload returns there.
    pub is_at_reveal: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct End {
    pub at: Timestamp,
    pub game: GameKind,
    /// This is the id of the first opponent, as the player saw it.
    pub opponent: String,
    pub is_deal: bool,
    pub gain: Points,
    /// For each move before the last, this says whether it was the player's. Only today's deal keeps them.
    #[serde(default)]
    pub moves: Vec<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum BetResult {
    Skipped,
    Made { is_right: bool, is_on_a_lie: bool },
}

fn key(session: &str, number: u32) -> String {
    format!("{PREFIX}{session}:{number}")
}

fn read(text: &str) -> Option<GameResult> {
    json::typed(&serde_json::from_str(text).ok()?).ok()
}

impl GameResult {
    /// Gives what is stored of a game, or else an empty entry.
    pub fn of(session: &str, number: u32) -> Self {
        let stored = storage::get(&key(session, number)).and_then(|text| read(&text));
        Self { session: session.into(), number, ..stored.unwrap_or_default() }
    }

    pub fn save(&self) {
        storage::set(&key(&self.session, self.number), &serde_json::to_string(self).expect("a result is plain data"));
    }

    pub fn stars(&self) -> Option<u8> {
        Some(par::stars(self.end.as_ref()?.gain, self.par?))
    }
}

/// Gives every entry that can be read, the oldest first, and the count of those that cannot.
pub fn load_all() -> (Vec<GameResult>, usize) {
    let keys = storage::keys_under(PREFIX);
    let mut all = Vec::from_iter(keys.iter().filter_map(|key| read(&storage::get(key)?)));
    all.sort_by_key(|result| (result.end.as_ref().map(|end| end.at), result.number));
    let damaged = keys.len() - all.len();
    (all, damaged)
}

/// Gives the finished games that count, the oldest first.
pub fn counted() -> Vec<GameResult> {
    counted_among(&load_all().0)
}

pub fn counted_among(all: &[GameResult]) -> Vec<GameResult> {
    all.iter().filter(|result| result.end.is_some() && result.first_gain.is_none()).cloned().collect()
}

pub fn delete_all() {
    storage::remove(&Vec::from_iter(storage::keys_under(PREFIX)));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_result_of_version_1_opens_whole() {
        let text = include_str!("../../tests/fixtures/result-v1.json");
        let result = read(text).unwrap();
        assert_eq!(result.stars(), Some(3));
        assert_eq!(serde_json::json!(result), text.parse::<serde_json::Value>().unwrap());
    }
}
