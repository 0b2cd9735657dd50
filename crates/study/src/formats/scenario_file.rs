//! Turns a file of scenarios into text, whether it is JSON, a table or a workbook, and says what was set aside.

use counteroffer_engine::GameKind;
use counteroffer_engine::multi_issue::payoff_table::{self, BadPayoffTable};
use counteroffer_table::workbook::{self, BadWorkbook, Sheet};

use super::text::{self, BadText};

#[derive(Debug, thiserror::Error)]
pub enum BadScenarioFile {
    #[error(transparent)]
    Text(#[from] BadText),
    #[error(transparent)]
    Workbook(#[from] BadWorkbook),
    #[error("is a workbook, and the scenarios of {0} are written in JSON")]
    NoTables(GameKind),
    #[error("is a workbook with nothing in the sheets that it shows")]
    NoSheet,
    #[error("seems to be JSON, but does not begin as JSON; remove what stands before its first {{ or [")]
    TextBeforeJson,
    #[error(
        "has a payoff table in each of the sheets \"{0}\" and \"{1}\"; keep one, or put the games in one table with \
         a column \"round\""
    )]
    SeveralTables(String, String),
}

/// The text of a file, or of the sheet of a workbook that has the payoff table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TableFile {
    pub text: String,
    /// These name the sheets that were set aside.
    pub notes: Vec<String>,
}

impl TableFile {
    pub fn read(bytes: &[u8]) -> Result<Self, BadScenarioFile> {
        if !workbook::is_workbook(bytes) {
            return Ok(Self { text: text::decode(bytes)?, notes: Vec::new() });
        }
        let mut sheets = workbook::sheets(bytes)?;
        let chosen = sheets.remove(place_of_table(&sheets)?);
        let note = |sheet: &Sheet| {
            let reason = if sheet.is_hidden { "it is hidden" } else { "it has no payoff table" };
            format!("sheet \"{}\" is set aside: {reason}", sheet.name)
        };
        Ok(Self { text: chosen.text, notes: sheets.iter().map(note).collect() })
    }
}

/// With no table in any sheet, the one that comes nearest is chosen, so that its reader can say what it lacks.
fn place_of_table(sheets: &[Sheet]) -> Result<usize, BadScenarioFile> {
    let mut tables = Vec::new();
    let mut others = Vec::new();
    for (place, sheet) in sheets.iter().enumerate().filter(|(_, sheet)| !sheet.is_hidden) {
        match payoff_table::read(&sheet.text) {
            Err(BadPayoffTable::NoHeader(nearest) | BadPayoffTable::NoCaseHeader(nearest)) => {
                others.push((nearest.is_empty(), place));
            }
            Err(BadPayoffTable::TooLarge) => others.push((true, place)),
            Err(BadPayoffTable::Empty) => others.push((false, place)),
            Ok(_) | Err(BadPayoffTable::Cell { .. }) => tables.push(place),
        }
    }
    match tables[..] {
        [] => others.iter().min().map(|&(_, place)| place).ok_or(BadScenarioFile::NoSheet),
        [only] => Ok(only),
        [first, second, ..] => {
            Err(BadScenarioFile::SeveralTables(sheets[first].name.clone(), sheets[second].name.clone()))
        }
    }
}

/// Text for [`read::scenarios`](crate::read::scenarios), which names any fault in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScenarioFile {
    pub text: String,
    /// These tell of the sheets, rows and columns that do not become part of a scenario.
    pub notes: Vec<String>,
}

impl ScenarioFile {
    pub fn read(game: GameKind, bytes: &[u8]) -> Result<Self, BadScenarioFile> {
        let has_tables = game == GameKind::MultiIssue;
        if !has_tables && workbook::is_workbook(bytes) {
            return Err(BadScenarioFile::NoTables(game));
        }
        let TableFile { text, mut notes } = TableFile::read(bytes)?;
        if has_tables && !text.trim_start().starts_with(['{', '[']) {
            match payoff_table::read_with_notes(&text) {
                Ok(reading) => notes.extend(reading.notes.iter().map(ToString::to_string)),
                Err(BadPayoffTable::NoHeader(_)) if text.contains("\"issues\":") => {
                    return Err(BadScenarioFile::TextBeforeJson);
                }
                Err(_) => {}
            }
        }
        Ok(Self { text, notes })
    }
}
