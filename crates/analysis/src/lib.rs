//! Turns session files into flags, tables, comparisons and payments. It does no I/O.
//!
//! Files are cut into [`input::InputChunk`]s, whose sessions merge in a [`Merger`]. Each is replayed once, as a
//! [`ReplayedSession`]. A [`Dataset`] flags and excludes them, which is quick enough to repeat at every change.

pub mod comparison;
mod dataset;
pub mod export;
mod flag;
pub mod input;
pub mod measures;
mod merger;
mod protocol_check;
mod released;
mod replayed;
mod rerun;
pub mod tables;

pub use dataset::{ArmCounts, Dataset, FlaggedSession, Options, Version};
pub use flag::Flag;
pub use merger::{Merged, Merger};
#[doc(hidden)]
pub use released::*;
pub use replayed::ReplayedSession;
