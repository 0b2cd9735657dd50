//! The lines of JSON that an outside program reads and writes. `docs/write-an-agent.md` describes them.

use counteroffer_agents::Decision;
use counteroffer_engine::{Millis, News, Notice, Rng, Seat, talk};
use rand::RngExt;
use serde::Deserialize;
use serde_json::json;

use crate::ForPrograms;

const PROTOCOL: u32 = 1;
const MOST_ACTIONS: usize = 100;
/// A message quotes this much of a bad answer.
const QUOTED_LETTERS: usize = 120;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Answer<A> {
    actions: Vec<A>,
    #[serde(default)]
    wake_at: Option<Millis>,
    #[serde(default)]
    text: Option<String>,
}

pub fn hello(game: &str) -> String {
    json!({ "type": "hello", "protocol": PROTOCOL, "game": game }).to_string()
}

pub fn notice<G: ForPrograms>(notice: &Notice<G::Event>) -> String {
    let message = match &notice.news {
        News::Seated { seat, seating } => json!({
            "type": "seated", "seat": seat, "players": seating.players, "game": seating.game, "games": seating.games,
        }),
        News::Event(event) => json!({ "type": "event", "at": notice.at, "event": event }),
    };
    message.to_string()
}

/// Tells of a line that another seat has typed.
pub fn text(at: Millis, seat: Seat, text: &str) -> String {
    json!({ "type": "text", "at": at, "seat": seat, "text": text }).to_string()
}

pub fn question<G: ForPrograms>(now: Millis, view: &G::View, rng: &mut Rng) -> String {
    let seed = rng.random::<u32>();
    let awaited = G::is_awaited(view);
    json!({ "type": "decide", "now": now, "awaited": awaited, "seed": seed, "view": view, "aids": G::aids(view) })
        .to_string()
}

/// Reads a decision, and any text that the program types with it.
pub fn answer<G: ForPrograms>(line: &str) -> Result<(Decision<G::Action>, Option<String>), String> {
    let Answer { actions, wake_at, text } = counteroffer_log::json::message(line).map_err(|fault| {
        let quoted = String::from_iter(line.chars().take(QUOTED_LETTERS).filter(|letter| !letter.is_control()));
        format!("its answer `{quoted}` cannot be read: {fault}")
    })?;
    if actions.len() > MOST_ACTIONS {
        return Err(format!("its answer has {} actions, and the limit is {MOST_ACTIONS}", actions.len()));
    }
    text.as_deref().map_or(Ok(()), talk::check_line).map_err(|cause| format!("its text will not do: {cause}"))?;
    Ok((Decision { actions, wake_at }, text))
}
