//! How far the player has come in the story. Its games are in their sessions.

use counteroffer_engine::Points;
use counteroffer_log::json;
use serde::{Deserialize, Serialize};

use super::results::BetResult;
use crate::platform::storage;

const KEY: &str = "counteroffer:story";
pub const SCENES: usize = 7;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// Each scene that has been left behind has an entry, in order.
    pub done: Vec<Conduct>,
    /// This is the session of the present scene, once its game has begun.
    pub session: Option<String>,
    /// This is the bet of the present scene.
    pub bet: Option<BetResult>,
}

/// What the player did in one scene.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Conduct {
    pub is_deal: bool,
    pub gain: Points,
    pub partners_gain: Points,
    pub joint_percent: Option<Points>,
    pub has_promised: bool,
    pub has_deceived: bool,
    pub has_won_bet: Option<bool>,
}

/// Counts the scenes that have been left behind. Damaged progress counts as none.
pub fn scenes_done() -> usize {
    Progress::load().map_or(0, |progress| progress.done.len())
}

impl Progress {
    fn read(text: &str) -> Result<Self, String> {
        let value = serde_json::from_str(text).map_err(|fault| format!("{KEY}: {fault}"))?;
        json::typed(&value).map_err(|fault| format!("{KEY}: {fault}"))
    }

    pub fn load() -> Result<Self, String> {
        storage::get(KEY).map_or_else(|| Ok(Self::default()), |text| Self::read(&text))
    }

    pub fn save(&self) {
        storage::set(KEY, &serde_json::to_string(self).expect("progress is plain data"));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn progress_of_version_1_opens_whole() {
        let text = include_str!("../../tests/fixtures/story-v1.json");
        assert_eq!(serde_json::json!(Progress::read(text).unwrap()), text.parse::<serde_json::Value>().unwrap());
    }
}
