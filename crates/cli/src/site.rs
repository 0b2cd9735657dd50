//! Finds the site's files, in a folder or built into the program.

use std::path::Path;
use std::{fmt, fs, io};

use counteroffer_study::pack;

/// It is empty unless the build was given a site.
pub const BUILT_IN: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/site.rs"));
const USUAL_FOLDER: &str = "dist";

pub enum SiteFiles<'a> {
    Folder(&'a Path),
    BuiltIn,
}

impl<'a> SiteFiles<'a> {
    /// Many projects have a folder with the usual name, so it counts only if it holds our page.
    pub fn choose(folder: Option<&'a Path>) -> Self {
        let usual = Path::new(USUAL_FOLDER);
        let is_ours = || fs::read_to_string(usual.join(pack::PAGE)).is_ok_and(|page| page.contains("Counteroffer"));
        match folder {
            Some(folder) => Self::Folder(folder),
            None if BUILT_IN.is_empty() || is_ours() => Self::Folder(usual),
            None => Self::BuiltIn,
        }
    }

    pub fn read(&self, name: &str) -> io::Result<Vec<u8>> {
        match self {
            Self::Folder(folder) => fs::read(folder.join(name)),
            Self::BuiltIn => {
                let file = BUILT_IN.iter().find(|&&(own, _)| own == name);
                file.map(|(_, bytes)| bytes.to_vec()).ok_or(io::ErrorKind::NotFound.into())
            }
        }
    }
}

impl fmt::Display for SiteFiles<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Folder(folder) => folder.display().fmt(f),
            Self::BuiltIn => f.write_str("this program"),
        }
    }
}
