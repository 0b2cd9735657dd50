//! When game time stands still.

use counteroffer_engine::Millis;
use counteroffer_log::PauseCause;
use leptos::prelude::document;

use crate::platform::clock::GameClock;

/// An agent decides in a small fraction of this. A killed worker says nothing, and is given up on only much later.
const AGENT_IS_LATE_MS: Millis = 2_000;

/// Game time, which stands while an agent cannot answer, and may stand while the tab is hidden.
pub(super) struct PausingClock {
    time: GameClock,
    pauses_when_away: bool,
    /// Why the clock stands, if it does.
    pause: Option<PauseCause>,
    /// While a question is with an agent, this measures how long it has been there.
    pub since_asked: Option<GameClock>,
}

impl PausingClock {
    pub fn running_from(start: Millis, pauses_when_away: bool) -> Self {
        let mut clock = Self { time: GameClock::stopped_at(0), pauses_when_away, pause: None, since_asked: None };
        clock.set_to(start);
        clock
    }

    pub fn now(&self) -> Millis {
        self.time.now()
    }

    pub fn set_to(&mut self, time: Millis) {
        self.time = GameClock::stopped_at(time);
        self.time.set_running(self.pause.is_none());
    }

    fn cause_to_stand(&self, has_fault: bool) -> Option<PauseCause> {
        if self.pauses_when_away && document().hidden() {
            return Some(PauseCause::Hidden);
        }
        let is_late = self.since_asked.is_some_and(|since| since.now() > AGENT_IS_LATE_MS);
        (has_fault || is_late).then_some(PauseCause::Agent)
    }

    /// `has_fault` says whether the agents' worker has failed.
    pub fn must_switch(&self, has_fault: bool) -> bool {
        self.cause_to_stand(has_fault) != self.pause
    }

    /// Runs or stops the clock as things stand, and gives the cause of the pause that this ends.
    pub fn switch(&mut self, has_fault: bool) -> Option<PauseCause> {
        if !self.must_switch(has_fault) {
            return None;
        }
        let cause = self.cause_to_stand(has_fault);
        self.time.set_running(cause.is_none());
        std::mem::replace(&mut self.pause, cause)
    }

    pub fn stands_for_an_agent(&self) -> bool {
        self.pause == Some(PauseCause::Agent)
    }
}
