//! Replaces the files of an export in a folder, wholly or not at all. The folder's other files stay.

use std::fs;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use counteroffer_analysis::export::{ExportFile, RECORD};

use super::Scratch;
use crate::interrupt;

/// Takes the `earlier` files out of the folder, and puts the `new` ones in. Names are relative to the folder.
///
/// The export's record lists the others. It leaves last and arrives first, so that even a power cut leaves no file
/// that it does not list.
pub fn replace_files(folder: &Path, earlier: &[&str], new: &[ExportFile]) -> Result<()> {
    let cannot_write = |name: &str| format!("cannot write {}", folder.join(name).display());
    fs::create_dir_all(folder).with_context(|| format!("cannot make the folder {}", folder.display()))?;
    remove_abandoned_scratch(folder)?;
    let scratch = Scratch::inside(folder).with_context(|| cannot_write(RECORD))?;
    for file in new {
        let write = || -> io::Result<()> {
            let mut writer = BufWriter::new(scratch.create(&Path::new("new").join(&file.path))?);
            file.write_to(&mut writer)?;
            writer.flush()
        };
        write().with_context(|| cannot_write(&file.path))?;
    }

    let mut leaving = Vec::from_iter(earlier.iter().copied().filter(|name| folder.join(name).is_file()));
    leaving.sort_by_key(|&name| (name == RECORD, name));
    leaving.dedup();
    let mut arriving = Vec::from_iter(new.iter().map(|file| file.path.as_str()));
    arriving.sort_by_key(|&name| name != RECORD);
    let out = |&name: &&str| Move { from: folder.join(name), to: scratch.path.join("earlier").join(name) };
    let into = |&name: &&str| Move { from: scratch.path.join("new").join(name), to: folder.join(name) };
    let moves = Vec::from_iter(leaving.iter().map(out).chain(arriving.iter().map(into)));
    let names = [leaving.as_slice(), &arriving].concat();
    interrupt::uninterrupted(|| move_all_or_none(&moves))
        .map_err(|(place, fault)| anyhow::Error::new(fault).context(cannot_write(names[place])))?;

    for subfolder in leaving.iter().filter_map(|name| Path::new(name).parent()).filter(|path| *path != Path::new("")) {
        // This fails, as it should, unless the subfolder is empty.
        let _ = fs::remove_dir(folder.join(subfolder));
    }
    Ok(())
}

struct Move {
    from: PathBuf,
    to: PathBuf,
}

/// A move fails on Windows while a spreadsheet has the file open. The error has the place of the move that failed.
fn move_all_or_none(moves: &[Move]) -> Result<(), (usize, io::Error)> {
    for (place, Move { from, to }) in moves.iter().enumerate() {
        let moved = to.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::rename(from, to));
        if let Err(fault) = moved {
            for Move { from, to } in moves[..place].iter().rev() {
                let _ = fs::rename(to, from);
            }
            return Err((place, fault));
        }
    }
    Ok(())
}

/// A command that was killed outright could not remove its scratch folder, which may hold participants' ids.
fn remove_abandoned_scratch(folder: &Path) -> Result<()> {
    for entry in fs::read_dir(folder).with_context(|| format!("cannot read the folder {}", folder.display()))? {
        let path = entry?.path();
        let is_scratch = path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(Scratch::PREFIX));
        if is_scratch && path.join("new").is_dir() {
            fs::remove_dir_all(&path).with_context(|| format!("cannot remove {}", path.display()))?;
        }
    }
    Ok(())
}
