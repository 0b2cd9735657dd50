//! Opens a file or a folder of scenarios.

use std::path::Path;

use anyhow::{Context, Result};
use counteroffer_engine::GameKind;
use counteroffer_study::domains::{self, BadDomain, NamedFile};
use counteroffer_study::scenario_file::ScenarioFile;
use counteroffer_study::text;
use walkdir::WalkDir;

use crate::terminal::warning;

/// Returns the text of a file of scenarios, and warns of what was set aside.
pub fn scenario_text(game: GameKind, path: &Path) -> Result<String> {
    let file = open(game, path)?;
    warn_of(&file, path);
    Ok(file.text)
}

pub fn open(game: GameKind, path: &Path) -> Result<ScenarioFile> {
    let place = || path.display().to_string();
    if game == GameKind::Contract && path.is_dir() {
        let parent = path.parent().filter(|_| path.file_name().is_some()).unwrap_or(path);
        return ScenarioFile::of_domains(domain_files(path, parent).with_context(place)?).with_context(place);
    }
    ScenarioFile::read(game, &text::read_bytes(path).with_context(place)?).with_context(place)
}

/// The files are named from `parent` down, so that a domain is known by its folder's name.
fn domain_files(folder: &Path, parent: &Path) -> Result<Vec<NamedFile>> {
    let mut files = Vec::new();
    let mut size = 0;
    for entry in WalkDir::new(folder).follow_links(true).sort_by_file_name() {
        let entry = entry?;
        let name = entry.path().strip_prefix(parent)?.to_string_lossy().into_owned();
        if !entry.file_type().is_file() || !domains::is_candidate(&name) {
            continue;
        }
        size += entry.metadata()?.len();
        if size > domains::MOST_BYTES || files.len() == domains::MOST_FILES {
            return Err(BadDomain::too_much().into());
        }
        files.push(NamedFile { bytes: text::read_bytes(entry.path()).with_context(|| name.clone())?, name });
    }
    Ok(files)
}

pub fn warn_of(file: &ScenarioFile, path: &Path) {
    for note in &file.notes {
        warning!("{}: {note}", path.display());
    }
}
