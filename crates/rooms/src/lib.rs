//! A host's rooms: who joins, who plays with whom, and what each is shown. It does no I/O and reads no clock.
//!
//! A [`Room`] is a state machine. Its owner gives it what has happened, and calls [`Room::settle`]. Then it must put
//! [`Room::take_writes`] on disk, and only after that send [`Room::take_messages`] and start [`Room::take_jobs`]. So
//! nobody hears of anything that a crash could undo.

mod entries;
mod group;
mod jobs;
mod member;
mod plans;
mod room;
mod series;

use counteroffer_log::Timestamp;
use data_encoding::HEXLOWER;
pub use entries::Write;
pub use jobs::{Done, Job, Ticket};
pub use plans::Source;
pub use room::{MOST_MEMBERS, Message, Room};
use sha2::{Digest, Sha256};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Now {
    /// Milliseconds on a clock that never jumps, and that stands still while the host cannot save.
    pub millis: u64,
    pub wall: Timestamp,
}

/// The owner of a room numbers its connections.
pub type ConnectionId = u64;

/// Tokens and keys are stored only in this form. They are random and long, so a slow hash would add nothing.
pub fn hash_of(secret: &str) -> String {
    HEXLOWER.encode(&Sha256::digest(secret))
}
