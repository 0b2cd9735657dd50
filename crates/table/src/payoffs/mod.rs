//! Payoff tables: goods with their units and two sides' values, in one or more rounds.
//!
//! [`read`] takes what people save and paste. [`read_setting`] takes what links and studies carry, and [`write`] writes
//! that. [`cases`] does the same for tables of named options and prices.

pub mod cases;
mod columns;
mod labels;
mod layout;
mod open_spiel;
mod reading;
mod rounds;
mod setting;
mod stray_commas;
mod totals;

use std::fmt;
use std::ops::RangeInclusive;

pub use reading::read;
pub use setting::{read_setting, write};

const MAX_BYTES: usize = 8 << 20;

/// What a game allows.
#[derive(Clone, Debug)]
pub struct Limits {
    pub most_issues: usize,
    /// This is counted in characters.
    pub longest_name: usize,
    pub units: RangeInclusive<u32>,
    pub values: RangeInclusive<u32>,
    pub batnas: RangeInclusive<u32>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Round {
    pub issues: Vec<Issue>,
    /// Each side gets this much with no deal.
    pub batnas: [u32; 2],
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Issue {
    pub name: String,
    pub icon: Option<String>,
    pub units: u32,
    /// These are the values of one unit, with "your value" first.
    pub values: [u32; 2],
}

/// Tells of something that did not become a good.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Note {
    /// The row is counted from 1. A note about a column has the row of the headings.
    pub row: usize,
    pub words: String,
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.words)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadPayoffTable {
    #[error("a table may have {} MiB", MAX_BYTES >> 20)]
    TooLarge,
    #[error("no row has the headings issue, units, your value, their value{0}")]
    NoHeader(String),
    #[error("no row has the headings issue and option, followed by the names of two roles{0}")]
    NoCaseHeader(String),
    #[error("there are no issues under the headings")]
    Empty,
    /// Rows and columns are counted from 1, as in a spreadsheet.
    #[error("row {row}, column {column} ({heading}): {cause}")]
    Cell { row: usize, column: usize, heading: String, cause: String },
}

fn check_size(text: &str) -> Result<(), BadPayoffTable> {
    if text.len() > MAX_BYTES { Err(BadPayoffTable::TooLarge) } else { Ok(()) }
}
