//! Reads the items of a questionnaire from a table, as people paste it from a spreadsheet.

use counteroffer_table::{Column, Row, Table};
use serde_json::{Value, json};

use crate::design::MOST_ITEMS;

const TEXT: usize = 0;
const ID: usize = 1;
const REVERSE: usize = 2;
const SCALE: usize = 3;
const COLUMNS: [Column; 4] = [
    Column::needed("text", &["text", "statement", "question", "wording", "itemtext"]).or(&["item", "items"], &[]),
    Column::optional("id", &["id", "name", "variable", "itemid"]),
    Column::optional("reverse", &["reverse", "reversed", "reversekeyed", "reversescored", "reversecoded", "key"]),
    Column::optional("scale", &["scale", "subscale"]),
];
const REVERSED: [&str; 9] = ["r", "(r)", "yes", "y", "x", "true", "reverse", "reversed", "-1"];
const NOT_REVERSED: [&str; 6] = ["", "no", "n", "false", "0", "+"];
const MOST_BYTES: usize = 1 << 20;

#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    /// Each is an item of a matrix, as a study file has it.
    pub items: Vec<Value>,
    /// These name what was set aside.
    pub notes: Vec<String>,
}

/// An item without an id gets `stem` and its number.
pub fn read(text: &str, stem: &str) -> Result<Reading, String> {
    if text.len() > MOST_BYTES {
        return Err("the table is larger than the limit of 1 MiB".into());
    }
    let table = Table::find(text, &COLUMNS).map_err(|_| {
        "no row has the heading \"text\"; put it above the items, with \"id\", \"reverse\" and \"scale\" if you have those"
    })?;
    // A table of one column has no delimiter, so a comma in it is part of a statement.
    let table =
        if table.headings.cells.len() == 1 { Table::find_with(text, &COLUMNS, b'\t').unwrap_or(table) } else { table };
    table.check_no_repeats(&COLUMNS)?;
    let mut notes = Vec::from_iter(table.rows_above().map(|row| format!("row {} is set aside", row.number)));
    let others = table.other_places().map(|place| &table.headings.cells[place]).filter(|name| !name.is_empty());
    notes.extend(others.map(|name| format!("the column \"{name}\" is set aside")));

    let rows = Vec::from_iter(table.rows().take(MOST_ITEMS + 1));
    if !(1..=MOST_ITEMS).contains(&rows.len()) {
        return Err(format!("a matrix has 1 to {MOST_ITEMS} items"));
    }
    // In a column of keys, 1 is the plain direction if -1 is the other. Alone it may mean either.
    let has_minus_one = rows.iter().any(|row| table.cell(row, REVERSE) == "-1");
    let is_of_keys = table.place(REVERSE).is_some_and(|place| table.headings.cells[place].eq_ignore_ascii_case("key"));
    let meaning_of_one = if has_minus_one { Some(false) } else { (!is_of_keys).then_some(true) };
    let read_row = |(number, row): (usize, &Row)| {
        item(&table, row, &format!("{stem}-{number}"), meaning_of_one)
            .map_err(|cause| format!("row {}: {cause}", row.number))
    };
    Ok(Reading { items: (1..).zip(&rows).map(read_row).collect::<Result<_, _>>()?, notes })
}

fn item(table: &Table, row: &Row, usual_id: &str, meaning_of_one: Option<bool>) -> Result<Value, String> {
    if table.overflows(row) {
        return Err("it has more cells than there are headings; put quotes around a text with a comma".into());
    }
    let words = Vec::from_iter(table.cell(row, TEXT).split_whitespace()).join(" ");
    let unmarked = words.strip_suffix("(R)").or(words.strip_suffix("(r)"));
    let text = unmarked.unwrap_or(&words).trim_end();
    if text.is_empty() {
        return Err("it has no text".into());
    }
    let is_reversed = match table.cell(row, REVERSE).to_lowercase().as_str() {
        "1" => meaning_of_one,
        key if REVERSED.contains(&key) => Some(true),
        key => NOT_REVERSED.contains(&key).then_some(false),
    };
    let is_reversed = is_reversed.ok_or_else(|| {
        format!("\"{}\" does not say whether the item is reverse-keyed; write yes or no", table.cell(row, REVERSE))
    })?;

    let mut item = json!({ "id": name(table.cell(row, ID), "id")?.unwrap_or(usual_id.into()), "text": text });
    if let Some(scale) = name(table.cell(row, SCALE), "scale")? {
        item["scale"] = scale.into();
    }
    if is_reversed || unmarked.is_some() {
        item["reverse"] = true.into();
    }
    Ok(item)
}

/// Writes a name as a study has it, so that `Trust_1` is `trust-1`.
fn name(cell: &str, title: &str) -> Result<Option<String>, String> {
    let words = Vec::from_iter(cell.split([' ', '_', '.', '-']).filter(|word| !word.is_empty()));
    let name = words.join("-").to_ascii_lowercase();
    let is_name = name.starts_with(|first: char| first.is_ascii_lowercase())
        && name.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '-');
    match cell {
        "" => Ok(None),
        _ if is_name => Ok(Some(name)),
        _ => Err(format!(
            "the {title} \"{cell}\" must begin with a letter, and have only digits and letters from a to z"
        )),
    }
}
