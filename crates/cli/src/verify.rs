//! `counteroffer verify`

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use counteroffer_study::{Session, read, text};
use walkdir::WalkDir;

use crate::count;

#[derive(clap::Args)]
pub struct Options {
    /// Session files, or folders in which every .json and .jsonl file is one
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
}

/// A line to print: `Ok` for a session that replays as logged.
type Finding = Result<String, String>;

pub fn run(options: &Options, out: &mut impl Write) -> Result<()> {
    let (mut passed, mut failed) = (0, 0);
    let mut report = |path: &Path, finding: Finding| match finding {
        Ok(summary) => {
            passed += 1;
            writeln!(out, "ok    {}: {summary}", path.display())
        }
        Err(fault) => {
            failed += 1;
            writeln!(out, "FAIL  {}: {fault}", path.display())
        }
    };
    for path in &options.paths {
        let mut found_any = false;
        for entry in WalkDir::new(path).follow_links(true).sort_by_file_name() {
            match entry {
                Ok(entry) if entry.file_type().is_dir() || (entry.depth() > 0 && !is_json(entry.path())) => continue,
                Ok(entry) => {
                    check_file(entry.path()).into_iter().try_for_each(|finding| report(entry.path(), finding))?
                }
                Err(error) => {
                    let cause = error.io_error().map_or_else(|| error.to_string(), ToString::to_string);
                    report(error.path().unwrap_or(path), Err(format!("cannot be read: {cause}")))?;
                }
            }
            found_any = true;
        }
        if !found_any {
            report(path, Err("has no .json or .jsonl file".into()))?;
        }
    }
    if failed > 0 {
        bail!("{} found; {} verified", count(failed, "fault"), count(passed, "session"));
    }
    Ok(writeln!(out, "{} verified", count(passed, "session"))?)
}

fn is_json(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("json") || ending.eq_ignore_ascii_case("jsonl"))
}

fn check_file(path: &Path) -> Vec<Finding> {
    let sessions = text::read(path)
        .map_err(|fault| fault.to_string())
        .and_then(|text| read::sessions(&text).map_err(|fault| fault.to_string()));
    let check = |session: Result<Session, read::BadFile>| match session {
        Ok(session) => check_session(&session),
        Err(fault) => vec![Err(fault.to_string())],
    };
    sessions.map_or_else(|fault| vec![Err(fault)], |sessions| sessions.into_iter().flat_map(check).collect())
}

fn check_session(session: &Session) -> Vec<Finding> {
    let name = format!("session {}", session.header.id.escape_debug());
    let faults = session.verify();
    if !faults.is_empty() {
        return faults.into_iter().map(|fault| Err(format!("{name}, {fault}"))).collect();
    }
    let unfinished = match session.games.len() - session.finished_games() {
        0 => String::new(),
        unfinished => format!(", {unfinished} unfinished"),
    };
    vec![Ok(format!("{name}, {}{unfinished}", count(session.games.len(), "game")))]
}
