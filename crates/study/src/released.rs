//! Released names that have changed or moved.

pub use counteroffer_log::{
    ActionFacts, AnyRecord, Candor, DealSpace, Entry, Fault, Forfeit, Hint, Logged, Occupant, Pause, PauseCause,
    Record, Recorded, SeatFacts, Timestamp, with_record,
};

pub mod handover {
    pub use crate::delivery::{Carrier, Posting, SURVEY_BYTES, Undelivered, is_file_name, link, usable_id};
    pub use crate::design::PLACEHOLDERS;
    pub use crate::read::PACKED_LOG;
}
