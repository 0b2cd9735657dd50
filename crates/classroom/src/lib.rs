//! Lessons, the result codes of a class, and the figures of its debrief. A lesson is a study underneath.

mod debrief;
mod lessons;
mod link;
mod published;
mod reference;
mod released;
mod results;

pub use debrief::{Debrief, Deceit, LeaderboardRow, ScenarioResults};
pub use lessons::{LESSONS, Lesson};
pub use link::ClassLink;
pub use published::{PublishedFigure, TABLE_SHARE, TASK_SHARE};
pub use reference::{GameBenchmark, Reference};
#[doc(hidden)]
pub use released::*;
pub use results::{ClassResults, CollectionReport, RejectedCode};
