//! Finds the commas and quotation marks that cut a row in the wrong place, and yet leave it readable.

use super::BadPayoffTable;
use super::columns::is_number;
use super::layout::Layout;
use crate::column::words;
use crate::{Row, Table};

/// A column with one of these words in its heading is not meant for numbers.
const PROSE_HEADINGS: [&str; 10] =
    ["note", "notes", "comment", "comments", "remark", "remarks", "description", "source", "icon", "icons"];

/// A quotation mark that is never closed takes the rows below it into its cell.
pub fn check_quotes(table: &Table, row: &Row) -> Result<(), BadPayoffTable> {
    let is_row = |line: &str| line.split(char::from(table.delimiter)).filter(|cell| is_number(cell)).count() >= 2;
    match row.cells.iter().position(|cell| cell.lines().skip(1).any(is_row)) {
        Some(place) => Err(table.unclosed_quote(row, place)),
        None => Ok(()),
    }
}

/// An unquoted `1,000` or `2,5` is two cells. It pushes the last number of its row into a column that is not read.
pub fn check_commas(table: &Table, layout: &Layout, rows: &[Row]) -> Result<(), BadPayoffTable> {
    if table.delimiter != b',' {
        return Ok(());
    }
    let icon = layout.icon.and_then(|icon| table.place(icon));
    let spare_columns =
        Vec::from_iter(table.other_places().chain(icon).map(|place| (place, Content::of(table, layout, rows, place))));
    let shortest = rows.iter().map(|row| row.cells.len()).min().unwrap_or(0).max(table.headings.cells.len());
    for row in rows {
        let has_number_after = |place: usize, wanted: Content| {
            let has_number = |spare: usize| row.cells.get(spare).is_some_and(|cell| is_number(cell));
            spare_columns.iter().any(|&(spare, content)| spare > place && content == wanted && has_number(spare))
        };
        for (place, pair) in row.cells.windows(2).enumerate() {
            let is_read =
                layout.numbers.iter().any(|&column| [Some(place), Some(place + 1)].contains(&table.place(column)));
            let joined = pair.join(",");
            if !is_read || pair.iter().any(String::is_empty) || !is_number(&joined) {
                continue;
            }
            let is_cut = if is_thousands(&pair[1]) {
                pair[1].starts_with('0')
                    || row.cells.len() > shortest
                    || has_number_after(place, Content::Prose)
                    || has_number_after(place, Content::SomeNumbers)
            } else {
                has_number_after(place, Content::Prose) && !row.cells[place + 1..].iter().any(|cell| is_thousands(cell))
            };
            if is_cut {
                let cause = format!(
                    "a comma may have cut a number in two, as in \"{joined}\", and moved the cells after it; write \
                     numbers with digits alone, or remove the columns that are not needed"
                );
                return Err(table.fault_at(row, place, &cause));
            }
        }
    }
    Ok(())
}

pub fn is_prose_heading(heading: &str) -> bool {
    let words = words(heading);
    words.is_empty() || words.iter().any(|word| PROSE_HEADINGS.contains(&word.as_str()))
}

/// Says whether a cell could be what follows the comma of `1,000` or `1,000.00`.
fn is_thousands(cell: &str) -> bool {
    cell.bytes().take_while(u8::is_ascii_digit).count() == 3
}

/// What a column that is not read holds.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Content {
    Prose,
    SomeNumbers,
    /// Every good has a number there.
    Numbers,
}

impl Content {
    fn of(table: &Table, layout: &Layout, rows: &[Row], place: usize) -> Self {
        let goods = rows.iter().filter(|row| !table.cell(row, layout.filled).is_empty());
        let cells = Vec::from_iter(goods.map(|row| row.cells.get(place).map_or("", String::as_str)));
        if is_prose_heading(&table.headings.cells[place])
            || cells.iter().any(|cell| !cell.is_empty() && !is_number(cell))
        {
            Self::Prose
        } else if cells.contains(&"") {
            Self::SomeNumbers
        } else {
            Self::Numbers
        }
    }
}
