//! Turns session files into flags, tables, comparisons and payments. It does no I/O.
//!
//! Files are cut into [`input::InputChunk`]s, whose sessions merge in a [`Merger`]. Each is replayed once, as a
//! [`ReplayedSession`]. A [`Dataset`] flags and excludes them, which is quick enough to repeat at every change.

mod actions;
pub mod comparison;
mod dataset;
pub mod export;
pub mod factorial;
mod flag;
mod groups;
pub mod holm;
pub mod input;
pub mod measures;
mod merger;
pub mod payments;
mod protocol_check;
pub mod relation;
mod released;
mod replayed;
mod rerun;
pub mod scales;
pub mod secrets;
mod summary_only;
pub mod tables;
mod units;
mod versions;
pub mod withdrawals;
pub mod workbook;

pub use dataset::{ArmCounts, Dataset, FlaggedSession, Options};
pub use flag::Flag;
pub use merger::{Merged, Merger};
#[doc(hidden)]
pub use released::*;
pub use replayed::ReplayedSession;
pub use rerun::RerunState;
pub use versions::Version;
