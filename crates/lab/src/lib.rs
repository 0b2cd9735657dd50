//! Games among agents, in virtual time, and the plots that describe games.

pub mod counts;
mod matches;
pub mod plot;
pub mod responders;
pub mod studies;
mod summary;
mod table;

pub use matches::{Match, MatchError, Plan};
pub use summary::{SeatSummary, Summary, Tally};
pub use table::{Stopwatch, play};
