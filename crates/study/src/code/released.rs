//! Released names that have changed or moved.

pub use super::{GameResult as Played, ResultCode as Slip};
