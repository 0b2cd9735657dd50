//! Reads the table that Qualtrics exports. Every response gives a session, is named as a fault, or is counted.

use counteroffer_study::delivery;
use counteroffer_table::{Column, Row, Table};
use serde_json::Value;

use super::{Content, InputChunk};

/// Qualtrics puts `__js_` before the name of a field that a script sets with `setJSEmbeddedData`.
const LOG_COLUMN: [&str; 2] = ["counterofferlog", "jscounterofferlog"];
const SUMMARY_COLUMN: [&str; 2] = ["counteroffersummary", "jscounteroffersummary"];
const LOG: usize = 0;
const SUMMARY: usize = 1;
const RESPONSE: usize = 2;
const COLUMNS: [Column; 3] = [
    Column::needed("counteroffer_log", &LOG_COLUMN),
    Column::optional("counteroffer_summary", &SUMMARY_COLUMN),
    Column::optional("ResponseId", &["responseid"]),
];
/// A survey that declares only the summary has lost every log.
const SUMMARY_ALONE: [Column; 3] = [
    Column::optional("counteroffer_log", &LOG_COLUMN),
    Column::needed("counteroffer_summary", &SUMMARY_COLUMN),
    COLUMNS[RESPONSE],
];
const FIELD: &[u8] = b"counteroffer_";
const MOST_HEADING_BYTES: usize = 1 << 20;
const MOST_ROWS_NAMED: usize = 20;

/// Gives `None` if the text is no such table. `sheet` begins each place.
pub fn chunks(file: &str, sheet: &str, text: &str) -> Option<Vec<InputChunk>> {
    let table = find(text)?;
    let chunk = |place: String, content| InputChunk { file: file.into(), place: format!("{sheet}{place}"), content };
    let mut chunks = Vec::new();
    let mut without_session = Vec::new();
    for row in table.rows_above().filter(|row| super::has_logs(&row.cells.concat())).chain(table.rows()) {
        if is_heading(&table, &row) {
            continue;
        }
        let contents = contents(&table, &row);
        if contents.is_empty() {
            without_session.push(row.number);
        }
        let place = match table.cell(&row, RESPONSE) {
            "" => format!("row {}: ", row.number),
            response => format!("row {} ({}): ", row.number, response.escape_debug()),
        };
        chunks.extend(contents.into_iter().map(|content| chunk(place.clone(), content)));
    }
    if !without_session.is_empty() {
        chunks.push(chunk(String::new(), Content::SetAside(set_aside(&without_session))));
    }
    Some(chunks)
}

fn find(text: &str) -> Option<Table<'_>> {
    // Only a file that names one of the fields near its start is cut into cells, which spares large files of other kinds.
    let start = &text.as_bytes()[..text.len().min(MOST_HEADING_BYTES)];
    let has_field = start.windows(FIELD.len()).any(|bytes| bytes.eq_ignore_ascii_case(FIELD));
    if !has_field || text.trim_start().starts_with(['{', '[']) {
        return None;
    }
    Table::find(text, &COLUMNS).or_else(|_| Table::find(text, &SUMMARY_ALONE)).ok()
}

/// Qualtrics follows the headings with a row of labels and a row of import ids.
fn is_heading(table: &Table, row: &Row) -> bool {
    [LOG, SUMMARY].into_iter().any(|column| {
        let cell = table.cell(row, column);
        COLUMNS[column].is_heading(cell) || cell.starts_with("{\"ImportId\"")
    })
}

/// Gives nothing for the row of someone who has no session, having declined or never come to the study.
fn contents(table: &Table, row: &Row) -> Vec<Content> {
    let written = table.cell(row, SUMMARY);
    let summary = serde_json::from_str::<Value>(written).ok().filter(Value::is_object);
    let mut logs = delivery::logs_in(&row.cells.join("\t"));
    if logs.is_empty() {
        let had_session = summary.as_ref().map_or(!written.is_empty(), |summary| summary.get("session").is_some());
        if !table.cell(row, LOG).is_empty() {
            logs.push(Err("has something else than a log in counteroffer_log".into()));
        } else if had_session {
            logs.push(Err("has no log in counteroffer_log; ask for the file that the participant downloaded".into()));
        }
    }
    logs.into_iter().map(|log| Content::of(log, summary.clone())).collect()
}

fn set_aside(rows: &[usize]) -> String {
    let named = Vec::from_iter(rows.iter().take(MOST_ROWS_NAMED).map(usize::to_string)).join(", ");
    let more = if rows.len() > MOST_ROWS_NAMED { " and more" } else { "" };
    let noun = if rows.len() == 1 { "row" } else { "rows" };
    format!("{} {noun} set aside with no session, as when someone declines or leaves: {noun} {named}{more}", rows.len())
}
