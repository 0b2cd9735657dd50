//! Batches of games among agents, described by a small file. Nothing here does I/O or starts a thread.
//!
//! An [`Experiment`] is a list of runs, each a series among newly built agents. A run is a function of the
//! file and its number, and gives lines of `games.csv`. [`Results`] reads those lines back, so a report
//! is the same however the runs were shared out.

mod columns;
mod derived_factors;
mod design;
mod experiment;
mod findings;
mod measures;
mod order;
mod presets;
mod progress;
mod published;
mod released;
mod report;
mod results;
mod run;

pub use columns::{COLUMNS, FACTORS, FURTHER_COLUMNS};
pub use derived_factors::DERIVED_FACTORS;
pub use design::Design;
pub use experiment::Experiment;
pub use findings::{Finding, Group};
pub use measures::MEASURES;
pub use order::{InOrder, Shard};
pub use presets::PRESETS;
pub use progress::Progress;
pub use published::published_table;
#[doc(hidden)]
pub use released::*;
pub use report::{Report, grouped, note_on_decimals};
pub use results::Results;
