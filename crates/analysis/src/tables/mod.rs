//! A data set as tidy tables, and their codebook.

mod cell;
pub(crate) mod columns;
mod factors;
mod hosted;
pub(crate) mod row;
mod typed_csv;
mod wide;

use std::io::{self, Write};
use std::sync::Arc;

use counteroffer_study::Session;

pub(crate) use self::cell::Cell;
use self::columns::{
    ACTION, AFTERWARDS, ANSWER, CASE, Column, GAME, GAME_MEASURES, NOTE, SEAT, SESSION, SESSION_CHECKS,
    SESSION_MEASURES, WHERE, WHO,
};
use self::row::Row;
pub use self::typed_csv::{ColumnType, TypedCsv};
use crate::{Dataset, Flag, Merger, Options, ReplayedSession, secrets};

/// Without this mark, Excel reads UTF-8 as a legacy encoding.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";
/// These columns give away no secret of a game.
const NEVER_SECRET: [&str; 7] = ["session", "game_number", "game", "seat", "started", "action_number", "at_ms"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Table {
    Sessions,
    Games,
    Actions,
    Answers,
    Participants,
    /// This is the free text that people typed on a host. Other data has no such table.
    Typed,
    /// This is what outside agents wrote for the log. Data without any has no such table.
    Notes,
}

#[derive(Clone, Debug)]
pub(crate) struct Heading {
    pub name: String,
    pub unit: &'static str,
    pub meaning: String,
}

/// A table whose rows are worked out as they are taken, so that a long one is never whole in memory.
pub(crate) struct Contents<'a> {
    pub headings: Vec<Heading>,
    pub rows: Box<dyn Iterator<Item = Vec<Option<Cell>>> + 'a>,
}

/// Reads one cell of a row.
type ReadCell = fn(&Column, &Row) -> Option<Cell>;

impl From<&Column> for Heading {
    fn from(column: &Column) -> Self {
        Self { name: column.name.into(), unit: column.unit, meaning: column.meaning.into() }
    }
}

impl Table {
    pub const ALL: [Self; 5] = [Self::Sessions, Self::Games, Self::Actions, Self::Answers, Self::Participants];

    pub fn name(self) -> &'static str {
        ["sessions", "games", "actions", "answers", "participants", "typed", "notes"][self as usize]
    }

    /// Lists the tables that a data set has.
    pub fn all_of(set: &Dataset) -> impl Iterator<Item = Self> + use<> {
        let has_notes = set.listed().flat_map(|it| &it.case.merged.session.games).any(|it| !it.notes().is_empty());
        let further = [(!set.shared_games.is_empty()).then_some(Self::Typed), has_notes.then_some(Self::Notes)];
        Self::ALL.into_iter().chain(further.into_iter().flatten())
    }

    fn columns(self, set: &Dataset) -> impl Iterator<Item = &'static Column> + use<> {
        let [groups, of_a_host]: [&[&[Column]]; 2] = match self {
            Self::Sessions | Self::Participants => {
                [&[WHO, SESSION, SESSION_MEASURES, SESSION_CHECKS], &[hosted::SESSION]]
            }
            Self::Games => [&[WHO, WHERE, SEAT, GAME, GAME_MEASURES, CASE, AFTERWARDS], &[hosted::SEAT, hosted::GAME]],
            Self::Actions => [&[WHO, WHERE, SEAT, ACTION], &[hosted::SEAT, hosted::ACTION]],
            Self::Answers => [&[WHO, WHERE, ANSWER], &[]],
            Self::Typed => [&[WHO, WHERE, SEAT], &[hosted::SEAT, hosted::LINE]],
            Self::Notes => [&[WHO, WHERE, SEAT, NOTE], &[hosted::SEAT]],
        };
        groups.iter().chain(if set.shared_games.is_empty() { &[] } else { of_a_host }).copied().flatten()
    }

    /// A game that does not replay has actions up to its fault.
    pub(crate) fn contents(self, set: &Dataset) -> Contents<'_> {
        self.contents_by(set, whole_cell)
    }

    fn contents_by(self, set: &Dataset, read: ReadCell) -> Contents<'_> {
        let cells = move |row: Row| {
            Vec::from_iter(self.columns(set).map(|column| read(column, &row)).chain(factors::cells(row)))
        };
        let action_rows = move |session: Row, game: usize| {
            let actions = session.flagged.case.actions_of(game);
            let row = |action| Row { action: Some(action), ..session.at(game, action.seat) };
            Vec::from_iter(actions.iter().map(row).filter(Row::is_from_this_copy).map(cells))
        };
        let sessions = set.listed().map(|flagged| Row::of(set, flagged));
        let rows: Box<dyn Iterator<Item = _>> = match self {
            Self::Sessions => Box::new(sessions.map(cells)),
            Self::Games => Box::new(sessions.flat_map(Row::seats).map(cells)),
            Self::Actions => Box::new(sessions.flat_map(move |session| {
                (0..session.flagged.case.games.len()).flat_map(move |game| action_rows(session, game))
            })),
            Self::Answers => Box::new(sessions.flat_map(Row::answers).map(cells)),
            Self::Typed => Box::new(sessions.flat_map(Row::seats).flat_map(Row::lines).map(cells)),
            Self::Notes => Box::new(sessions.flat_map(Row::seats).flat_map(Row::notes).map(cells)),
            Self::Participants => return wide::table(set),
        };
        Contents { headings: self.columns(set).map(Heading::from).chain(factors::headings(set)).collect(), rows }
    }

    /// Writes the table for a spreadsheet, with nothing excluded.
    pub fn of_sessions(self, sessions: &[Session]) -> Vec<u8> {
        self.contents(&whole_dataset(sessions)).into_csv(true)
    }

    /// Writes the same for the people who played. The rows of a game that has not been revealed are nearly empty.
    pub fn without_secrets(self, sessions: &[Session]) -> Vec<u8> {
        self.contents_by(&whole_dataset(sessions), revealed_cell).into_csv(true)
    }
}

/// Dots separate the pieces of a name, since no id has one. R would change a hyphen. Empty pieces are left out.
fn name(parts: &[&str]) -> String {
    Vec::from_iter(parts.iter().copied().filter(|part| !part.is_empty())).join(".").replace('-', "_")
}

fn whole_cell(column: &Column, row: &Row) -> Option<Cell> {
    (column.read)(row)
}

fn revealed_cell(column: &Column, row: &Row) -> Option<Cell> {
    let is_secret = !NEVER_SECRET.contains(&column.name)
        && row.game.is_some_and(|game| secrets::unrevealed(&row.flagged.case.merged.session, game).is_some());
    if is_secret { None } else { whole_cell(column, row) }
}

/// Makes a data set of these sessions, with nothing excluded.
pub fn whole_dataset(sessions: &[Session]) -> Dataset {
    let mut merger = Merger::default();
    sessions.iter().for_each(|session| merger.add("", Arc::new(session.clone())));
    let all_replayed =
        merger.into_sessions().into_iter().map(|merged| Arc::new(ReplayedSession::of(merged, false))).collect();
    let options = Options { switches: Flag::ALL.map(|(flag, ..)| (flag, false)).into(), ..Options::default() };
    Dataset::new(all_replayed, options)
}

impl Contents<'_> {
    pub fn write_csv(self, for_spreadsheets: bool, out: &mut dyn Write) -> io::Result<()> {
        if for_spreadsheets {
            out.write_all(BYTE_ORDER_MARK.as_bytes())?;
        }
        let mut writer = csv::Writer::from_writer(out);
        let names = self.headings.iter().map(|heading| cell::text(&heading.name)).collect();
        for cells in [names].into_iter().chain(self.rows) {
            let written = |cell: Option<Cell>| cell.map(|cell| cell.written(for_spreadsheets)).unwrap_or_default();
            writer.write_record(cells.into_iter().map(written))?;
        }
        writer.flush()
    }

    pub fn into_csv(self, for_spreadsheets: bool) -> Vec<u8> {
        let mut csv = Vec::new();
        self.write_csv(for_spreadsheets, &mut csv).expect("rows have the header's columns, and memory takes them all");
        csv
    }
}

pub(crate) fn section(title: &str, headings: impl Iterator<Item = Heading>) -> String {
    let rows: String =
        headings.map(|Heading { name, unit, meaning }| format!("| `{name}` | {unit} | {meaning} |\n")).collect();
    format!("\n## {title}\n\n| Column | Unit | Meaning |\n|---|---|---|\n{rows}")
}

/// These are the columns whose names do not depend on the study, under the codebook's headings.
const SECTIONS: [(&str, &[&[Column]]); 13] = [
    ("Every table", &[WHO]),
    ("Sessions and participants", &[SESSION, SESSION_MEASURES, SESSION_CHECKS]),
    ("Games, actions and answers", &[WHERE]),
    ("Games and actions", &[SEAT]),
    ("Games", &[GAME, GAME_MEASURES, CASE, AFTERWARDS]),
    ("Actions", &[ACTION]),
    ("Answers", &[ANSWER]),
    ("Notes of outside agents", &[NOTE]),
    ("From a host: sessions and participants", &[hosted::SESSION]),
    ("From a host: games, actions and typed lines", &[hosted::SEAT]),
    ("From a host: games", &[hosted::GAME]),
    ("From a host: actions", &[hosted::ACTION]),
    ("From a host: typed lines", &[hosted::LINE]),
];

pub(crate) fn is_in_codebook(name: &str) -> bool {
    SECTIONS.iter().flat_map(|(_, groups)| groups.iter().copied().flatten()).any(|column| column.name == name)
}

/// Describes the columns that any export may have, in Markdown.
pub fn codebook() -> String {
    let sections = SECTIONS.map(|(title, groups)| section(title, groups.iter().copied().flatten().map(Heading::from)));
    let flags = Flag::ALL.map(|(_, id, meaning)| format!("| `{id}` | {meaning} |\n"));
    format!(
        "{}{}\n## Flags\n\n| Flag | Meaning |\n|---|---|\n{}",
        include_str!("preface.md"),
        sections.concat(),
        flags.concat()
    )
}
