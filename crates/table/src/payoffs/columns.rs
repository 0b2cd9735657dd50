//! The columns of a payoff table, and the reading of one cell.

use std::ops::RangeInclusive;

use super::BadPayoffTable;
use crate::column::words;
use crate::number::{self, BadNumber};
use crate::{Column, Row, Table};

pub const NAME: usize = 0;
pub const UNITS: usize = 1;
pub const VALUES: [usize; 2] = [2, 3];
pub const NUMBERS: [usize; 3] = [UNITS, VALUES[0], VALUES[1]];
pub const ROUND: usize = 4;
pub const ICON: usize = 5;

/// Under this heading, a name such as "Total" is that of a good.
pub const EXACT_NAME: &str = "exact name";

/// A setting knows only these headings, because another could change what a link or a study deals.
pub const SETTING_COLUMNS: [Column; 6] = [
    Column::needed("issue", &["issue", "issues", "item", "items", "name", "good", "exactname"]),
    Column::needed("units", &["units", "unit", "quantity", "qty", "count"]),
    Column::needed(
        "your value",
        &[
            "yourvalue",
            "you",
            "yours",
            "personvalue",
            "person",
            "humanvalue",
            "human",
            "playervalue",
            "valuea",
            "value0",
        ],
    ),
    Column::needed(
        "their value",
        &["theirvalue", "them", "theirs", "agentvalue", "agent", "opponentvalue", "opponent", "valueb", "value1"],
    ),
    Column::optional("round", &["round", "game"]),
    Column::optional("icon", &["icon"]),
];

const VALUE_FILLERS: &[&str] = &[
    "value", "values", "point", "points", "pts", "payoff", "payoffs", "score", "worth", "utility", "per", "unit",
    "item", "each", "to", "for", "the", "in", "s", "usd", "eur", "gbp",
];

pub const COLUMNS: [Column; 6] = {
    let [name, units, yours, theirs, round, icon] = SETTING_COLUMNS;
    [
        name.or(&["goods", "resource", "resources", "product"], &["name", "of", "the"]),
        units.or(&["quantities", "amount", "number", "numberofunits", "noofunits", "numberofitems"], &["available"]),
        yours.or(&["my", "me", "mine", "your", "self", "own", "our", "us", "player", "participant"], VALUE_FILLERS),
        theirs.or(&["their", "other", "others", "otherside", "partner", "counterpart"], VALUE_FILLERS),
        round.or(&["rounds", "games", "period", "periods", "runde", "ronde", "ronda"], &["number", "no", "nr", "id"]),
        icon.or(&["icons"], &[]),
    ]
};

pub fn find<'a>(text: &'a str, columns: &[Column]) -> Result<Table<'a>, BadPayoffTable> {
    let table = Table::find(text, columns).map_err(|fault| BadPayoffTable::NoHeader(fault.remark()))?;
    check_headings(&table)?;
    Ok(table)
}

pub fn check_headings(table: &Table) -> Result<(), BadPayoffTable> {
    match table.repeated_column() {
        Some(column) => Err(table.fault(&table.headings, column, "a later column has a heading that means the same")),
        None => Ok(()),
    }
}

impl Table<'_> {
    pub(super) fn has_exact_names(&self) -> bool {
        words(self.cell(&self.headings, NAME)).concat() == words(EXACT_NAME).concat()
    }

    pub(super) fn fault(&self, row: &Row, column: usize, cause: &str) -> BadPayoffTable {
        self.fault_at(row, self.place(column).unwrap_or_default(), cause)
    }

    pub(super) fn fault_at(&self, row: &Row, place: usize, cause: &str) -> BadPayoffTable {
        let heading = self.headings.cells.get(place).cloned().unwrap_or_default();
        BadPayoffTable::Cell { row: row.number, column: place + 1, heading, cause: cause.into() }
    }

    pub(super) fn unclosed_quote(&self, row: &Row, place: usize) -> BadPayoffTable {
        self.fault_at(row, place, "the cell takes in the rows below it; close or remove its quotation mark")
    }

    pub(super) fn check_length(&self, row: &Row) -> Result<(), BadPayoffTable> {
        if self.overflows(row) {
            let cause = "the row has more cells than there are headings; quote a cell that has a comma in it";
            return Err(self.fault(row, NAME, cause));
        }
        Ok(())
    }

    pub(super) fn number(&self, row: &Row, column: usize, range: &RangeInclusive<u32>) -> Result<u32, BadPayoffTable> {
        whole_number(self.cell(row, column), range).map_err(|cause| self.fault(row, column, &cause))
    }

    pub(super) fn values(&self, row: &Row, range: &RangeInclusive<u32>) -> Result<[u32; 2], BadPayoffTable> {
        Ok([self.number(row, VALUES[0], range)?, self.number(row, VALUES[1], range)?])
    }
}

/// Takes 5.0 and 5,00 for 5, but does not guess at 1.000.
pub fn whole_number(text: &str, range: &RangeInclusive<u32>) -> Result<u32, String> {
    match number::read(text, None) {
        Ok(number) if f64::from(number as u32) == number && range.contains(&(number as u32)) => Ok(number as u32),
        Err(BadNumber::Ambiguous { .. }) => {
            Err(format!("\"{text}\" could be a whole number or a fraction; write it with digits alone"))
        }
        _ => {
            let found = if text.is_empty() { "empty".into() } else { format!("\"{text}\"") };
            Err(format!("it must be a whole number from {} to {}, not {found}", range.start(), range.end()))
        }
    }
}

pub fn is_number(text: &str) -> bool {
    number::read(text, None) != Err(BadNumber::NotANumber)
}

/// Joins the lines of a name that was wrapped in its cell.
pub fn one_line(name: &str) -> String {
    Vec::from_iter(name.split(['\n', '\t']).map(str::trim).filter(|part| !part.is_empty())).join(" ")
}
