//! The name and the versions of a file format.

use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::json::{self, BadFile};

/// Rewrites a file of one version as the next version would have written it. The file is not yet checked, so an
/// upgrade must pass over whatever it does not expect.
pub type Upgrade = fn(&mut Value);

/// A kind of JSON file that states its `format` and its `version`.
#[derive(Clone, Copy, Debug)]
pub struct Format {
    pub name: &'static str,
    /// The first turns version 1 into version 2. Adding an upgrade raises the version.
    pub upgrades: &'static [Upgrade],
}

impl Format {
    /// The version that is written today.
    pub const fn version(&self) -> u64 {
        self.upgrades.len() as u64 + 1
    }

    /// The version of a file, if it has this format and can be read.
    pub fn version_of(&self, file: &Value) -> Result<u64, BadFile> {
        if file["format"] != self.name {
            return Err(BadFile::OtherFormat { format: self.name });
        }
        let known = self.version();
        match file["version"].as_u64() {
            Some(found) if found > known => Err(BadFile::Newer { found, known }),
            Some(found) if found > 0 => Ok(found),
            _ => {
                let expected = if known == 1 { "1".into() } else { format!("from 1 to {known}") };
                Err(BadFile::field("version", format!("must be {expected}, not {}", file["version"])))
            }
        }
    }

    /// Brings a file of any released version to today's. After an error the file is as it was.
    pub fn upgrade(&self, file: &mut Value) -> Result<(), BadFile> {
        let found = self.version_of(file)?;
        for upgrade in &self.upgrades[found as usize - 1..] {
            upgrade(file);
        }
        file["version"] = self.version().into();
        Ok(())
    }

    pub fn read<T: DeserializeOwned>(&self, mut file: Value) -> Result<T, BadFile> {
        self.upgrade(&mut file)?;
        json::typed(&file)
    }

    /// Reads the text of a file that holds one object.
    pub fn read_text<T: DeserializeOwned>(&self, text: &str) -> Result<T, BadFile> {
        self.read(json::single(text)?)
    }
}
