//! The clock that a room is given.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use counteroffer_log::Timestamp;
use counteroffer_rooms::Now;
use tokio::time::Instant;

pub fn wall() -> Timestamp {
    Timestamp::from_unix_millis(SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis() as u64)
}

/// It begins at the wall clock's time, and never jumps.
pub struct RoomClock {
    began: Instant,
    first_millis: u64,
}

impl RoomClock {
    pub fn start() -> Self {
        Self { began: Instant::now(), first_millis: wall().unix_millis() }
    }

    pub fn now(&self) -> Now {
        Now { millis: self.first_millis + self.began.elapsed().as_millis() as u64, wall: wall() }
    }

    /// How long it is until the room's clock shows this time.
    pub fn until(&self, millis: u64) -> Duration {
        Duration::from_millis(millis.saturating_sub(self.now().millis))
    }

    /// Leaves out a time that has just passed, as if the clock had stood still.
    pub fn leave_out(&mut self, time: Duration) {
        self.began += time;
    }
}
