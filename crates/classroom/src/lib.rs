//! Lessons, the result codes of a class, and the figures of its debrief. A lesson is a study underneath.

mod cases;
mod contrast;
mod debrief;
mod gradebook;
mod leaderboard;
mod lessons;
mod link;
mod nicknames;
mod pairs;
mod published;
mod reference;
mod released;
mod results;
mod roster;
mod site;
mod tag;

pub use cases::{CaseResults, CaseStudent, SeatedCase, role_groups};
pub use debrief::{Debrief, Deceit, ScenarioResults};
pub use gradebook::{Gradebook, RoleScore, StudentRow};
pub use leaderboard::LeaderboardRow;
pub use lessons::{LESSONS, Lesson};
pub use link::ClassLink;
pub use nicknames::distinct_names;
pub use pairs::{PairDeal, PairDeals, results_so_far};
pub use published::{PublishedFigure, TABLE_SHARE, TASK_SHARE};
pub use reference::{GameBenchmark, Reference};
#[doc(hidden)]
pub use released::*;
pub use results::{ClassResults, CollectionReport, RejectedCode};
pub use roster::Roster;
pub use site::{SINGLE_FILE, Site};
pub use tag::is_misnamed;
