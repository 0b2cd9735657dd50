//! Finding sessions, and writing a file without spoiling an older one.

use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use counteroffer_study::{Session, read, text};
use tempfile::NamedTempFile;
use walkdir::WalkDir;

/// Where a session came from, and the session or why it cannot be read.
type Found = (PathBuf, Result<Session, String>);

/// Every session in these files and folders, reading one file at a time.
pub fn sessions(paths: &[PathBuf]) -> impl Iterator<Item = Found> {
    let is_wanted =
        |entry: &walkdir::DirEntry| !entry.file_type().is_dir() && (entry.depth() == 0 || is_json(entry.path()));
    paths.iter().flat_map(move |path| {
        let walk = WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter();
        let entries = Vec::from_iter(walk.filter(|entry| entry.as_ref().map_or(true, is_wanted)));
        let nothing = entries.is_empty().then(|| (path.clone(), Err("has no .json or .jsonl file".into())));
        let read = |entry: walkdir::Result<walkdir::DirEntry>| match entry {
            Ok(entry) => in_file(entry.path()).into_iter().map(|session| (entry.path().into(), session)).collect(),
            Err(error) => {
                let cause = error.io_error().map_or_else(|| error.to_string(), ToString::to_string);
                vec![(error.path().unwrap_or(path).into(), Err(format!("cannot be read: {cause}")))]
            }
        };
        entries.into_iter().flat_map(read).chain(nothing)
    })
}

fn is_json(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("json") || ending.eq_ignore_ascii_case("jsonl"))
}

fn in_file(path: &Path) -> Vec<Result<Session, String>> {
    text::read(path).map_or_else(|fault| vec![Err(fault.to_string())], |text| read::each_session(&text))
}

/// Whether both exist, and are one file.
pub fn is_same(one: &Path, other: &Path) -> bool {
    one.canonicalize().is_ok_and(|one| other.canonicalize().is_ok_and(|other| one == other))
}

/// A file that is written beside its path and then renamed. Make it first, so that a path that cannot
/// be written wastes no work.
pub struct Draft<'a> {
    file: NamedTempFile,
    path: &'a Path,
}

impl<'a> Draft<'a> {
    pub fn beside(path: &'a Path) -> Result<Self> {
        let is_misnamed =
            path == Path::new("-") || path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("csv"));
        ensure!(!is_misnamed, "--out writes JSON to a file, so it cannot be {}", path.display());
        let is_special = path.metadata().is_ok_and(|existing| !existing.is_file());
        ensure!(!is_special, "cannot write {}: it is not an ordinary file", path.display());
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        ensure!(folder.is_dir(), "cannot write {}: there is no folder {}", path.display(), folder.display());
        let file = tempfile::Builder::new().make_in(folder, |draft| std::fs::File::create_new(draft));
        Ok(Self { file: file.with_context(|| format!("cannot write {}", path.display()))?, path })
    }

    pub fn save_json(self, write: impl FnOnce(&mut dyn Write) -> serde_json::Result<()>) -> Result<()> {
        self.save(|file| {
            write(file)?;
            Ok(writeln!(file)?)
        })
    }

    pub fn save(self, write: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
        let attempt = || -> Result<()> {
            let mut writer = BufWriter::new(self.file);
            write(&mut writer)?;
            writer.into_inner()?.persist(self.path)?;
            Ok(())
        };
        attempt().with_context(|| format!("cannot write {}", self.path.display()))
    }
}
