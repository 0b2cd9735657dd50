//! What a live session keeps out of its signals: the series, with the clock, the store and the worker that serve it.

use counteroffer_agents::Dealt;
use counteroffer_driver::{BadSeries, Deal, Draw, Driver, Next, Series, SharedDevice, Timing};
use counteroffer_engine::Seat;
use counteroffer_log::PauseCause;
use counteroffer_study::Session;

use super::pausing::PausingClock;
use super::{AgentClient, Looks, SeriesSetup, SeriesStore};
use crate::games::Screens;
use crate::persona::Partner;
use crate::platform::clock;
use crate::wording::Notation;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Dealing,
    /// Each game and each viewer gets a new screen.
    Playing {
        game: u32,
        viewer: u8,
    },
    /// The shared device is on its way to this player.
    Passing {
        to: u8,
    },
    Over {
        game: u32,
        viewer: u8,
    },
    /// Another tab has taken or deleted the session, or this page was put away.
    TakenOver,
}

pub(super) struct State<G: Screens> {
    pub series: Series<G>,
    pub device: SharedDevice,
    pub clock: PausingClock,
    pub wants_deal: bool,
    /// It is taken while a question is under way, so that there is one at a time.
    pub client: Option<AgentClient>,
    pub is_writer: bool,
    pub is_tutorial: bool,
    pub store: Box<dyn SeriesStore>,
    looks: Looks,
}

impl<G: Screens> State<G> {
    /// `viewer` is the person who last had the device.
    pub fn new(setup: SeriesSetup, viewer: u8) -> Result<Self, BadSeries> {
        let SeriesSetup { plan, games, looks, is_tutorial, pauses_when_away, store } = setup;
        let mut device = SharedDevice::new(plan.lineup.people);
        device.pass_to(viewer);
        let mut series = Series::resume(plan, Timing::Real, &games)?;
        let mut start = series.driver().map_or(0, Driver::now);
        match series.driver_mut() {
            Some(driver) if pauses_when_away => driver.note_pause(clock::now(), PauseCause::Closed),
            Some(driver) => start = start.saturating_add(driver.game().time_away(clock::now()).unwrap_or(0)),
            None => {}
        }
        Ok(Self {
            clock: PausingClock::running_from(start, pauses_when_away),
            wants_deal: series.driver().is_none(),
            client: Some(AgentClient::default()),
            is_writer: true,
            series,
            device,
            is_tutorial,
            store,
            looks,
        })
    }

    pub fn is_over(&self) -> bool {
        self.series.driver().is_some_and(Driver::is_over)
    }

    pub fn phase(&self) -> Phase {
        let game = self.series.earlier().len() as u32;
        let viewer = self.device.viewer();
        if !self.is_writer {
            Phase::TakenOver
        } else if self.wants_deal {
            Phase::Dealing
        } else if self.is_over() {
            Phase::Over { game, viewer }
        } else if self.device.is_passing() {
            Phase::Passing { to: viewer }
        } else {
            Phase::Playing { game, viewer }
        }
    }

    /// The latest game, with the seat of the person who has the device.
    pub fn viewers_seat(&self) -> Option<(&Driver<G>, Seat)> {
        self.series.seated(self.device.viewer())
    }

    pub fn notation(&self) -> Notation {
        self.viewers_seat().map(|(driver, seat)| G::notation(&driver.referee().view(seat))).unwrap_or_default()
    }

    pub fn partners(&self) -> Option<Vec<Partner>> {
        let (driver, seat) = self.viewers_seat()?;
        Some(self.looks.partners(&driver.record().seats, seat, driver.record().number))
    }

    /// Whether the game's deadline, or a time that the driver is waiting for, has come.
    pub fn is_due(&self) -> bool {
        let (Phase::Playing { .. }, Some(driver)) = (self.phase(), self.series.driver()) else { return false };
        let due = match driver.next() {
            Next::Wait { until, .. } => until,
            Next::Ask(_) | Next::Over => driver.referee().deadline(),
        };
        due.is_some_and(|time| time <= self.clock.now())
    }

    /// Begins the next game if it is wanted and its scenario is fixed. Otherwise gives what the worker must draw.
    pub fn deal(&mut self) -> Result<Option<Draw>, String> {
        if !self.wants_deal {
            return Ok(None);
        }
        match self.series.plan().deal_for::<G>(self.series.games_begun()).map_err(|fault| fault.to_string())? {
            Deal::Fixed(dealt) => self.begin_game(dealt).map(|()| None),
            Deal::Drawn(draw) => Ok(Some(draw)),
        }
    }

    pub fn begin_game(&mut self, dealt: Dealt<G::Scenario>) -> Result<(), String> {
        let seats = self.looks.seats(self.series.plan(), self.series.games_begun());
        self.series.begin_game(dealt, seats, Some(clock::now())).map_err(|fault| fault.to_string())?;
        self.wants_deal = false;
        self.device.pass_to(self.device.viewer());
        self.clock.set_to(0);
        Ok(())
    }

    /// `has_fault` says whether the agents' worker has failed. A pause is logged when it ends.
    pub fn run_or_stop_clock(&mut self, has_fault: bool) {
        if let Some(cause) = self.clock.switch(has_fault) {
            self.note_pause(cause);
        }
    }

    fn note_pause(&mut self, cause: PauseCause) {
        if let Some(driver) = self.series.driver_mut() {
            driver.note_pause(clock::now(), cause);
        }
    }

    /// Brings the driver to the clock's time, which fires any deadline that has passed.
    pub fn catch_up(&mut self) {
        if let Some(driver) = self.series.driver_mut() {
            driver.advance(self.clock.now());
        }
    }

    pub fn save(&mut self) {
        self.catch_up();
        if self.is_writer
            && let Some(driver) = self.series.driver()
        {
            let earlier = self.series.earlier();
            let record_at = |game: usize| G::erase(earlier.get(game).unwrap_or(driver.record()).clone());
            self.store.save(earlier.len(), &record_at);
        }
    }

    pub fn leave(&mut self) {
        // Otherwise a study whose clock runs while the page is closed would charge the wait to the person.
        if self.clock.stands_for_an_agent() {
            self.note_pause(PauseCause::Agent);
        }
        self.save();
        if std::mem::take(&mut self.is_writer) {
            self.store.close();
        }
    }

    pub fn session(&self) -> Option<Session> {
        self.store.session(self.series.records().cloned().map(G::erase).collect())
    }
}
