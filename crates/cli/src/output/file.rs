//! Replaces one file, wholly or not at all.

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use counteroffer_study::text;

use super::Scratch;

/// Make this before the work, so that a path that cannot be written wastes none.
pub struct PendingFile<'a> {
    folder: &'a Path,
    path: &'a Path,
}

impl<'a> PendingFile<'a> {
    pub fn beside(path: &'a Path) -> Result<Self> {
        let is_misnamed =
            path == Path::new("-") || path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("csv"));
        ensure!(!is_misnamed, "--out writes JSON to a file, so it cannot be {}", path.display());
        Self::of_any_kind(path)
    }

    pub fn of_any_kind(path: &'a Path) -> Result<Self> {
        let is_special = path.metadata().is_ok_and(|existing| !existing.is_file());
        ensure!(!is_special, "cannot write {}: it is not an ordinary file", path.display());
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        ensure!(folder.is_dir(), "cannot write {}: there is no folder {}", path.display(), folder.display());
        // This file has no name, so nothing is left behind if the command is killed during its work.
        tempfile::tempfile_in(folder).with_context(|| format!("cannot write {}", path.display()))?;
        Ok(Self { folder, path })
    }

    /// Refuses a file that would be too large for Counteroffer to read back.
    pub fn save_json(self, write: impl FnOnce(&mut dyn Write) -> serde_json::Result<()>) -> Result<()> {
        self.swap_in(|file| {
            write(file)?;
            writeln!(file)?;
            file.flush()?;
            Ok(text::check_size(file.get_ref().metadata()?.len())?)
        })
    }

    pub fn save(self, write: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
        self.swap_in(|file| write(file))
    }

    fn swap_in(self, write: impl FnOnce(&mut BufWriter<File>) -> Result<()>) -> Result<()> {
        let attempt = || -> Result<()> {
            let scratch = Scratch::inside(self.folder)?;
            let name = Path::new("new");
            let mut writer = BufWriter::new(scratch.create(name)?);
            write(&mut writer)?;
            drop(writer.into_inner()?);
            Ok(fs::rename(scratch.path.join(name), self.path)?)
        };
        attempt().with_context(|| format!("cannot write {}", self.path.display()))
    }
}
