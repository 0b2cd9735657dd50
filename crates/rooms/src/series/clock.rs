//! Game time on a host. It stands still during a pause, and while extra time is used up.

use counteroffer_agents::Playable;
use counteroffer_driver::{Driver, Next};
use counteroffer_engine::Millis;
use counteroffer_log::PauseCause;
use counteroffer_messages::player::Clock;

use crate::Now;

pub(super) struct SeriesClock {
    /// The driver has been brought up to this time of the host's.
    read_at: u64,
    pause: Option<PauseCause>,
    /// A game's limits are part of its scenario, so more time is given by holding the clock for this long.
    extra: u64,
    /// This is why game time has stood still since it last ran.
    standing_for: Option<PauseCause>,
}

impl SeriesClock {
    pub fn new(now: Now) -> Self {
        Self { read_at: now.millis, pause: None, extra: 0, standing_for: None }
    }

    pub fn add(&mut self, millis: u64) {
        self.extra += millis;
    }

    /// Says whether a deadline has passed or a pause has been logged, either of which must be saved.
    pub fn pass<G: Playable>(&mut self, driver: &mut Driver<G>, now: Now, pause: Option<PauseCause>) -> bool {
        let elapsed = now.millis.saturating_sub(std::mem::replace(&mut self.read_at, now.millis));
        let deadline = driver.referee().deadline();
        if std::mem::replace(&mut self.pause, pause).is_none() {
            let held = elapsed.min(self.extra);
            self.extra -= held;
            driver.advance(driver.now() + elapsed - held);
        }
        let cause = pause.or((self.extra > 0).then_some(PauseCause::Organizer));
        let ended = std::mem::replace(&mut self.standing_for, cause).filter(|&before| Some(before) != cause);
        ended.inspect(|&cause| driver.note_pause(now.wall, cause));
        ended.is_some() || driver.referee().deadline() != deadline
    }

    /// The host's time at which the driver next has something to do.
    pub fn due<G: Playable>(&self, driver: &Driver<G>) -> Option<u64> {
        let until = match driver.next() {
            Next::Wait { until, .. } => until,
            Next::Ask(_) | Next::Over => driver.referee().deadline(),
        };
        until.filter(|_| self.pause.is_none()).map(|time| self.read_at + self.extra + time.saturating_sub(driver.now()))
    }

    /// Extra time shows as an earlier game time, so that a countdown jumps up and goes on running.
    pub fn shown(&self, game_time: Millis) -> Clock {
        match self.pause {
            Some(_) => Clock::Standing(game_time.saturating_sub(self.extra)),
            None => Clock::RunningFrom((self.read_at + self.extra) as i64 - game_time as i64),
        }
    }
}
