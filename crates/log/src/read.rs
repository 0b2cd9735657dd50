//! Reads and checks the record of one game.

use counteroffer_engine::{BadScenario, GameKind, Referee, Seating, with_game};
use serde_json::Value;

use crate::json::{BadFile, syntax, typed};
use crate::{AnyRecord, Recorded};

/// Reads the record of one kind of game.
pub type RecordReader = fn(&Value) -> Result<AnyRecord, BadFile>;

pub fn record_of<G: Recorded>(value: &Value) -> Result<AnyRecord, BadFile> {
    match value["rules"].as_u64().and_then(|rules| u16::try_from(rules).ok()) {
        Some(rules) if rules < G::RULES => {
            let mut upgraded = value.clone();
            G::upgrade(rules, &mut upgraded);
            typed(&upgraded).map(G::erase)
        }
        _ => typed(value).map(G::erase),
    }
}

pub fn any_game(kind: GameKind) -> Option<RecordReader> {
    Some(with_game!(kind, G => record_of::<G>))
}

/// A game on its own, as local storage keeps it. A page has readers only for the games that it has loaded.
pub fn record(text: &str, readers: impl Fn(GameKind) -> Option<RecordReader>) -> Result<AnyRecord, BadFile> {
    record_from(&serde_json::from_str(text).map_err(syntax)?, readers)
}

pub fn record_from(value: &Value, readers: impl Fn(GameKind) -> Option<RecordReader>) -> Result<AnyRecord, BadFile> {
    let id = value["game"].as_str().ok_or_else(|| BadFile::field("game", "must name the game"))?;
    let kind: GameKind = id.parse().map_err(|cause: String| BadFile::field("game", cause))?;
    readers(kind).ok_or_else(|| BadFile::field("game", format!("{kind} is not one of this session's games")))?(value)
}

pub fn check_scenario<G: Recorded>(scenario: &G::Scenario) -> Result<(), BadScenario> {
    Referee::<G>::start(scenario.clone(), &Seating::in_order(G::seat_count(scenario), 0)).map(drop)
}
