//! Reads a script from a table, as a spreadsheet saves or copies it.

use counteroffer_table::{Column, Table, number};

use super::{MOST_ROUNDS, ScriptPart, ScriptText};

const MOST_BYTES: usize = 256 * 1024;
const ROUND: usize = 0;
const MOOD: usize = 1;
const LINE: usize = 2;
const DELAY: usize = 3;
const COLUMNS: [Column; 4] = [
    Column::needed("round", &["round"]),
    Column::optional("mood", &["mood", "emotion"]),
    Column::optional("line", &["line", "text", "message"]),
    Column::optional("delay", &["delay", "delays", "delayseconds", "delayinseconds"]),
];

/// A table has a row for each round. Every column but `round`, `mood`, `line` and `delay` is an issue.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScriptTable {
    pub script: ScriptText,
    /// The table has columns for these parts.
    pub parts: Vec<ScriptPart>,
}

impl ScriptTable {
    pub fn read(text: &str) -> Result<Self, String> {
        if text.len() > MOST_BYTES {
            return Err(format!("the table is larger than the limit of {} KiB", MOST_BYTES / 1024));
        }
        let table = Table::find(text, &COLUMNS).map_err(
            |_| "no row has the heading \"round\"; the headings are round, each issue, and any of mood, line and delay",
        )?;
        table.check_no_repeats(&COLUMNS)?;
        let headings = &table.headings.cells;
        let (issues, unnamed): (Vec<usize>, Vec<usize>) =
            table.other_places().partition(|&place| !headings[place].is_empty());
        let mut script = ScriptText {
            issues: issues.iter().map(|&place| headings[place].clone()).collect(),
            ..ScriptText::default()
        };
        for (round, row) in (1..).zip(table.rows()) {
            let cell = |&place: &usize| row.cells.get(place).cloned().unwrap_or_default();
            let written = table.cell(&row, ROUND);
            let cause = if round > MOST_ROUNDS {
                format!("a script may have {MOST_ROUNDS} rounds")
            } else if number::read(written, None) != Ok(round as f64) {
                format!("the round must be {round}, not \"{written}\"")
            } else if table.overflows(&row) || unnamed.iter().any(|place| !cell(place).is_empty()) {
                "a cell has no heading; put quotes around a cell that has a comma".into()
            } else {
                script.offers.push(issues.iter().map(cell).collect());
                script.moods.push(table.cell(&row, MOOD).into());
                script.lines.push(table.cell(&row, LINE).into());
                script.delays.push(table.cell(&row, DELAY).into());
                continue;
            };
            return Err(format!("row {}: {cause}", row.number));
        }
        if script.offers.is_empty() {
            return Err(format!("row {}: there are no rounds under the headings", table.headings.number));
        }
        script.drop_blank_ends();
        let talk = [(MOOD, ScriptPart::Moods), (LINE, ScriptPart::Lines), (DELAY, ScriptPart::Delays)];
        let talk = talk.into_iter().filter(|&(column, _)| table.place(column).is_some()).map(|(_, part)| part);
        Ok(Self { script, parts: (!issues.is_empty()).then_some(ScriptPart::Offers).into_iter().chain(talk).collect() })
    }
}

impl ScriptText {
    /// Shortens each part to its last round that has something in it.
    pub fn drop_blank_ends(&mut self) {
        let is_blank = |cell: &String| cell.trim().is_empty();
        while self.offers.pop_if(|offer| offer.iter().all(is_blank)).is_some() {}
        for cells in [&mut self.moods, &mut self.lines, &mut self.delays] {
            while cells.pop_if(|cell| is_blank(cell)).is_some() {}
        }
    }
}
