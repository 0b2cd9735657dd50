//! Sessions as CSV. Each column is declared once, with its meaning.
//!
//! Scores come from replaying the actions, never from the file's own word for them.

mod spreadsheet;

use std::fmt::Write;

use counteroffer_engine::{Millis, Outcome, Seat};

use self::spreadsheet::{Cell, Table, maybe, text, value};
use crate::{ActionFacts, Fault, Header, Occupant, Record, Recorded, SeatFacts, Session, Timestamp, with_record};

/// One game, with its type erased.
struct GameFacts<'a> {
    header: &'a Header,
    game: &'static str,
    number: usize,
    started: Option<Timestamp>,
    screened: bool,
    clock: Millis,
    paused: u64,
    seats: &'a [Occupant],
    verified: bool,
    outcome: Option<Outcome>,
    pareto_optimal: Option<bool>,
    seat_facts: Vec<SeatFacts>,
    actions: Vec<ActionRow>,
}

struct ActionRow {
    number: usize,
    at: Millis,
    seat: Seat,
    compute_ms: Option<f64>,
    facts: ActionFacts,
}

/// One seat in one game.
struct Place<'a> {
    game: &'a GameFacts<'a>,
    seat: Seat,
}

struct Column<Read> {
    name: &'static str,
    meaning: &'static str,
    read: Read,
}

type OfPlace = fn(&Place) -> Cell;
type OfAction = fn(&ActionRow) -> Cell;

const fn place(name: &'static str, meaning: &'static str, read: OfPlace) -> Column<OfPlace> {
    Column { name, meaning, read }
}

const fn action(name: &'static str, meaning: &'static str, read: OfAction) -> Column<OfAction> {
    Column { name, meaning, read }
}

const KEYS: &[Column<OfPlace>] = &[
    place("session", "The session's id", |row| text(&row.game.header.id)),
    place("game_number", "The game's place in the session, from 1", |row| value(row.game.number)),
    place("game", "The rule set", |row| text(row.game.game)),
    place("seat", "From 0", |row| value(row.seat)),
    place("player", "`person`, or the agent's id with its parameters", |row| {
        text(row.game.seats[row.seat.index()].agent.as_deref().unwrap_or("person"))
    }),
];

const GAMES: &[Column<OfPlace>] = &[
    place("started", "When the game began, in UTC", |row| maybe(row.game.started)),
    place("screened", "The scenario was picked so that a liar would lie", |row| value(row.game.screened)),
    place("presentation", "In One Shot, `task`, `payoffs` or `table`", |row| maybe(row.facts().presentation)),
    place(
        "dependency",
        "Whether this seat could reach the goal alone: in One Shot `independent` or `dependent`, and in Promises `independent`, `helpable` or `unhelpable`",
        |row| maybe(row.facts().dependency),
    ),
    place("verified", "The game replays as logged", |row| value(row.game.verified)),
    place("ending", "`agreement`, `withdrawal`, `limit` or `forfeit`; empty if unfinished", |row| {
        maybe(row.game.outcome.as_ref().map(|outcome| outcome.ending.id()))
    }),
    place("score", "Points, after the cost of offers", |row| row.points(|outcome| &outcome.scores)),
    place("no_deal", "Points without bargaining", |row| row.points(|outcome| &outcome.no_deal)),
    place("gain", "Points over no deal, before the cost of offers", |row| row.points(|outcome| &outcome.gains)),
    place("pareto_optimal", "No deal was better for one seat and no worse for any other", |row| {
        maybe(row.game.pareto_optimal)
    }),
    place("offers", "Offers and counter-offers that this seat made", |row| {
        row.count(|facts| matches!(facts.kind, "offer" | "counter"))
    }),
    place("claims", "Claims that this seat made", |row| row.count(|facts| facts.claim.is_some())),
    place("false_claims", "Those that were false", |row| row.count(|facts| matches!(facts.claim, Some((_, false))))),
    place("promises", "In Promises, deals in which this seat promised chips", |row| {
        maybe(row.facts().promises.map(|(made, _)| made))
    }),
    place("promises_kept", "Those for which it sent them all", |row| maybe(row.facts().promises.map(|(_, kept)| kept))),
    place("duration_ms", "Game time, without pauses", |row| value(row.game.clock)),
    place("paused_ms", "Time for which the game was hidden or closed", |row| value(row.game.paused)),
];

const ACTIONS: &[Column<OfAction>] = &[
    action("action_number", "The action's place in the game, from 1", |row| value(row.number)),
    action("at_ms", "Game time since the game began, without pauses", |row| value(row.at)),
    action("action", "The action's `type`, with `phrase` or `mood` in place of `talk`", |row| text(row.facts.kind)),
    action("to", "In Promises, the seat that was spoken to", |row| maybe(row.facts.to)),
    action(
        "detail",
        "An offer's terms, or what was said, sent or stepped on. Each game's page gives the form",
        |row| text(row.facts.detail.as_deref().unwrap_or_default()),
    ),
    action("sender_value", "An offer's points for its sender, before the cost of offers", |row| {
        maybe(row.facts.values.map(|values| values[0]))
    }),
    action("receiver_value", "The same for its receiver", |row| maybe(row.facts.values.map(|values| values[1]))),
    action("equilibrium", "In One Shot, the offer has the payoffs of the Nash equilibrium offer", |row| {
        maybe(row.facts.is_equilibrium)
    }),
    action("claim", "What the sender stated: its goal, a preference or its BATNA", |row| {
        text(row.facts.claim.as_ref().map_or("", |(claim, _)| claim))
    }),
    action("claim_true", "The statement was true", |row| maybe(row.facts.claim.as_ref().map(|(_, is_true)| is_true))),
    action("compute_ms", "Real time that an agent took to decide", |row| maybe(row.compute_ms)),
];

/// One row for each seat in each game.
pub fn games_csv(sessions: &[Session]) -> String {
    let mut table = Table::new(KEYS.iter().chain(GAMES).map(|column| column.name));
    for game in games(sessions) {
        for seat in Seat::all(game.seats.len()) {
            let row = Place { game: &game, seat };
            table.push(KEYS.iter().chain(GAMES).map(|column| (column.read)(&row)));
        }
    }
    table.finish()
}

/// One row for each action. A game that does not replay has rows up to its fault.
pub fn actions_csv(sessions: &[Session]) -> String {
    let mut table = Table::new(KEYS.iter().map(|column| column.name).chain(ACTIONS.iter().map(|column| column.name)));
    for game in games(sessions) {
        for row in &game.actions {
            let keys = KEYS.iter().map(|column| (column.read)(&Place { game: &game, seat: row.seat }));
            table.push(keys.chain(ACTIONS.iter().map(|column| (column.read)(row))));
        }
    }
    table.finish()
}

/// The columns of both tables, in Markdown.
pub fn codebook() -> String {
    fn section<Read>(title: &str, columns: &[Column<Read>]) -> String {
        columns.iter().fold(format!("### {title}\n\n| Column | Meaning |\n|---|---|\n"), |mut section, column| {
            let _ = writeln!(section, "| `{}` | {} |", column.name, column.meaning);
            section
        })
    }
    [section("Both tables", KEYS), section("Games", GAMES), section("Actions", ACTIONS)].join("\n")
}

fn games(sessions: &[Session]) -> impl Iterator<Item = GameFacts<'_>> {
    sessions.iter().flat_map(|session| {
        (1..)
            .zip(&session.games)
            .map(|(number, any)| with_record!(any, record => facts(&session.header, number, record)))
    })
}

fn facts<'a, G: Recorded>(header: &'a Header, number: usize, record: &'a Record<G>) -> GameFacts<'a> {
    let replayed = record.replay();
    let sound_actions = match &replayed {
        Err(Fault::Rules { .. } | Fault::Scenario(_)) => 0,
        Err(Fault::Action { index, .. }) => *index,
        _ => record.actions.len(),
    };
    let verified = replayed.is_ok();
    let referee = replayed.or_else(|_| record.replay_to(sound_actions)).ok();
    let finished = referee.as_ref().and_then(|referee| referee.finished());
    let actions = (1..).zip(&record.actions[..sound_actions]).map(|(number, entry)| ActionRow {
        number,
        at: entry.at,
        seat: entry.seat,
        compute_ms: entry.compute_ms,
        facts: G::facts(&record.scenario, entry.seat, &entry.action),
    });
    GameFacts {
        header,
        game: G::ID,
        number,
        started: record.started,
        screened: record.screened,
        clock: record.clock,
        paused: record.paused_millis(),
        seats: &record.seats,
        verified,
        outcome: referee.as_ref().and_then(|referee| referee.outcome()),
        pareto_optimal: finished.map(G::is_pareto_optimal),
        seat_facts: finished.map(G::seat_facts).unwrap_or_default(),
        actions: actions.collect(),
    }
}

impl Place<'_> {
    fn points(&self, list: fn(&Outcome) -> &Vec<i32>) -> Cell {
        maybe(self.game.outcome.as_ref().map(|outcome| list(outcome)[self.seat.index()]))
    }

    fn facts(&self) -> SeatFacts {
        self.game.seat_facts.get(self.seat.index()).copied().unwrap_or_default()
    }

    fn count(&self, counts: fn(&ActionFacts) -> bool) -> Cell {
        value(self.game.actions.iter().filter(|row| row.seat == self.seat && counts(&row.facts)).count())
    }
}
