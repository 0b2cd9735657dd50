//! Session files: writing, reading, replaying, and turning them into tables.
//!
//! A session logs inputs, which are each scenario and every action. The rest is derived.

mod games;
pub mod read;
mod record;
mod session;
pub mod tables;
pub mod text;
mod timestamp;

pub use games::{ActionFacts, AnyRecord, Recorded, SeatFacts};
pub use record::{Entry, Fault, Logged, Occupant, Pause, PauseCause, Record};
pub use session::{Header, Origin, Session, SessionFault};
pub use timestamp::Timestamp;
