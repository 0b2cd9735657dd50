//! `counteroffer verify`

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use counteroffer_study::Session;

use crate::{count, files};

#[derive(clap::Args)]
pub struct Options {
    /// Session files, ZIPs, or folders of them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
}

/// A finding is a line to print. It is `Ok` for a session that replays as logged.
type Finding = Result<String, String>;

pub fn run(options: &Options, out: &mut impl Write) -> Result<()> {
    let mut passed = 0;
    let mut failed = 0;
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
    for (path, session) in files::sessions(&options.paths) {
        let findings = session.map_or_else(|fault| vec![Err(fault)], |session| check_session(&session));
        findings.into_iter().try_for_each(|finding| report(&path, finding))?;
    }
    if failed > 0 {
        bail!("{} found; {} verified", count(failed, "fault"), count(passed, "session"));
    }
    Ok(writeln!(out, "{} verified", count(passed, "session"))?)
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
