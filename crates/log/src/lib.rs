//! The record of a game: keeping it, reading it and replaying it.
//!
//! A record holds inputs, which are the scenario and every action. The rest is derived.

mod format;
mod games;
mod hosted;
pub mod json;
mod logged;
pub mod read;
mod record;
mod released;
mod seats;
mod timestamp;

#[doc(hidden)]
pub use counteroffer_engine::list_games;
pub use format::{Format, Upgrade};
pub use games::{ActionFacts, AnyRecord, Candor, CaseFacts, DealSpace, Recorded, SeatFacts};
pub use hosted::{Hosted, Line, Takeover};
pub use logged::Logged;
pub use record::{BET, Entry, Fault, Forfeit, Hint, Pause, PauseCause, Record};
pub use seats::{Occupant, SeatChoice};
pub use timestamp::Timestamp;
