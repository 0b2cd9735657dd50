//! Keeps sessions on this device, and downloads them.

pub mod archive;
mod download;
pub mod results;
mod status;
pub mod story;

pub use download::{download_sessions, stem_of};
pub use status::{SaveStatus, StorageWarning};
