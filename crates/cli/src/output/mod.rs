//! Writing that loses no earlier work. Files are written aside, and swapped in once they are whole.

mod file;
mod folder;
mod replaceable;

use std::path::{Path, PathBuf};
use std::{fs, io};

pub use self::file::PendingFile;
pub use self::folder::replace_files;
pub use self::replaceable::{Label, check_replaceable};
use crate::interrupt::Cleanup;

/// A hidden folder to write in. It lies where its files will go, because a rename cannot cross disks.
struct Scratch {
    path: PathBuf,
    _removal: Cleanup,
}

impl Scratch {
    const PREFIX: &str = ".counteroffer-unfinished-";

    fn inside(folder: &Path) -> io::Result<Self> {
        let (path, removal) = Cleanup::after(|| {
            let scratch = tempfile::Builder::new().prefix(Self::PREFIX).tempdir_in(folder)?;
            Ok((scratch.path().to_owned(), move || drop(scratch)))
        })?;
        Ok(Self { path, _removal: removal })
    }

    /// Makes a file here, and the folders on its way.
    fn create(&self, name: &Path) -> io::Result<fs::File> {
        let path = self.path.join(name);
        // An interruption removes this folder, and must not meet a file that is being added to it.
        crate::interrupt::uninterrupted(|| {
            fs::create_dir_all(path.parent().unwrap_or(&self.path))?;
            fs::File::create_new(&path)
        })
    }
}
