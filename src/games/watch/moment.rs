//! One step of a watched game.

use std::sync::Arc;

use counteroffer_driver::trace::Trace;
use counteroffer_engine::{Outcome, Referee, Seat};
use counteroffer_log::Entry;
use leptos::prelude::*;

use crate::games::Screens;
use crate::persona::Partner;
use crate::wording::Notation;

pub struct Moment<G: Screens> {
    pub trace: Arc<Trace<G>>,
    pub referee: Referee<G>,
    /// The players go by seat.
    pub players: Vec<Partner>,
    /// These are the places in the record of the moves that have been shown.
    pub shown: Vec<usize>,
    /// Only the last step has an outcome.
    pub outcome: Option<Outcome>,
}

impl<G: Screens> Moment<G> {
    pub fn at(trace: Arc<Trace<G>>, step_places: &[usize], step: usize) -> Option<Self> {
        let record = &trace.record;
        let shown = Vec::from(&step_places[..step.min(step_places.len())]);
        let is_end = step > step_places.len();
        let referee =
            if is_end { record.replay() } else { record.replay_to(shown.last().map_or(0, |place| place + 1)) };
        let players = Partner::around(&record.seats, Seat(u8::MAX), &|_| false);
        let outcome = if is_end { record.outcome.clone() } else { None };
        Some(Self { referee: referee.ok()?, players, shown, outcome, trace })
    }

    pub fn scenario(&self) -> &G::Scenario {
        &self.trace.record.scenario
    }

    pub fn notation(&self) -> Notation {
        G::notation(&self.referee.view(Seat::FIRST))
    }

    pub fn name(&self, seat: Seat) -> String {
        self.players[seat.index()].name.clone()
    }

    pub fn words(&self, seat: Seat, action: &G::Action) -> AnyView {
        G::words(&self.referee.view(seat), action, &|other| self.name(other))
    }

    pub fn moves(&self) -> impl DoubleEndedIterator<Item = &Entry<G::Action>> {
        self.shown.iter().map(|&place| &self.trace.record.actions[place])
    }

    /// Gives the latest thought that the agent has had.
    pub fn thought(&self, seat: Seat) -> Option<&G::Thought> {
        let told = self.referee.notices(seat).len();
        self.trace.thoughts[seat.index()].iter().take(told).flatten().next_back()
    }
}
