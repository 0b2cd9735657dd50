//! Keeps a mistake in `--out` from destroying sessions, a study or other work that the command cannot make again.

use std::path::Path;

use anyhow::{Result, ensure};
use counteroffer_study::{Origin, SESSION_FORMAT, text};
use serde::Deserialize;

use crate::files;

/// The fields by which one of Counteroffer's JSON files says what it is.
#[derive(Deserialize, PartialEq)]
pub struct Label {
    pub format: String,
    /// Only a session has one.
    pub origin: Option<Origin>,
}

/// A file may give way to one with the same label, and so may a file that holds nothing of Counteroffer's.
pub fn check_replaceable(path: &Path, new: Option<Label>) -> Result<()> {
    if !path.is_file() {
        return Ok(());
    }
    let content = text::read(path).unwrap_or_default();
    let is_replaceable = match serde_json::from_str::<Label>(&content) {
        Ok(label) => Some(label) == new,
        // These are lists and archives of sessions, and damaged ones.
        Err(_) => {
            !content.contains(SESSION_FORMAT.name)
                && files::sessions(&[path.into()]).all(|(_, session)| session.is_err())
        }
    };
    ensure!(is_replaceable, "{} holds other work, which --out would overwrite; choose another name", path.display());
    Ok(())
}
