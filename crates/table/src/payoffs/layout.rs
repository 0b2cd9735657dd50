//! Sets aside what stands around a table's rows: titles, notes, rules and columns that are not read.

use super::columns::is_number;
use super::labels::{Label, Likeness};
use super::{BadPayoffTable, Note, stray_commas};
use crate::column::words;
use crate::{Row, Table};

const NOTE_WORDS: [&str; 4] = ["note", "notes", "source", "sources"];
/// A name of this many words is a sentence.
const SENTENCE_WORDS: usize = 5;
const MOST_QUOTED: usize = 40;

/// Says which columns do what, in one kind of table.
pub struct Layout {
    pub numbers: &'static [usize],
    /// Every good or option has something in this column.
    pub filled: usize,
    /// A kind of table with no such column holds one game.
    pub round: Option<usize>,
    pub icon: Option<usize>,
}

/// Returns those of `all` the rows that should hold numbers, and adds a note for each other row and column.
pub fn rows_of_numbers(
    table: &Table,
    layout: &Layout,
    all: Vec<Row>,
    notes: &mut Vec<Note>,
) -> Result<Vec<Row>, BadPayoffTable> {
    for row in table.rows_above() {
        check_no_batnas(table, &row)?;
        notes.push(set_aside(&row, "it is above the headings"));
    }
    for place in table.other_places() {
        notes.extend(other_column(table, &all, place)?);
    }

    let has_numbers =
        |row: &Row| layout.numbers.iter().filter(|&&column| is_number(table.cell(row, column))).count() >= 2;
    let last_with_numbers = all.iter().rfind(|row| has_numbers(row)).map_or(usize::MAX, |row| row.number);
    let mut rows: Vec<Row> = Vec::new();
    for row in all {
        stray_commas::check_quotes(table, &row)?;
        let is_apart = rows.last().is_some_and(|above| row.number > above.number + 1);
        if row.cells.iter().all(|cell| words(cell).is_empty()) {
            notes.push(set_aside(&row, "it has no words or numbers"));
        } else if words(&row.cells.join(" ")) == words(&table.headings.cells.join(" ")) {
            if layout.round.is_some_and(|round| table.place(round).is_none()) && !rows.is_empty() {
                let cause = "the headings come again, which may begin another game; remove this row, and give each \
                             game its number in a column \"round\"";
                return Err(table.fault_at(&row, 0, cause));
            }
            notes.push(set_aside(&row, "it repeats the headings"));
        } else if !has_numbers(&row) && is_note(table, layout, &row, row.number > last_with_numbers, is_apart) {
            check_no_batnas(table, &row)?;
            notes.push(set_aside(&row, "it is a note"));
        } else {
            table.check_length(&row)?;
            rows.push(row);
        }
    }
    stray_commas::check_commas(table, layout, &rows)?;
    Ok(rows)
}

/// A note stands below the table. Among the goods, it could be the title of another game. A bare name directly under
/// them is a good whose numbers are missing.
fn is_note(table: &Table, layout: &Layout, row: &Row, is_below: bool, is_apart: bool) -> bool {
    let text = first_cell(row);
    let words = words(text);
    let is_marked =
        text.starts_with(['#', '*']) || words.first().is_some_and(|word| NOTE_WORDS.contains(&word.as_str()));
    let is_prose = text.contains(':') || words.len() >= SENTENCE_WORDS;
    let has_a_number = layout.numbers.iter().any(|&column| is_number(table.cell(row, column)));
    let is_alone = row.cells.iter().filter(|cell| !cell.is_empty()).count() == 1;
    let is_caption = is_apart && is_alone && Label::of(text).no_deal() == Likeness::None;
    is_below && (is_marked || is_caption || (is_prose && !has_a_number))
}

/// Points for no deal that were set aside would silently be 0.
fn check_no_batnas(table: &Table, row: &Row) -> Result<(), BadPayoffTable> {
    let is_no_deal = |cell: &String| Label::of(cell).no_deal() == Likeness::Sure;
    let Some(place) = row.cells.iter().position(is_no_deal) else { return Ok(()) };
    if words(&row.cells[place..].join(" ")).iter().any(|word| is_number(word)) {
        let cause = "this may give the points for no deal; put them under the headings in a row named BATNA, and \
                     remove this row";
        return Err(table.fault_at(row, place, cause));
    }
    Ok(())
}

fn other_column(table: &Table, rows: &[Row], place: usize) -> Result<Option<Note>, BadPayoffTable> {
    let heading = &table.headings.cells[place];
    let mut cells = rows.iter().filter_map(|row| row.cells.get(place)).filter(|cell| !cell.is_empty()).peekable();
    if cells.peek().is_none() {
        return Ok(None);
    }
    if Label::of(heading).no_deal() != Likeness::None && cells.any(|cell| is_number(cell)) {
        let cause = "the points for no deal go in a row named BATNA, not in a column";
        return Err(table.fault_at(&table.headings, place, cause));
    }
    let words = format!("column {} ({}) is set aside: it is not one that is read", place + 1, quoted(heading));
    Ok(Some(Note { row: table.headings.number, words }))
}

pub fn set_aside(row: &Row, reason: &str) -> Note {
    note(row, &format!("is set aside: {reason}"))
}

pub fn note(row: &Row, predicate: &str) -> Note {
    let text = row.cells.iter().find(|cell| cell.contains(char::is_alphabetic)).map_or(first_cell(row), String::as_str);
    Note { row: row.number, words: format!("row {} ({}) {predicate}", row.number, quoted(text)) }
}

pub fn first_cell(row: &Row) -> &str {
    row.cells.iter().find(|cell| !cell.is_empty()).map_or("", String::as_str)
}

fn quoted(text: &str) -> String {
    let start = text.chars().take(MOST_QUOTED).map(|letter| if letter.is_control() { ' ' } else { letter });
    format!("\"{}{}\"", String::from_iter(start), if text.chars().count() > MOST_QUOTED { "…" } else { "" })
}
