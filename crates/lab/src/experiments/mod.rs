//! Batches of games among agents, described by a small file. Nothing here does I/O or starts a thread.
//!
//! An [`Experiment`] is a list of runs, each a series among newly built agents. A run is a function of the
//! file and its number, and gives lines of `games.csv`. [`Results`] reads those lines back, so a report
//! is the same however the runs were shared out.

mod columns;
mod design;
mod experiment;
mod findings;
mod order;
mod presets;
mod progress;
mod released;
mod report;
mod results;
mod run;

pub use columns::{COLUMNS, FACTORS, MEASURES};
pub use design::Design;
pub use experiment::Experiment;
pub use findings::{Finding, Group};
pub use order::{InOrder, Shard};
pub use presets::PRESETS;
pub use progress::Progress;
#[doc(hidden)]
pub use released::*;
pub use report::{Report, grouped};
pub use results::Results;
