//! Turns a file of scenarios into text, whether it is JSON, a table, a workbook or a ZIP of domains, and says what was set aside.

use counteroffer_engine::GameKind;
use counteroffer_engine::contract::Contract;
use counteroffer_engine::contract::case_table::{self, BadCaseTable};
use counteroffer_engine::multi_issue::payoff_table::{self, BadPayoffTable, Note};
use counteroffer_table::workbook::{self, BadWorkbook, Sheet};

use super::domains::{self, BadDomain, NamedFile, Reading};
use super::text::{self, BadText};

#[derive(Debug, thiserror::Error)]
pub enum BadScenarioFile {
    #[error(transparent)]
    Text(#[from] BadText),
    #[error(transparent)]
    Workbook(#[from] BadWorkbook),
    #[error(transparent)]
    Domain(#[from] BadDomain),
    #[error("is one file of a domain; open its folder, a ZIP of that, or all its files together")]
    PartOfDomain,
    #[error("has a case in each of the sheets \"{0}\" and \"{1}\"; keep one")]
    SeveralCases(String, String),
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
    /// Looks for a table of Multi-Issue.
    pub fn read(bytes: &[u8]) -> Result<Self, BadScenarioFile> {
        Self::read_for(GameKind::MultiIssue, bytes)
    }

    fn read_for(game: GameKind, bytes: &[u8]) -> Result<Self, BadScenarioFile> {
        if !workbook::is_workbook(bytes) {
            return Ok(Self { text: text::decode(bytes)?, notes: Vec::new() });
        }
        let mut sheets = workbook::sheets(bytes)?;
        let chosen = sheets.remove(place_of_table(game, &sheets)?);
        let note = |sheet: &Sheet| {
            let reason = if sheet.is_hidden { "it is hidden" } else { "it has no payoff table" };
            format!("sheet \"{}\" is set aside: {reason}", sheet.name)
        };
        Ok(Self { text: chosen.text, notes: sheets.iter().map(note).collect() })
    }
}

/// With no table in any sheet, the one that comes nearest is chosen, so that its reader can say what it lacks.
fn place_of_table(game: GameKind, sheets: &[Sheet]) -> Result<usize, BadScenarioFile> {
    let mut tables = Vec::new();
    let mut others = Vec::new();
    for (place, sheet) in sheets.iter().enumerate().filter(|(_, sheet)| !sheet.is_hidden) {
        match table_notes(game, &sheet.text) {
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
        [first, second, ..] if game == GameKind::Contract => {
            Err(BadScenarioFile::SeveralCases(sheets[first].name.clone(), sheets[second].name.clone()))
        }
        [first, second, ..] => {
            Err(BadScenarioFile::SeveralTables(sheets[first].name.clone(), sheets[second].name.clone()))
        }
    }
}

/// Reads a text as the game's kind of table, and returns what was set aside. A case that is past a limit of the game is a
/// table all the same, and its fault is left to whoever reads the scenario.
fn table_notes(game: GameKind, text: &str) -> Result<Vec<Note>, BadPayoffTable> {
    if game != GameKind::Contract {
        return Ok(payoff_table::read_with_notes(text)?.notes);
    }
    match case_table::read(text) {
        Ok(reading) => Ok(reading.notes),
        Err(BadCaseTable::Table(fault)) => Err(fault),
        Err(BadCaseTable::Case { .. }) => Ok(Vec::new()),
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
        if game == GameKind::Contract && domains::is_zip(bytes) {
            return Self::of_domains(vec![NamedFile { name: String::new(), bytes: bytes.into() }]);
        }
        let has_tables = [GameKind::MultiIssue, GameKind::Contract].contains(&game);
        if !has_tables && workbook::is_workbook(bytes) {
            return Err(BadScenarioFile::NoTables(game));
        }
        let TableFile { text, mut notes } = TableFile::read_for(game, bytes)?;
        if game == GameKind::Contract && domains::is_part(&text) {
            return Err(BadScenarioFile::PartOfDomain);
        }
        if has_tables && !text.trim_start().starts_with(['{', '[']) {
            match table_notes(game, &text) {
                Ok(more) => notes.extend(more.iter().map(ToString::to_string)),
                Err(BadPayoffTable::NoHeader(_) | BadPayoffTable::NoCaseHeader(_)) if text.contains("\"issues\":") => {
                    return Err(BadScenarioFile::TextBeforeJson);
                }
                Err(_) => {}
            }
        }
        Ok(Self { text, notes })
    }

    /// Reads the files of GeniusWeb or GENIUS folders as scenarios of Contract.
    pub fn of_domains(files: Vec<NamedFile>) -> Result<Self, BadScenarioFile> {
        let Reading { scenarios, notes } = domains::read(files)?;
        Ok(Self { text: serde_json::json!(scenarios).to_string(), notes })
    }
}

/// Reads whatever a person opens as cases of Contract: one table, workbook, ZIP or file of scenarios, or the files of
/// some domains. A fault names its file. There is at least one scenario.
pub fn read_cases(files: Vec<NamedFile>) -> Result<Reading, String> {
    let [only] = &files[..] else { return domains::read(files).map_err(|fault| fault.to_string()) };
    let named = |fault: &dyn ToString| format!("{}: {}", only.name, fault.to_string());
    let ScenarioFile { text, notes } =
        ScenarioFile::read(GameKind::Contract, &only.bytes).map_err(|fault| named(&fault))?;
    Ok(Reading { scenarios: crate::read::scenarios::<Contract>(&text).map_err(|fault| named(&fault))?, notes })
}
