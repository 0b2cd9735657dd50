//! A data set as tidy tables, and their codebook.

mod cell;
pub(crate) mod columns;
pub(crate) mod row;
mod wide;

use std::sync::Arc;

use counteroffer_study::Session;

use self::cell::Cell;
use self::columns::{ACTION, ANSWER, Column, GAME, GAME_MEASURES, SEAT, SESSION, SESSION_MEASURES, WHERE, WHO};
use self::row::Row;
use crate::{Dataset, Flag, Merger, Options, ReplayedSession};

/// Without this mark, Excel reads UTF-8 as a legacy encoding.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Table {
    Sessions,
    Games,
    Actions,
    Answers,
    Participants,
}

#[derive(Clone, Debug)]
pub(crate) struct Heading {
    pub name: String,
    pub unit: &'static str,
    pub meaning: String,
}

pub(crate) struct WideTable {
    pub headings: Vec<Heading>,
    rows: Vec<Vec<Option<Cell>>>,
}

impl From<&Column> for Heading {
    fn from(column: &Column) -> Self {
        Self { name: column.name.into(), unit: column.unit, meaning: column.meaning.into() }
    }
}

impl Table {
    pub const ALL: [Self; 5] = [Self::Sessions, Self::Games, Self::Actions, Self::Answers, Self::Participants];

    pub fn name(self) -> &'static str {
        ["sessions", "games", "actions", "answers", "participants"][self as usize]
    }

    fn columns(self) -> impl Iterator<Item = &'static Column> {
        let groups: &[&[Column]] = match self {
            Self::Sessions | Self::Participants => &[WHO, SESSION, SESSION_MEASURES],
            Self::Games => &[WHO, WHERE, SEAT, GAME, GAME_MEASURES],
            Self::Actions => &[WHO, WHERE, SEAT, ACTION],
            Self::Answers => &[WHO, WHERE, ANSWER],
        };
        groups.iter().copied().flatten()
    }

    /// Gives the CSV and its columns. A game that does not replay has actions up to its fault.
    pub(crate) fn write(self, set: &Dataset, for_spreadsheets: bool) -> (Vec<u8>, Vec<Heading>) {
        let sessions = set.listed().map(|flagged| Row::of(set, flagged));
        let rows: Box<dyn Iterator<Item = Row>> = match self {
            Self::Sessions => Box::new(sessions),
            Self::Games => Box::new(sessions.flat_map(Row::seats)),
            Self::Actions => Box::new(sessions.flat_map(Row::actions)),
            Self::Answers => Box::new(sessions.flat_map(Row::answers)),
            Self::Participants => {
                let WideTable { headings, rows } = wide::table(set);
                return (to_csv(&headings, rows.into_iter(), for_spreadsheets), headings);
            }
        };
        let headings = Vec::from_iter(self.columns().map(Heading::from));
        let cells = rows.map(|row| self.columns().map(|column| (column.read)(&row)).collect());
        (to_csv(&headings, cells, for_spreadsheets), headings)
    }

    /// Writes the table for a spreadsheet, with nothing excluded.
    pub fn of_sessions(self, sessions: &[Session]) -> Vec<u8> {
        let mut merger = Merger::default();
        sessions.iter().for_each(|session| merger.add("", Arc::new(session.clone())));
        let all_replayed =
            merger.into_sessions().into_iter().map(|merged| Arc::new(ReplayedSession::of(merged, false))).collect();
        let options = Options { switches: Flag::ALL.map(|(flag, ..)| (flag, false)).into(), ..Options::default() };
        self.write(&Dataset::new(all_replayed, options), true).0
    }
}

fn to_csv(headings: &[Heading], rows: impl Iterator<Item = Vec<Option<Cell>>>, for_spreadsheets: bool) -> Vec<u8> {
    let mut writer = csv::Writer::from_writer(Vec::from(if for_spreadsheets { BYTE_ORDER_MARK } else { "" }));
    for cells in [headings.iter().map(|heading| cell::text(&heading.name)).collect()].into_iter().chain(rows) {
        let written = cells.into_iter().map(|cell| cell.map(|cell| cell.written(for_spreadsheets)).unwrap_or_default());
        writer.write_record(written).expect("rows come from the same columns as the header");
    }
    writer.into_inner().expect("writing to memory cannot fail")
}

pub(crate) fn section(title: &str, headings: impl Iterator<Item = Heading>) -> String {
    let rows: String =
        headings.map(|Heading { name, unit, meaning }| format!("| `{name}` | {unit} | {meaning} |\n")).collect();
    format!("\n## {title}\n\n| Column | Unit | Meaning |\n|---|---|---|\n{rows}")
}

/// Describes the columns that every export has, in Markdown.
pub fn codebook() -> String {
    let sections: [(&str, &[&[Column]]); 7] = [
        ("Every table", &[WHO]),
        ("Sessions and participants", &[SESSION, SESSION_MEASURES]),
        ("Games, actions and answers", &[WHERE]),
        ("Games and actions", &[SEAT]),
        ("Games", &[GAME, GAME_MEASURES]),
        ("Actions", &[ACTION]),
        ("Answers", &[ANSWER]),
    ];
    let sections = sections.map(|(title, groups)| section(title, groups.iter().copied().flatten().map(Heading::from)));
    let flags = Flag::ALL.map(|(_, id, meaning)| format!("| `{id}` | {meaning} |\n"));
    format!(
        "{}{}\n## Flags\n\n| Flag | Meaning |\n|---|---|\n{}",
        include_str!("preface.md"),
        sections.concat(),
        flags.concat()
    )
}
