//! Lessons, the result codes of a class, and the figures of its debrief. A lesson is a study underneath.

mod class;
mod debrief;
mod lessons;
mod published;
mod reference;
mod roll;

pub use class::ClassLink;
pub use debrief::{Board, Debrief, Deceit, Standing};
pub use lessons::{LESSONS, Lesson};
pub use published::{Benchmark, TABLE_SHARE, TASK_SHARE};
pub use reference::{Field, Reference};
pub use roll::{Intake, Reject, Roll};
