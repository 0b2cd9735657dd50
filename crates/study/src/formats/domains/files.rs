//! Files with their names, taken out of any ZIPs.

use std::io::{Cursor, Read};

use counteroffer_table::workbook;
use zip::ZipArchive;

use super::BadDomain;

/// These limits are on all the files together, once unzipped.
pub const MOST_BYTES: u64 = 64 << 20;
pub const MOST_FILES: usize = 10_000;
/// The competition's largest files have a few hundred kB.
const MOST_BYTES_IN_ONE: usize = 8 << 20;
const SEPARATORS: [char; 2] = ['/', '\\'];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NamedFile {
    /// The name may have folders before it.
    pub name: String,
    pub bytes: Vec<u8>,
}

impl NamedFile {
    pub(super) fn folder(&self) -> &str {
        self.name.rsplit_once(SEPARATORS).map_or("", |(folder, _)| folder)
    }

    pub(super) fn stem(&self) -> &str {
        let name = last_part(&self.name);
        name.rsplit_once('.').map_or(name, |(stem, _)| stem)
    }
}

pub(super) fn last_part(path: &str) -> &str {
    path.rsplit(SEPARATORS).next().unwrap_or(path)
}

/// Says whether a file in a folder or a ZIP is worth opening. macOS keeps a hidden `._NAME` beside each file.
pub fn is_candidate(path: &str) -> bool {
    let name = last_part(path).to_ascii_lowercase();
    !name.starts_with('.') && [".json", ".xml", ".zip"].iter().any(|ending| name.ends_with(ending))
}

/// Goes by the content. A workbook is a ZIP too, and does not count.
pub fn is_zip(bytes: &[u8]) -> bool {
    [b"PK\x03\x04", b"PK\x05\x06"].iter().any(|start| bytes.starts_with(*start)) && !workbook::is_workbook(bytes)
}

/// Returns the JSON and XML files. An entry of a ZIP is named as if the ZIP were a folder.
pub(super) fn unzipped(files: Vec<NamedFile>) -> Result<Vec<NamedFile>, BadDomain> {
    let mut found = Found::default();
    for file in files {
        if is_zip(&file.bytes) {
            found.add_entries(&file)?;
        } else if is_candidate(&file.name) {
            found.add(file)?;
        }
    }
    Ok(found.files)
}

#[derive(Default)]
struct Found {
    files: Vec<NamedFile>,
    bytes: u64,
}

impl Found {
    fn add(&mut self, file: NamedFile) -> Result<(), BadDomain> {
        if file.bytes.len() > MOST_BYTES_IN_ONE {
            return Err(BadDomain::at(&file.name, format!("is past the limit of {} MiB", MOST_BYTES_IN_ONE >> 20)));
        }
        self.bytes += file.bytes.len() as u64;
        self.files.push(file);
        if self.bytes > MOST_BYTES || self.files.len() > MOST_FILES {
            return Err(BadDomain::too_much());
        }
        Ok(())
    }

    fn add_entries(&mut self, zip: &NamedFile) -> Result<(), BadDomain> {
        let damaged = |fault| BadDomain::at(&zip.name, format!("is a ZIP that is cut short or damaged: {fault}"));
        let mut archive = ZipArchive::new(Cursor::new(&zip.bytes)).map_err(damaged)?;
        let folder = zip.name.strip_suffix(".zip").unwrap_or(&zip.name);
        for index in 0..archive.len() {
            let Some(inner) = archive.name_for_index(index).transpose().map_err(damaged)? else { continue };
            let name = if folder.is_empty() { inner.to_string() } else { format!("{folder}/{inner}") };
            if !is_candidate(&name) {
                continue;
            }
            let unreadable =
                |fault: &dyn ToString| BadDomain::at(&name, format!("cannot be unzipped: {}", fault.to_string()));
            let entry = archive.by_index(index).map_err(|fault| unreadable(&fault))?;
            let mut bytes = Vec::new();
            entry.take(MOST_BYTES_IN_ONE as u64 + 1).read_to_end(&mut bytes).map_err(|fault| unreadable(&fault))?;
            if bytes.starts_with(b"PK") {
                return Err(BadDomain::at(&name, "is a ZIP within a ZIP; unzip the outer one"));
            }
            self.add(NamedFile { name, bytes })?;
        }
        Ok(())
    }
}

impl BadDomain {
    /// The fault of files that are past [`MOST_FILES`] or [`MOST_BYTES`].
    pub fn too_much() -> Self {
        Self::at("", format!("the limit is {MOST_FILES} files and {} MiB; open fewer domains", MOST_BYTES >> 20))
    }
}
