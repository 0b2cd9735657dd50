//! Readers for session and scenario files. Every error names its place.
//!
//! Unknown fields are ignored outside scenarios, so that a tool may add its own.

#[doc(hidden)]
pub use super::released::read::*;

use counteroffer_engine::{GameKind, with_game};
use counteroffer_log::{Recorded, json, read as records};
use serde_json::Value;

use super::{FORMAT, Header, Session};
use crate::formats::packed;

/// Begins a whole session that is packed into one value.
pub const PACKED_LOG: &str = "counteroffer-log:";
/// The limit on an unpacked log from a survey's field, which holds 15,000 bytes.
const MOST_UNPACKED: usize = 4 << 20;

/// One session, a list of them, or one after another. A bad one does not spoil the others.
pub fn sessions(text: &str) -> Result<Vec<Result<Session, json::BadFile>>, json::BadFile> {
    if text.starts_with("session,") {
        return Err(json::BadFile::Table);
    }
    if let Some(log) = text.trim_start().strip_prefix(PACKED_LOG) {
        let unpacked = packed::unpack(log, MOST_UNPACKED)
            .map_err(|fault| json::BadFile::field("", format!("is a packed log that {fault}")))?;
        return Ok(vec![own_session(&unpacked)]);
    }
    let (values, fault) = match json::items_to_a_fault(text) {
        (values, fault) if values.is_empty() => return Err(fault.unwrap_or(json::BadFile::Empty)),
        some => some,
    };
    let several = values.len() > 1;
    let read = |(index, value)| {
        session(value).map_err(|fault| if several { fault.within(&format!("[{index}]")) } else { fault })
    };
    Ok(values.into_iter().enumerate().map(read).chain(fault.map(Err)).collect())
}

/// Reads [`sessions`], and gives a fault of the whole file as the one item.
pub fn each_session(text: &str) -> Vec<Result<Session, String>> {
    let all = sessions(text).unwrap_or_else(|fault| vec![Err(fault)]);
    all.into_iter().map(|session| session.map_err(|fault| fault.to_string())).collect()
}

/// Scenarios, alone, in a list or one after another, or those of a session's games.
pub fn scenarios<G: Recorded>(text: &str) -> Result<Vec<G::Scenario>, json::BadFile> {
    let is_json = text.trim_start().starts_with(['{', '[']);
    if !is_json && let Some(scenarios) = G::read_other_form(text) {
        return scenarios.map_err(|cause| json::BadFile::field("", cause));
    }
    let mut scenarios = Vec::new();
    for (index, value) in json::items(text)?.into_iter().enumerate() {
        let place = format!("scenario {}", index + 1);
        let found: Vec<G::Scenario> = if value.get("format").is_some() {
            session(value)?.games.iter().filter_map(G::recover).map(|record| record.scenario.clone()).collect()
        } else {
            vec![json::typed(&value).map_err(|fault| json::BadFile::field(&place, fault))?]
        };
        for scenario in found {
            records::check_scenario::<G>(&scenario).map_err(|fault| json::BadFile::field(&place, fault))?;
            scenarios.push(scenario);
        }
    }
    if scenarios.is_empty() { Err(json::BadFile::Empty) } else { Ok(scenarios) }
}

/// Reads [`scenarios`] as JSON, for an experiment to hold.
pub fn scenario_values(game: GameKind, text: &str) -> Result<Vec<Value>, json::BadFile> {
    with_game!(game, G => Ok(scenarios::<G>(text)?.iter().filter_map(|scenario| serde_json::to_value(scenario).ok()).collect()))
}

/// Reads one small session, exactly as we wrote it. A participant's page uses this, and so lacks the general reader.
pub fn own_session(text: &str) -> Result<Session, json::BadFile> {
    session(serde_json::from_str(text).map_err(json::syntax)?)
}

/// A header on its own, as local storage keeps it.
pub fn header(text: &str) -> Result<Header, json::BadFile> {
    header_from(serde_json::from_str(text).map_err(json::syntax)?)
}

fn session(mut value: Value) -> Result<Session, json::BadFile> {
    let games = value.get_mut("games").map(Value::take);
    let header = header_from(value)?;
    let Some(Value::Array(games)) = games else {
        return Err(json::BadFile::field("games", "must be a list"));
    };
    let read = |(index, game)| {
        records::record_from(&game, records::any_game).map_err(|fault| fault.within(&format!("games[{index}]")))
    };
    Ok(Session { header, games: games.into_iter().enumerate().map(read).collect::<Result<_, _>>()? })
}

fn header_from(value: Value) -> Result<Header, json::BadFile> {
    FORMAT.read(value)
}
