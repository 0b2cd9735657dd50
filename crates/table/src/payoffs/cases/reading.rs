//! Reads a case as a person made it. A row that may be a total or the points for no deal is understood or refused, and
//! never becomes an option.

use unicode_normalization::UnicodeNormalization;

use super::Case;
use super::building::{self, Builder, OPTION, ROLES, SETTING_COLUMNS};
use crate::payoffs::columns::{NAME, check_headings, is_number};
use crate::payoffs::labels::{Label, Likeness};
use crate::payoffs::layout::{self, Layout, note, set_aside};
use crate::payoffs::stray_commas::is_prose_heading;
use crate::payoffs::{BadPayoffTable, Note, check_size};
use crate::{Column, Row, Table};

const COLUMNS: [Column; 3] = {
    let [issue, option, step] = SETTING_COLUMNS;
    [
        issue.or(&["term", "terms", "topic", "topics", "item", "items", "attribute"], &["name", "of", "the"]),
        option.or(&["level", "levels", "choice", "choices", "value", "values", "alternative"], &["name", "of", "the"]),
        step.or(&["increment", "interval"], &["size"]),
    ]
};
const LAYOUT: Layout = Layout { numbers: &ROLES, filled: OPTION, round: None, icon: None };

/// Returns the case, and a note for everything that did not become a part of it.
pub fn read(text: &str, most_issues: usize) -> Result<(Case, Vec<Note>), BadPayoffTable> {
    check_size(text)?;
    let mut table = building::find(text, &COLUMNS)?;
    check_headings(&table)?;
    let roles = possible_roles(&table);
    building::add_roles(&mut table, &roles)?;

    let mut builder = Builder::new(&table, most_issues);
    let mut others = Vec::new();
    for row in table.rows() {
        if builder.add_if_about_the_case(&row)? {
            check_brief_is_closed(&table, &row)?;
        } else {
            others.push(row);
        }
    }
    let mut notes = Vec::new();
    let rows = layout::rows_of_numbers(&table, &LAYOUT, others, &mut notes)?;
    let last_row = rows.last().map(|row| row.number);
    for row in rows {
        match meaning(&table, &row, Some(row.number) == last_row)? {
            Meaning::Value => builder.add_value(with_composed_name(&table, row))?,
            Meaning::Total => notes.push(set_aside(&row, "it is a total")),
            Meaning::NoDeal => {
                if !Label::of(table.cell(&row, NAME)).is_plain_batna() {
                    notes.push(note(&row, "is read as the points for no deal"));
                }
                builder.add_no_deal(row)?;
            }
        }
    }
    notes.sort_by_key(|note| note.row);
    if !builder.has_no_deal() {
        let words = "there is no row \"No deal\", so both roles get 0 without a deal".into();
        notes.push(Note { row: table.headings.number, words });
    }
    Ok((builder.finish()?, notes))
}

/// An accent may be a part of its letter or a mark after it. The two look alike, so they must name one issue.
fn with_composed_name(table: &Table, mut row: Row) -> Row {
    if let Some(name) = table.place(NAME).and_then(|place| row.cells.get_mut(place)) {
        *name = name.nfc().collect();
    }
    row
}

/// Lists the columns that have a heading and are not read otherwise. While more than two are left, it drops the last
/// that holds notes or totals, or has no number in it.
fn possible_roles(table: &Table) -> Vec<usize> {
    let headings = &table.headings.cells;
    let mut has_numbers = vec![false; headings.len()];
    for row in table.rows() {
        has_numbers.iter_mut().zip(&row.cells).for_each(|(found, cell)| *found = *found || is_number(cell));
    }
    let mut places = Vec::from_iter(table.other_places().filter(|&place| !headings[place].is_empty()));
    let mut spare = places.len().saturating_sub(ROLES.len());
    places.reverse();
    places.retain(|&place| {
        let heading = &headings[place];
        let is_total = Label::of(heading).total() != Likeness::None || heading.to_lowercase().contains("joint");
        let is_dropped = spare > 0 && (is_total || is_prose_heading(heading) || !has_numbers[place]);
        spare -= usize::from(is_dropped);
        !is_dropped
    });
    places.reverse();
    places
}

/// A brief whose quotation mark is never closed takes in the rows below it. A sound one may well have commas and numbers
/// in it, so only a line with a row's whole shape counts.
fn check_brief_is_closed(table: &Table, row: &Row) -> Result<(), BadPayoffTable> {
    let is_row = |line: &str| {
        let cells = Vec::from_iter(line.split(char::from(table.delimiter)));
        let has_points = |&role: &usize| table.place(role).is_some_and(|place| is_number(cells[place]));
        cells.len() == table.headings.cells.len() && ROLES.iter().all(has_points)
    };
    match row.cells.iter().position(|cell| cell.lines().skip(1).any(is_row)) {
        Some(place) => Err(table.unclosed_quote(row, place)),
        None => Ok(()),
    }
}

enum Meaning {
    Value,
    NoDeal,
    Total,
}

fn meaning(table: &Table, row: &Row, is_last: bool) -> Result<Meaning, BadPayoffTable> {
    let [name, option] = [NAME, OPTION].map(|column| table.cell(row, column));
    let ambiguous = |meaning: &str, remedy: &str| {
        let cause = format!(
            "\"{option}\" may be {meaning} or an option. If it is {meaning}, {remedy}; if it is an option, write its \
             issue's name in this row"
        );
        Err(table.fault(row, OPTION, &cause))
    };
    if name.is_empty() {
        let label = Label::of(option);
        return match (label.no_deal(), label.total()) {
            (Likeness::Sure, _) => Ok(Meaning::NoDeal),
            (Likeness::Possible, _) if is_last => ambiguous("the points for no deal", "name it \"No deal\""),
            (_, Likeness::Sure) => ambiguous("a total", "remove it"),
            _ => Ok(Meaning::Value),
        };
    }
    let label = Label::of(name);
    let has_only_points =
        !option.contains(char::is_alphanumeric) && ROLES.iter().any(|&role| !table.cell(row, role).is_empty());
    Ok(if label.is_plain_batna() || (has_only_points && label.no_deal() != Likeness::None) {
        Meaning::NoDeal
    } else if has_only_points && label.total() != Likeness::None {
        Meaning::Total
    } else if label.no_deal() == Likeness::Sure && is_last {
        Meaning::NoDeal
    } else {
        Meaning::Value
    })
}
