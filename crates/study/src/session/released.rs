//! Released names that have changed or moved.

pub mod read {
    pub use counteroffer_log::json::{BadFile, message, syntax, typed};
    pub use counteroffer_log::read::{RecordReader, any_game, check_scenario, record, record_of};

    /// Reads only the one version, where `Format::read_text` also upgrades older ones.
    pub fn document<T: serde::de::DeserializeOwned>(
        text: &str,
        format: &'static str,
        version: u64,
    ) -> Result<T, BadFile> {
        let value = counteroffer_log::json::single(text)?;
        if value["format"] != format {
            return Err(BadFile::OtherFormat { format });
        }
        match value["version"].as_u64() {
            Some(found) if found == version => typed(&value),
            Some(found) if found > version => Err(BadFile::Newer { found, known: version }),
            _ => Err(BadFile::field("version", format!("must be {version}, not {}", value["version"]))),
        }
    }
}

pub mod participation {
    pub use crate::session::participation::{EventKind as Happening, StepReached as Visit};
}
