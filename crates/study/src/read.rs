//! Readers for session and scenario files. Every error names its place.
//!
//! Unknown fields are ignored outside scenarios, so that a tool may add its own.

use counteroffer_engine::{BadScenario, GameKind, Referee, Seating, with_game};
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::handover::PACKED_LOG;
use crate::session::{FORMAT, VERSION};
pub use crate::typed::typed;
use crate::{AnyRecord, Header, Recorded, Session, packed};

/// Of a log from a survey's field, which holds 15,000 bytes.
const MOST_UNPACKED: usize = 4 << 20;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadFile {
    #[error("holds nothing to read")]
    Empty,
    #[error("is cut short: it ends at line {0}, in the middle of a value")]
    CutShort(usize),
    #[error("is not valid JSON: {0}")]
    Syntax(String),
    #[error("is a CSV table, which cannot be read back; use the JSON download")]
    Table,
    #[error("is not a Counteroffer {}: its \"format\" must be \"{format}\"", format.trim_start_matches("counteroffer-"))]
    OtherFormat { format: &'static str },
    #[error("has format version {found}, and this Counteroffer reads up to version {known}; use a newer one")]
    Newer { found: u64, known: u64 },
    #[error("{place}{}{cause}", if place.is_empty() { "" } else { ": " })]
    Field { place: String, cause: String },
}

impl BadFile {
    fn field(place: impl Into<String>, cause: impl ToString) -> Self {
        Self::Field { place: place.into(), cause: cause.to_string() }
    }

    fn within(self, outer: &str) -> Self {
        match self {
            Self::Field { place, cause } if place.is_empty() => Self::field(outer, cause),
            Self::Field { place, cause } => Self::field(format!("{outer}.{place}"), cause),
            other => Self::field(outer, other),
        }
    }
}

/// One session, a list of them, or one after another. A bad one does not spoil the others.
pub fn sessions(text: &str) -> Result<Vec<Result<Session, BadFile>>, BadFile> {
    if text.starts_with("session,") {
        return Err(BadFile::Table);
    }
    if let Some(log) = text.trim_start().strip_prefix(PACKED_LOG) {
        let unpacked = packed::unpack(log, MOST_UNPACKED)
            .map_err(|fault| BadFile::field("", format!("is a packed log that {fault}")))?;
        return Ok(vec![serde_json::from_str(&unpacked).map_err(syntax).and_then(session)]);
    }
    let (values, fault) = match items_to_a_fault(text) {
        (values, fault) if values.is_empty() => return Err(fault.unwrap_or(BadFile::Empty)),
        some => some,
    };
    let several = values.len() > 1;
    let read = |(index, value)| {
        session(value).map_err(|fault| if several { fault.within(&format!("[{index}]")) } else { fault })
    };
    Ok(values.into_iter().enumerate().map(read).chain(fault.map(Err)).collect())
}

/// The same, with a fault of the whole file as the one item.
pub fn each_session(text: &str) -> Vec<Result<Session, String>> {
    let all = sessions(text).unwrap_or_else(|fault| vec![Err(fault)]);
    all.into_iter().map(|session| session.map_err(|fault| fault.to_string())).collect()
}

/// A file of one object, in one of our other formats.
pub fn document<T: DeserializeOwned>(text: &str, format: &'static str, version: u64) -> Result<T, BadFile> {
    match <[Value; 1]>::try_from(items(text)?) {
        Ok([value]) => versioned(value, format, version),
        Err(values) => Err(BadFile::field("", format!("holds {} values, and must hold one", values.len()))),
    }
}

/// One line from an outside program.
pub fn message<T: DeserializeOwned>(line: &str) -> Result<T, BadFile> {
    typed(&tidied(serde_json::from_str(line).map_err(syntax)?))
}

/// Scenarios, alone, in a list or one after another, or those of a session's games.
pub fn scenarios<G: Recorded>(text: &str) -> Result<Vec<G::Scenario>, BadFile> {
    let is_json = text.trim_start().starts_with(['{', '[']);
    if !is_json && let Some(scenarios) = G::read_other_form(text) {
        return scenarios.map_err(|cause| BadFile::field("", cause));
    }
    let mut scenarios = Vec::new();
    for (index, value) in items(text)?.into_iter().enumerate() {
        let place = format!("scenario {}", index + 1);
        let found: Vec<G::Scenario> = if value.get("format").is_some() {
            session(value)?.games.iter().filter_map(G::recover).map(|record| record.scenario.clone()).collect()
        } else {
            vec![typed(&value).map_err(|fault| BadFile::field(&place, fault))?]
        };
        for scenario in found {
            check_scenario::<G>(&scenario).map_err(|fault| BadFile::field(&place, fault))?;
            scenarios.push(scenario);
        }
    }
    if scenarios.is_empty() { Err(BadFile::Empty) } else { Ok(scenarios) }
}

/// The same, as JSON for an experiment to hold.
pub fn scenario_values(game: GameKind, text: &str) -> Result<Vec<Value>, BadFile> {
    with_game!(game, G => Ok(scenarios::<G>(text)?.iter().filter_map(|scenario| serde_json::to_value(scenario).ok()).collect()))
}

pub fn check_scenario<G: Recorded>(scenario: &G::Scenario) -> Result<(), BadScenario> {
    Referee::<G>::start(scenario.clone(), &Seating::in_order(G::seat_count(scenario), 0)).map(drop)
}

/// A header on its own, as local storage keeps it.
pub fn header(text: &str) -> Result<Header, BadFile> {
    header_from(serde_json::from_str(text).map_err(syntax)?)
}

/// Reads the record of one kind of game.
pub type RecordReader = fn(&Value) -> Result<AnyRecord, BadFile>;

pub fn record_of<G: Recorded>(value: &Value) -> Result<AnyRecord, BadFile> {
    typed(value).map(G::erase)
}

pub fn any_game(kind: GameKind) -> Option<RecordReader> {
    Some(with_game!(kind, G => record_of::<G>))
}

/// A game on its own, as local storage keeps it. A page has readers only for the games that it has loaded.
pub fn record(text: &str, readers: fn(GameKind) -> Option<RecordReader>) -> Result<AnyRecord, BadFile> {
    record_from(&serde_json::from_str(text).map_err(syntax)?, readers)
}

fn items(text: &str) -> Result<Vec<Value>, BadFile> {
    match items_to_a_fault(text) {
        (_, Some(fault)) => Err(fault),
        (items, None) if items.is_empty() => Err(BadFile::Empty),
        (items, None) => Ok(items),
    }
}

fn items_to_a_fault(text: &str) -> (Vec<Value>, Option<BadFile>) {
    let mut items = Vec::new();
    for value in serde_json::Deserializer::from_str(text).into_iter() {
        match value.map(tidied) {
            Ok(Value::Array(list)) => items.extend(list),
            Ok(single) => items.push(single),
            Err(fault) => return (items, Some(syntax(fault))),
        }
    }
    (items, None)
}

/// Undoes what other tools and typists do to a file without changing its meaning: letter case in
/// keys and in our own words, and 4.0 for 4.
fn tidied(value: Value) -> Value {
    const OWN_WORDS: &[&str] = &[
        "cause",
        "ending",
        "favor",
        "form",
        "format",
        "mood",
        "origin",
        "phrase",
        "presentation",
        "relation",
        "remark",
        "scoring",
        "type",
    ];
    let field = |(key, value): (String, Value)| {
        let key = key.trim().to_ascii_lowercase();
        match value {
            // These hold a recruiter's names and a study's own words, which must come back as they were.
            kept if key == "study" && kept.is_object() => (key, kept),
            kept if key == "wording" => (key, kept),
            Value::String(word) if OWN_WORDS.contains(&key.as_str()) => (key, word.trim().to_ascii_lowercase().into()),
            other => (key, tidied(other)),
        }
    };
    match value {
        Value::Object(fields) => Value::Object(fields.into_iter().map(field).collect()),
        Value::Array(items) => items.into_iter().map(tidied).collect(),
        _ => match value.as_f64().filter(|number| value.is_f64() && number.fract() == 0.0 && number.abs() < 1e15) {
            Some(whole) => (whole as i64).into(),
            None => value,
        },
    }
}

pub fn syntax(error: serde_json::Error) -> BadFile {
    if error.is_eof() {
        return BadFile::CutShort(error.line());
    }
    // The limit is serde_json's, which does not name it.
    let cause = error.to_string();
    BadFile::Syntax(match cause.strip_prefix("recursion limit exceeded") {
        Some(place) => format!("it is nested past the limit of 127 levels{place}"),
        None => cause,
    })
}

fn session(mut value: Value) -> Result<Session, BadFile> {
    let games = value.get_mut("games").map(Value::take);
    let header = header_from(value)?;
    let Some(Value::Array(games)) = games else {
        return Err(BadFile::field("games", "must be a list"));
    };
    let read = |(index, game)| record_from(&game, any_game).map_err(|fault| fault.within(&format!("games[{index}]")));
    Ok(Session { header, games: games.into_iter().enumerate().map(read).collect::<Result<_, _>>()? })
}

fn header_from(value: Value) -> Result<Header, BadFile> {
    versioned(value, FORMAT, VERSION)
}

fn versioned<T: DeserializeOwned>(value: Value, format: &'static str, known: u64) -> Result<T, BadFile> {
    if value["format"] != format {
        return Err(BadFile::OtherFormat { format });
    }
    match value["version"].as_u64() {
        Some(found) if found == known => typed(&value),
        Some(found) if found > known => Err(BadFile::Newer { found, known }),
        _ => Err(BadFile::field("version", format!("must be {known}, not {}", value["version"]))),
    }
}

fn record_from(value: &Value, readers: fn(GameKind) -> Option<RecordReader>) -> Result<AnyRecord, BadFile> {
    let id = value["game"].as_str().ok_or_else(|| BadFile::field("game", "must name the game"))?;
    let kind: GameKind = id.parse().map_err(|cause: String| BadFile::field("game", cause))?;
    readers(kind).ok_or_else(|| BadFile::field("game", format!("{kind} is not one of this session's games")))?(value)
}
