//! Finds the sessions in files, folders and archives.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{bail, ensure};
use counteroffer_analysis::input::{self, InputChunk, UnreadableInput};
use counteroffer_analysis::{Dataset, Flag, Merger, Options, ReplayedSession};
use counteroffer_study::{Session, text};
use indicatif::ProgressBar;
use rayon::prelude::*;
use walkdir::{DirEntry, WalkDir};

use crate::terminal::note;

/// This is where a session came from, and the session or why it cannot be read.
type Found = (PathBuf, Result<Session, String>);

/// So many files or entries are read side by side, which bounds the memory.
const BATCH: usize = 256;

/// Reads every session in these files, folders and archives.
pub fn sessions(paths: &[PathBuf]) -> impl Iterator<Item = Found> {
    let is_wanted = |entry: &DirEntry| {
        !entry.file_type().is_dir() && (entry.depth() == 0 || input::is_candidate(&entry.file_name().to_string_lossy()))
    };
    let mut chunks = paths.iter().flat_map(move |path| {
        let walk = WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter();
        let wanted = walk.filter(move |entry| entry.as_ref().map_or(true, is_wanted));
        let mut chunks = wanted.flat_map(|entry| chunks_of(entry, path)).peekable();
        let nothing =
            chunks.peek().is_none().then(|| InputChunk::unreadable(&path.to_string_lossy(), input::NO_SESSION));
        chunks.chain(nothing).inspect(|chunk| {
            if let Some(words) = chunk.set_aside() {
                note!("{}: {words}", chunk.file);
            }
        })
    });
    let read = |chunk: InputChunk| {
        let found = |session: Result<Session, UnreadableInput>| {
            (PathBuf::from(&chunk.file), session.map_err(|reject| reject.cause))
        };
        Vec::from_iter(chunk.sessions().into_iter().map(found))
    };
    let batches =
        std::iter::from_fn(move || Some(Vec::from_iter(chunks.by_ref().take(BATCH))).filter(|batch| !batch.is_empty()));
    batches.flat_map(move |batch| batch.into_par_iter().flat_map_iter(read).collect::<Vec<_>>())
}

/// Merges, replays and flags those sessions, and lists what could not be read.
pub fn dataset(paths: &[PathBuf], options: Options, rerun: bool) -> anyhow::Result<(Dataset, Vec<UnreadableInput>)> {
    let includes_withdrawn =
        options.switches.iter().any(|(&flag, &is_excluded)| flag == Flag::Withdrawn && !is_excluded);
    ensure!(!includes_withdrawn, "withdrawn data cannot be included");
    let mut merger = Merger::default();
    let mut rejects = Vec::new();
    for (path, session) in sessions(paths) {
        let file = path.display().to_string();
        match session {
            Ok(session) => merger.add(&file, Arc::new(session)),
            Err(cause) => rejects.push(UnreadableInput { file, cause }),
        }
    }
    let sessions = merger.into_sessions();
    let progress = ProgressBar::new(sessions.len() as u64);
    let all_replayed = sessions.into_par_iter().map(|merged| Arc::new(ReplayedSession::of(merged, rerun)));
    let all_replayed = all_replayed.inspect(|_| progress.inc(1)).collect();
    progress.finish_and_clear();
    Ok((Dataset::new(all_replayed, options), rejects))
}

pub fn check_not_empty(set: &Dataset) -> anyhow::Result<()> {
    ensure!(!set.members.is_empty() || !set.withdrawn.is_empty(), "no session could be read");
    if let (Some(hash), None) = (&set.options.version, &set.study) {
        let versions = Vec::from_iter(set.versions.iter().map(ToString::to_string));
        bail!("no session is from the version {hash}; there are: {}", versions.join("; "));
    }
    Ok(())
}

fn chunks_of(entry: walkdir::Result<DirEntry>, root: &Path) -> Vec<InputChunk> {
    match entry {
        Ok(entry) => {
            let file = entry.path().to_string_lossy();
            let chunks = text::read_bytes(entry.path()).map(|bytes| input::chunks(&file, &bytes, entry.depth() == 0));
            chunks.unwrap_or_else(|fault| vec![InputChunk::unreadable(&file, fault)])
        }
        Err(error) => {
            let cause = error.io_error().map_or_else(|| error.to_string(), ToString::to_string);
            vec![InputChunk::unreadable(
                &error.path().unwrap_or(root).to_string_lossy(),
                format!("cannot be read: {cause}"),
            )]
        }
    }
}

/// Says whether both paths exist, and are one file.
pub(crate) fn is_same(one: &Path, other: &Path) -> bool {
    one.canonicalize().is_ok_and(|one| other.canonicalize().is_ok_and(|other| one == other))
}
