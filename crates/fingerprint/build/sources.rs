//! The files that decide what is dealt and what agents do, and their checksum.

use std::io;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

const CRATES: [&str; 9] = ["agents", "driver", "engine", "fieldwork", "log", "study", "table", "tom-search", "worker"];
const FOLDERS: [&str; 2] = ["data", "src"];

/// The lock file is among them, because a new version of the random generator may deal other games.
pub fn sources(workspace: &Path) -> Vec<PathBuf> {
    let folders = CRATES.iter().flat_map(|name| FOLDERS.map(|folder| workspace.join("crates").join(name).join(folder)));
    folders.chain([workspace.join("Cargo.lock")]).filter(|path| path.exists()).collect()
}

pub fn fingerprint(workspace: &Path) -> io::Result<String> {
    let mut checksum = crc32fast::Hasher::new();
    for source in sources(workspace) {
        for entry in WalkDir::new(source).sort_by_file_name() {
            let entry = entry?;
            // A file manager or an editor may leave a hidden file, and Git on Windows may end lines with a return.
            if entry.file_type().is_file() && !entry.file_name().as_encoded_bytes().starts_with(b".") {
                let mut bytes = std::fs::read(entry.path())?;
                bytes.retain(|&byte| byte != b'\r');
                checksum.update(&bytes);
            }
        }
    }
    Ok(format!("{:08x}", checksum.finalize()))
}
