//! Remembers what a folder was made from, so that it is not made again from the same.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use data_encoding::HEXLOWER;
use sha2::{Digest, Sha256};

pub struct Stamp {
    file: PathBuf,
    inputs: String,
}

impl Stamp {
    /// The stamp is kept in `file`. The large inputs are known by their size and date, and the rest by their contents.
    pub fn new(file: PathBuf, large_inputs: &[&Path], contents: &[&[u8]]) -> Result<Self> {
        let mut inputs = large_inputs.iter().map(|path| size_and_date(path)).collect::<Result<String>>()?;
        inputs.extend(contents.iter().map(|bytes| HEXLOWER.encode(&Sha256::digest(bytes)) + "\n"));
        Ok(Self { file, inputs })
    }

    /// Whether the folder was made from these inputs, and has not been touched since.
    pub fn is_current(&self, folder: &Path) -> bool {
        match (fs::read_to_string(&self.file), self.text(folder)) {
            (Ok(saved), Ok(text)) => saved == text,
            _ => false,
        }
    }

    pub fn save(&self, folder: &Path) -> Result<()> {
        Ok(fs::write(&self.file, self.text(folder)?)?)
    }

    fn text(&self, folder: &Path) -> Result<String> {
        let mut outputs =
            fs::read_dir(folder)?.map(|entry| size_and_date(&entry?.path())).collect::<Result<Vec<_>>>()?;
        outputs.sort();
        Ok(format!("{}{}", self.inputs, outputs.concat()))
    }
}

fn size_and_date(path: &Path) -> Result<String> {
    let metadata = path.metadata().with_context(|| format!("cannot read {}", path.display()))?;
    Ok(format!("{} {} {:?}\n", path.display(), metadata.len(), metadata.modified()?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_to_any_input_or_output_is_noticed() {
        let work = tempfile::tempdir().unwrap();
        let site = tempfile::tempdir().unwrap();
        let program = work.path().join("program");
        let stamp = |page: &str| Stamp::new(work.path().join("stamp"), &[&program], &[page.as_bytes()]).unwrap();
        fs::write(&program, "first").unwrap();
        assert!(!stamp("page").is_current(site.path()));
        stamp("page").save(site.path()).unwrap();
        assert!(stamp("page").is_current(site.path()));
        assert!(!stamp("other page").is_current(site.path()));

        fs::write(site.path().join("stray"), "").unwrap();
        assert!(!stamp("page").is_current(site.path()));
        stamp("page").save(site.path()).unwrap();
        fs::write(&program, "second").unwrap();
        assert!(!stamp("page").is_current(site.path()));
    }
}
