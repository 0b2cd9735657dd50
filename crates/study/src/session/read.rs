//! Readers for session and scenario files. Every error names its place.
//!
//! Unknown fields are ignored outside scenarios, so that a tool may add its own.

#[doc(hidden)]
pub use super::released::read::*;

use counteroffer_engine::{GameKind, with_game};
use counteroffer_log::{Recorded, json, read as records};
use serde_json::Value;

use super::stream::{self, Item};
use super::{FORMAT, Header, Session};
use crate::formats::packed;

/// Begins a whole session that is packed into one value.
pub const PACKED_LOG: &str = "counteroffer-log:";
/// The limit on an unpacked log from a survey, whose fields hold 150,000 bytes of it.
const MOST_UNPACKED: usize = 16 << 20;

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
    let (mut sessions, fault) = stream::items::<Result<Session, json::BadFile>>(text);
    if sessions.is_empty() {
        return Err(fault.unwrap_or(json::BadFile::Empty));
    }
    if sessions.len() > 1 {
        for (index, session) in sessions.iter_mut().enumerate() {
            if let Err(fault) = session {
                *fault = fault.clone().within(&format!("[{index}]"));
            }
        }
    }
    sessions.extend(fault.map(Err));
    Ok(sessions)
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
    let (items, fault) = stream::items::<Item>(text);
    if let Some(fault) = fault {
        return Err(fault);
    }
    for (index, item) in items.into_iter().enumerate() {
        let place = format!("scenario {}", index + 1);
        let found: Vec<G::Scenario> = if item.rest.get("format").is_some() {
            session(item)?.games.iter().filter_map(G::recover).map(|record| record.scenario.clone()).collect()
        } else {
            vec![json::typed(&item.rest).map_err(|fault| json::BadFile::field(&place, fault))?]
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
    let mut rest: Value = serde_json::from_str(text).map_err(json::syntax)?;
    let games = match rest.get_mut("games").map(Value::take) {
        Some(Value::Array(games)) => games.iter().enumerate().map(|(place, game)| stream::game(place, game)).collect(),
        _ => Err(stream::no_games()),
    };
    session(Item { rest, games })
}

/// A header on its own, as local storage keeps it.
pub fn header(text: &str) -> Result<Header, json::BadFile> {
    header_from(serde_json::from_str(text).map_err(json::syntax)?)
}

fn session(Item { rest, games }: Item) -> Result<Session, json::BadFile> {
    Ok(Session { header: header_from(rest)?, games: games? })
}

impl From<Item> for Result<Session, json::BadFile> {
    fn from(item: Item) -> Self {
        let mut session = session(item)?;
        if let Some(participation) = &mut session.header.study {
            participation.design = stream::without_spare_room(participation.design.take());
        }
        Ok(session)
    }
}

fn header_from(mut value: Value) -> Result<Header, json::BadFile> {
    // Tidying leaves the study's part alone. Of that, the study's own file must stay as it was hashed.
    if let Some(Value::Object(participation)) = value.get_mut("study") {
        for (_, field) in participation.iter_mut().filter(|(key, _)| *key != "design") {
            json::make_numbers_whole(field);
        }
    }
    FORMAT.read(value)
}
