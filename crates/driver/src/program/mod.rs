//! The lines of JSON that an outside program reads and writes. `docs/protocol.md` describes them.

mod contract;
mod hidden_goals;
pub mod messages;
mod multi_issue;
mod one_shot;
mod promises;

use counteroffer_agents::{Decision, Playable};
use counteroffer_engine::{Millis, News, Notice, Outcome, Rng, Seat, Seating, talk};
use counteroffer_log::Recorded;
use rand::RngExt;
use schemars::JsonSchema;
use serde::Serialize;

use self::messages::{Message, Reply, TextConsent};
use crate::Series;

const PROTOCOL: u32 = 1;
const MOST_ACTIONS: usize = 100;
const MOST_NOTES: usize = 10;
/// A longer list of legal moves is not made.
pub const MOST_LEGAL_MOVES: usize = 100_000;
/// A message quotes this much of a bad answer.
const QUOTED_LETTERS: usize = 120;

/// What an outside program is shown beside its view. It is made from the view alone, so it can give no secret away.
pub trait ForPrograms: Playable + Recorded {
    type Aids: Serialize + JsonSchema;

    /// Whether the game is waiting for this seat.
    fn is_awaited(view: &Self::View) -> bool;

    /// What a person's screen works out, so that a program needs no path finder of its own.
    fn aids(view: &Self::View) -> Self::Aids;

    /// Lists the moves of a seat that is awaited, without talk. `None` if there are more than [`MOST_LEGAL_MOVES`].
    fn legal_moves(view: &Self::View) -> Option<Vec<Self::Action>>;
}

/// Lists every way to pick one item from each list, unless there are more than [`MOST_LEGAL_MOVES`].
fn combinations<T: Clone>(lists: &[Vec<T>]) -> Option<Vec<Vec<T>>> {
    lists.iter().try_fold(1, |count: usize, list| Some(count * list.len()).filter(|&it| it <= MOST_LEGAL_MOVES))?;
    let extended = |starts: Vec<Vec<T>>, list: &Vec<T>| {
        let with = |start: &[T], item: &T| start.iter().chain([item]).cloned().collect();
        starts.iter().flat_map(|start| list.iter().map(move |item| with(start, item))).collect()
    };
    Some(lists.iter().fold(vec![Vec::new()], extended))
}

/// Most messages hold none of a game's own types.
type Plain = Message<(), (), ()>;

fn line(message: &impl Serialize) -> String {
    serde_json::to_string(message).expect("a message has only text for keys")
}

pub fn hello(game: &str, text_consent: TextConsent) -> String {
    line(&Plain::Hello { protocol: PROTOCOL, game: game.into(), text_consent })
}

pub fn notice<G: ForPrograms>(notice: &Notice<G::Event>) -> String {
    match &notice.news {
        &News::Seated { seat, seating: Seating { ref players, game, games } } => {
            line(&Plain::Seated { seat, players: players.clone(), game, games })
        }
        News::Event(event) => line(&Message::<_, (), ()>::Event { at: notice.at, event }),
    }
}

pub fn result(outcome: &Outcome) -> String {
    line(&Plain::Result(outcome.clone()))
}

/// Gives the lines for a player's notices after the first `told`, with each game's result after its last notice.
pub fn news<G: ForPrograms>(series: &Series<G>, player: u8, told: usize) -> Vec<String> {
    let is_seating = |notice: &&Notice<G::Event>| matches!(notice.news, News::Seated { .. });
    let mut notices = series.notices(player).skip(told).peekable();
    let mut games_begun = series.notices(player).take(told).filter(is_seating).count();
    let mut lines = Vec::new();
    while let Some(latest) = notices.next() {
        games_begun += usize::from(is_seating(&latest));
        lines.push(notice::<G>(latest));
        if notices.peek().is_none_or(is_seating) {
            lines.extend(series.records().nth(games_begun - 1).and_then(|record| record.outcome.as_ref()).map(result));
        }
    }
    lines
}

/// Tells of a line that another seat has typed.
pub fn text(at: Millis, seat: Seat, text: &str) -> String {
    line(&Plain::Text { at, seat, text: text.into() })
}

pub fn question<G: ForPrograms>(now: Millis, view: &G::View, rng: &mut Rng) -> String {
    line(&Message::<(), _, _>::Decide {
        now,
        awaited: G::is_awaited(view),
        seed: rng.random(),
        view,
        aids: G::aids(view),
    })
}

/// A program's answer, once it has been checked.
pub struct Answer<A> {
    pub decision: Decision<A>,
    pub text: Option<String>,
    pub notes: Vec<String>,
}

pub fn answer<G: ForPrograms>(line: &str) -> Result<Answer<G::Action>, String> {
    let Reply { actions, wake_at, text, notes } = counteroffer_log::json::message(line).map_err(|fault| {
        let quoted = String::from_iter(line.chars().take(QUOTED_LETTERS).filter(|letter| !letter.is_control()));
        format!("its answer `{quoted}` cannot be read: {fault}")
    })?;
    for (count, noun, limit) in [(actions.len(), "actions", MOST_ACTIONS), (notes.len(), "notes", MOST_NOTES)] {
        if count > limit {
            return Err(format!("its answer has {count} {noun}, and the limit is {limit}"));
        }
    }
    text.as_deref().map_or(Ok(()), talk::check_line).map_err(|cause| format!("its text will not do: {cause}"))?;
    notes
        .iter()
        .try_for_each(|note| talk::check_line(note))
        .map_err(|cause| format!("its note will not do: {cause}"))?;
    Ok(Answer { decision: Decision { actions, wake_at }, text, notes })
}
