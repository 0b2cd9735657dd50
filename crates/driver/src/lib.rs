//! The one game loop.

pub mod coach;
mod matches;
mod summary;
pub mod trace;
mod virtual_time;

pub use matches::{Builder, Match, MatchError, Plan};
pub use summary::{SeatSummary, Summary, Tally};
pub use virtual_time::{Stopwatch, play};
