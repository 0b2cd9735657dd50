//! A sitting's private state: the series with its clock, its storage and its agents' worker.

use std::collections::BTreeMap;

use counteroffer_agents::{Dealt, Playable};
use counteroffer_engine::{Millis, Refusal};
use counteroffer_log::{Entry, PauseCause};
use leptos::prelude::document;

use super::{AgentClient, Phase, Series};
use crate::games::Screens;
use crate::platform::clock::{self, GameClock};
use crate::platform::worker::WorkerFault;
use crate::platform::writer_lock;
use crate::saving::archive;

pub(super) struct State<G: Playable> {
    pub series: Series<G>,
    pub clock: GameClock,
    pub wants_deal: bool,
    /// By player. An agent that is missing is due to be asked.
    pub consulted: BTreeMap<u8, Consulted>,
    /// Taken while a question is under way, so that there is one at a time.
    pub client: Option<AgentClient>,
    pub is_writer: bool,
    /// The device is on its way to the viewer, who has yet to say that they have it.
    pub is_passing: bool,
}

/// When an agent was last heard from.
pub(super) struct Consulted {
    /// How many it had had.
    pub notices: usize,
    /// When it asked to be consulted again.
    pub wake_at: Option<Millis>,
}

#[derive(Clone, Copy)]
pub(super) enum Question {
    Deal,
    /// With the player.
    Decide(u8),
    Explain(u8),
}

impl<G: Screens> State<G> {
    pub fn new(mut series: Series<G>) -> Self {
        if series.part.is_none() {
            writer_lock::take(&series.header.id);
        }
        let mut start = series.game.as_ref().map_or(0, |game| game.record().clock);
        let pauses = series.pauses();
        match &mut series.game {
            Some(game) if pauses => game.resume(clock::now(), PauseCause::Closed),
            Some(game) => start = start.saturating_add(game.time_away(clock::now()).unwrap_or(0)),
            None => {}
        }
        Self {
            clock: clock_from(start, pauses),
            wants_deal: series.game.is_none(),
            consulted: BTreeMap::new(),
            client: Some(AgentClient::default()),
            is_writer: true,
            is_passing: series.link.is_shared(),
            series,
        }
    }

    pub fn is_over(&self) -> bool {
        self.series.game.as_ref().is_some_and(|game| game.record().outcome.is_some())
    }

    pub fn phase(&self) -> Phase {
        let number = self.series.earlier.len() as u32;
        match () {
            () if !self.is_writer => Phase::StoodDown,
            () if self.wants_deal => Phase::Dealing,
            () if self.is_over() => Phase::Over(number, self.series.viewer),
            () if self.is_passing => Phase::Passing(self.series.viewer),
            () => Phase::Playing(number, self.series.viewer),
        }
    }

    /// Between two people, to the other.
    pub fn hand_over(&mut self) {
        (self.series.viewer, self.is_passing) = (self.series.viewer ^ 1, true);
    }

    /// The device goes to the other person once the game waits only for them.
    pub fn follow_the_turn(&mut self) {
        let is_awaited =
            |player: u8| self.series.table(player).is_some_and(|(game, seat)| game.referee().awaited().contains(seat));
        if self.series.link.is_shared() && !is_awaited(self.series.viewer) && is_awaited(self.series.viewer ^ 1) {
            self.hand_over();
        }
    }

    fn is_past(&self, time: Option<Millis>) -> bool {
        time.is_some_and(|time| time <= self.clock.now())
    }

    /// The game's deadline or an agent's alarm has come.
    pub fn is_due(&self) -> bool {
        let deadline = self.series.game.as_ref().and_then(|game| game.referee().deadline());
        matches!(self.phase(), Phase::Playing(..))
            && (self.is_past(deadline)
                || (self.client.is_some() && self.consulted.values().any(|last| self.is_past(last.wake_at))))
    }

    /// It changes with every move and every deadline in the game on the table.
    pub fn position(&self) -> Option<(u32, Option<Millis>)> {
        self.series.game.as_ref().map(|game| (game.referee().moves(), game.referee().deadline()))
    }

    pub fn next_question(&mut self) -> Option<(Question, AgentClient)> {
        let is_due = |player: &u8| {
            self.consulted
                .get(player)
                .is_none_or(|last| last.notices < self.series.notice_count(*player) || self.is_past(last.wake_at))
        };
        let question = match self.phase() {
            Phase::Dealing => Question::Deal,
            Phase::Playing(..) => Question::Decide(self.series.agents().find(is_due)?),
            Phase::Over(..) => Question::Explain(self.series.agents().find(is_due)?),
            Phase::Passing(_) | Phase::StoodDown => return None,
        };
        Some((question, self.client.take()?))
    }

    /// A scenario that a study fixes needs no dealer.
    pub fn deal_if_fixed(&mut self) -> Result<bool, String> {
        self.wants_deal
            .then(|| self.series.fixed_deal())
            .flatten()
            .map_or(Ok(false), |dealt| self.begin_game(dealt).map(|()| true))
    }

    pub fn begin_game(&mut self, dealt: Dealt<G::Scenario>) -> Result<(), String> {
        self.series.begin_game(dealt, clock::now())?;
        (self.wants_deal, self.is_passing) = (false, self.series.link.is_shared());
        self.clock = clock_from(0, self.series.pauses());
        Ok(())
    }

    pub fn play_agent(&mut self, player: u8, actions: Vec<G::Action>, compute_ms: f64) -> Result<(), WorkerFault> {
        let (Some(seat), Some(game)) = (self.series.table(player).map(|(_, seat)| seat), &mut self.series.game) else {
            return Ok(());
        };
        for action in actions {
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
        self.clock.set_running(visible || !self.series.pauses());
    }

    pub fn leave(&mut self) {
        self.save();
        if std::mem::take(&mut self.is_writer) && self.series.part.is_none() {
            writer_lock::release();
        }
    }

    /// Fires any deadline that has passed.
    pub fn catch_up(&mut self) {
        if let Some(game) = &mut self.series.game {
            game.advance(self.clock.now());
        }
    }

    pub fn save(&mut self) {
        if !self.is_writer || self.series.game.is_none() {
            return;
        }
        self.catch_up();
        let series = &self.series;
        if let Some(part) = &series.part {
            // A withdrawal erases the games, and a last save must not bring one back.
            let is_wanted = archive::header(&series.header.id)
                .and_then(|header| header.study)
                .is_some_and(|own| own.ending.is_none());
            if let Some(record) = series.records().last().filter(|_| is_wanted) {
                archive::save_game(
                    &series.header.id,
                    part.first_game + series.earlier.len(),
                    &G::erase(record.clone()),
                );
            }
            return;
        }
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

fn clock_from(start: Millis, pauses: bool) -> GameClock {
    let mut clock = GameClock::stopped_at(start);
    clock.set_running(!(pauses && document().hidden()));
    clock
}
