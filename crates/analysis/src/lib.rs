//! From a heap of session files to flags, tables, comparisons and payments. It does no I/O.
//!
//! Files are cut into [`intake::Piece`]s, whose sessions merge in a [`Heap`]. Each is replayed once, as a
//! [`Case`]. A [`Dataset`] flags and excludes them, which is quick enough to do again at every change of mind.

mod case;
pub mod comparison;
mod dataset;
pub mod export;
mod flag;
mod heap;
pub mod intake;
pub mod measures;
mod protocol_check;
mod rerun;
pub mod tables;

pub use case::Case;
pub use dataset::{Dataset, Member, Options, Tally, Version};
pub use flag::Flag;
pub use heap::{Heap, Merged};
