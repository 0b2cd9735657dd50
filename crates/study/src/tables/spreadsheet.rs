//! CSV that is safe to open in a spreadsheet.

use std::fmt::Display;

/// Without it, Excel reads UTF-8 as a legacy encoding.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";

pub(super) struct Cell(String);

/// Text that came from outside. A leading apostrophe stops it from being run as a formula.
pub(super) fn text(text: &str) -> Cell {
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@']) || text.starts_with(['\t', '\r']);
    Cell(if is_formula { format!("'{text}") } else { text.into() })
}

/// A number, a truth value or a word of our own, written as it is so that -25 stays a number.
pub(super) fn value(value: impl Display) -> Cell {
    Cell(value.to_string())
}

pub(super) fn maybe(known: Option<impl Display>) -> Cell {
    known.map_or(Cell(String::new()), value)
}

pub(super) struct Table(csv::Writer<Vec<u8>>);

impl Table {
    pub fn new(header: impl Iterator<Item = &'static str>) -> Self {
        let mut table = Self(csv::Writer::from_writer(BYTE_ORDER_MARK.into()));
        table.push(header.map(value));
        table
    }

    pub fn push(&mut self, row: impl Iterator<Item = Cell>) {
        self.0.write_record(row.map(|cell| cell.0)).expect("rows come from the same columns as the header");
    }

    pub fn finish(self) -> String {
        let bytes = self.0.into_inner().expect("writing to memory cannot fail");
        String::from_utf8(bytes).expect("every cell is text")
    }
}
