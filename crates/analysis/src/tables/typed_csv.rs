//! A table for a program that reads CSV and is told each column's type, so that it need guess none.

use super::{Cell, Contents, Table};
use crate::Dataset;

/// A column has the last of these that any of its cells needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ColumnType {
    Empty,
    Truth,
    Integer,
    Number,
    Text,
}

pub struct TypedCsv {
    pub csv: Vec<u8>,
    pub columns: Vec<(String, ColumnType)>,
}

impl ColumnType {
    fn with(self, cell: &Cell) -> Self {
        let needed = match *cell {
            Cell::Truth(_) => Self::Truth,
            Cell::Number(number) if number as i64 as f64 == number => Self::Integer,
            Cell::Number(_) => Self::Number,
            Cell::Text(_) => Self::Text,
        };
        let mixes_truth = self != Self::Empty && (self == Self::Truth) != (needed == Self::Truth);
        if mixes_truth { Self::Text } else { self.max(needed) }
    }
}

impl Table {
    pub fn typed_csv(self, set: &Dataset) -> TypedCsv {
        let Contents { headings, rows } = self.contents(set);
        let mut columns = Vec::from_iter(headings.iter().map(|heading| (heading.name.clone(), ColumnType::Empty)));
        let rows = Box::new(rows.inspect(|cells| {
            for ((_, column_type), cell) in columns.iter_mut().zip(cells) {
                *column_type = cell.iter().fold(*column_type, ColumnType::with);
            }
        }));
        let csv = Contents { headings, rows }.into_csv(false);
        TypedCsv { csv, columns }
    }
}
