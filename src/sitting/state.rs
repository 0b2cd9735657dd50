//! A sitting's private state: the series with its clock, its storage and its agent's worker.

use counteroffer_agents::{Dealt, Decision, Playable};
use counteroffer_engine::{Millis, Refusal};
use counteroffer_study::{Entry, PauseCause, Recorded};
use leptos::prelude::document;

use super::{Counsel, Series, Stage};
use crate::platform::clock::{self, GameClock};
use crate::platform::worker::WorkerFault;
use crate::platform::{archive, writer_lock};

pub(super) struct State<G: Playable> {
    pub series: Series<G>,
    pub clock: GameClock,
    pub wants_deal: bool,
    /// The count of notices when the agent was last heard from.
    pub consulted: usize,
    /// Taken while a question is under way, so that there is one at a time.
    pub counsel: Option<Counsel>,
    pub is_writer: bool,
    /// When the agent asked to be consulted again.
    pub wake_at: Option<Millis>,
}

#[derive(Clone, Copy)]
pub(super) enum Question {
    Deal,
    Decide,
    Explain,
}

impl<G: Playable + Recorded> State<G> {
    pub fn new(mut series: Series<G>) -> Self {
        writer_lock::take(&series.header.id);
        if let Some(game) = &mut series.game {
            game.resume(clock::now(), PauseCause::Closed);
        }
        Self {
            clock: clock_from(series.game.as_ref().map_or(0, |game| game.record().clock)),
            wants_deal: series.game.is_none(),
            consulted: 0,
            counsel: Some(Counsel::default()),
            is_writer: true,
            wake_at: None,
            series,
        }
    }

    pub fn is_over(&self) -> bool {
        self.series.game.as_ref().is_some_and(|game| game.record().outcome.is_some())
    }

    pub fn stage(&self) -> Stage {
        let number = self.series.earlier.len() as u32;
        match () {
            () if !self.is_writer => Stage::StoodDown,
            () if self.wants_deal => Stage::Dealing,
            () if self.is_over() => Stage::Over(number),
            () => Stage::Playing(number),
        }
    }

    fn is_past(&self, time: Option<Millis>) -> bool {
        time.is_some_and(|time| time <= self.clock.now())
    }

    /// The game's deadline or the agent's alarm has come.
    pub fn is_due(&self) -> bool {
        let deadline = self.series.game.as_ref().and_then(|game| game.referee().deadline());
        matches!(self.stage(), Stage::Playing(_))
            && (self.is_past(deadline) || (self.is_past(self.wake_at) && self.counsel.is_some()))
    }

    /// Moves made in the game on the table.
    pub fn moves(&self) -> Option<u32> {
        self.series.game.as_ref().map(|game| game.referee().moves())
    }

    pub fn next_question(&mut self) -> Option<(Question, Counsel)> {
        let has_news = self.consulted < self.series.notice_count();
        let question = match self.stage() {
            Stage::Dealing => Question::Deal,
            Stage::Playing(_) if has_news || self.is_past(self.wake_at) => Question::Decide,
            Stage::Over(_) if has_news => Question::Explain,
            _ => return None,
        };
        Some((question, self.counsel.take()?))
    }

    pub fn begin_game(&mut self, dealt: Dealt<G::Scenario>) -> Result<(), String> {
        self.series.begin_game(dealt, clock::now())?;
        self.wants_deal = false;
        self.wake_at = None;
        self.clock = clock_from(0);
        Ok(())
    }

    pub fn play_agent(&mut self, decision: Decision<G::Action>, compute_ms: f64) -> Result<(), WorkerFault> {
        let (Some(seat), Some(game)) = (self.series.table().map(|(_, _, agent)| agent), &mut self.series.game) else {
            return Ok(());
        };
        self.wake_at = decision.wake_at;
        for action in decision.actions {
            let is_move = !G::is_aside(&action);
            // A browser's clock is no finer than a tenth of a millisecond.
            let compute_ms = is_move.then_some((compute_ms * 10.0).round() / 10.0);
            match game.submit(Entry { at: self.clock.now(), seat, action, compute_ms }) {
                Ok(()) if G::PACE.is_some() => break,
                Ok(()) | Err(Refusal::GameOver) => {}
                Err(_) if !is_move => {}
                Err(refusal) => return Err(WorkerFault::Refused(refusal.to_string())),
            }
        }
        Ok(())
    }

    pub fn set_visible(&mut self, visible: bool) {
        if let Some(game) = self.series.game.as_mut().filter(|_| visible && !self.clock.is_running()) {
            game.resume(clock::now(), PauseCause::Hidden);
        }
        self.clock.set_running(visible);
    }

    pub fn leave(&mut self) {
        self.save();
        if std::mem::take(&mut self.is_writer) {
            writer_lock::release();
        }
    }

    pub fn save(&mut self) {
        let series = &mut self.series;
        let Some(game) = series.game.as_mut().filter(|_| self.is_writer) else { return };
        game.advance(self.clock.now());
        // The header is missing at first, and again if another tab has cleared storage.
        let first_unsaved = if archive::has(&series.header.id) {
            series.earlier.len()
        } else {
            archive::save_header(&series.header);
            0
        };
        for (place, record) in series.records().enumerate().skip(first_unsaved) {
            archive::save_game(&series.header.id, place, &G::erase(record.clone()));
        }
    }
}

/// Free play stands still while its tab is hidden.
fn clock_from(start: Millis) -> GameClock {
    let mut clock = GameClock::stopped_at(start);
    clock.set_running(!document().hidden());
    clock
}
