//! Session files and study files: writing, reading, replaying and sending them.
//!
//! A session logs inputs, which are each scenario and every action. The rest is derived.

pub mod address;
pub mod code;
pub mod design;
mod games;
pub mod handover;
pub mod markdown;
pub mod pack;
pub mod packed;
pub mod participation;
pub mod read;
mod record;
mod session;
pub mod text;
mod timestamp;
mod typed;

pub use games::{ActionFacts, AnyRecord, Candor, DealSpace, Recorded, SeatFacts};
pub use participation::Participation;
pub use record::{Entry, Fault, Forfeit, Hint, Logged, Occupant, Pause, PauseCause, Record};
pub use session::{Header, Origin, Session, SessionFault};
pub use timestamp::Timestamp;
