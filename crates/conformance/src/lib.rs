//! Replays other programs' records through the real rules and agents.
//!
//! `docs/agents.md` describes the files.

mod decisions;
mod open_spiel;
mod scoring;

use std::fmt;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use counteroffer_study::text;
use serde::de::DeserializeOwned;

/// The result for one file.
#[derive(Debug)]
pub struct Report {
    pub file: PathBuf,
    /// The report counts scores or turns.
    pub unit: &'static str,
    pub matched: usize,
    pub total: usize,
    /// If the file holds games, this counts the whole games that match, and all of them.
    pub games: Option<(usize, usize)>,
    /// Each fault names its line.
    pub faults: Vec<String>,
}

impl Report {
    fn new(file: &Path, unit: &'static str) -> Self {
        Self { file: file.into(), unit, matched: 0, total: 0, games: None, faults: Vec::new() }
    }

    fn count(&mut self, line: usize, result: Result<()>) {
        self.total += 1;
        match result {
            Ok(()) => self.matched += 1,
            Err(fault) => self.faults.push(format!("line {line}: {fault:#}")),
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {} of {} {} match", self.file.display(), self.matched, self.total, self.unit)?;
        self.games.map_or(Ok(()), |(matched, total)| write!(f, ", and {matched} of {total} games"))
    }
}

type Check = fn(&Path) -> Result<Report>;

const CHECKS: [(&str, Check); 3] = [
    ("scoring.jsonl", scoring::check),
    ("decisions.jsonl", decisions::check),
    ("boards100_scores.csv", open_spiel::check),
];

/// Checks the record files in a folder, and in the folders directly inside it.
pub fn check_folder(folder: &Path) -> Result<Vec<Report>> {
    let entries = folder.read_dir().with_context(|| format!("cannot open the folder {}", folder.display()))?;
    let mut folders: Vec<PathBuf> = entries.flatten().map(|entry| entry.path()).collect();
    folders.sort();
    folders.insert(0, folder.into());

    let mut reports = Vec::new();
    for (folder, (name, check)) in folders.iter().flat_map(|folder| CHECKS.map(|check| (folder, check))) {
        let file = folder.join(name);
        if file.is_file() {
            let mut report = check(&file).with_context(|| file.display().to_string())?;
            if report.total == 0 && report.faults.is_empty() {
                report.faults.push("the file has no records".into());
            }
            reports.push(report);
        }
    }
    if reports.is_empty() {
        bail!("{} has none of {}", folder.display(), CHECKS.map(|(name, _)| name).join(", "));
    }
    Ok(reports)
}

/// Returns a file's lines that are not blank, each with its number.
fn lines(file: &Path) -> Result<Vec<(usize, String)>> {
    let text = text::read(file)?;
    let numbered = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
    Ok(numbered.map(|(number, line)| (number, line.into())).collect())
}

fn parse<T: DeserializeOwned>(line: &str) -> Result<T> {
    serde_json::from_str(line).context("not a record")
}

fn same<T: PartialEq + fmt::Debug>(what: &str, ours: T, recorded: T) -> Result<()> {
    if ours != recorded {
        bail!("{what} is {ours:?}, but the record has {recorded:?}");
    }
    Ok(())
}
