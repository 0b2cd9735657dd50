//! Shortcuts that make the player's routine moves. They stop for anything that needs a decision.

use counteroffer_engine::promises::{Action, View};
use counteroffer_engine::trails::Chips;
use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use super::state::{ScreenState, Task};

/// A shortcut waits this long before each step of a walk, so that the eye can follow the pieces.
const STEP_MS: u32 = 280;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Autoplay {
    /// It plays to the end of the round with this number.
    Round(u16),
    /// It plays to the end of the best-scoring walk.
    Path,
    /// To the end of the game: it keeps the promises made, and turns down new offers.
    Finish,
}

enum Next {
    Do(Action),
    Wait,
    Stop,
}

impl Autoplay {
    fn next(self, task: Task, view: &View) -> Next {
        match (self, task) {
            (Self::Round(round), _) if view.round != round => Next::Stop,
            (Self::Path, _) if view.best_step().is_none() => Next::Stop,
            (Self::Finish, Task::Answer(offer)) => Next::Do(Action::Reject { to: offer.by, offer: offer.number }),
            (Self::Finish, Task::Send) => Next::Do(Action::Send { chips: view.promised_parcels() }),
            (Self::Path | Self::Finish, Task::Move) => {
                Next::Do(view.best_step().map_or(Action::Pass, |square| Action::Step { square }))
            }
            (_, Task::Answer(_) | Task::Wait(_) | Task::Over) => Next::Wait,
            (_, Task::Propose) => Next::Do(Action::Done),
            (_, Task::Send) if view.deals.is_empty() => {
                Next::Do(Action::Send { chips: vec![Chips::NONE; view.pieces.len()] })
            }
            (_, Task::Send) => Next::Stop,
            (_, Task::Move) => Next::Do(view.planned_move()),
        }
    }
}

/// Set it to start a shortcut. It clears itself.
pub fn engage(state: ScreenState) -> RwSignal<Option<Autoplay>> {
    let autoplay = RwSignal::new(state.is_finishing.get_untracked().then_some(Autoplay::Finish));
    Effect::new(move || state.is_finishing.set(autoplay.get() == Some(Autoplay::Finish)));
    let moment = Memo::new(move |_| (state.task.get(), state.view.with(|view| view.round)));
    // Each timer is dropped, and so cancelled, by the next change or with the page.
    Effect::new(move |_: Option<Option<Timeout>>| {
        let ((task, _), mode) = (moment.get(), autoplay.get()?);
        match state.view.with_untracked(|view| mode.next(task, view)) {
            Next::Do(action) => {
                let is_walking = task == Task::Move && !matches!(mode, Autoplay::Round(_));
                return Some(Timeout::new(if is_walking { STEP_MS } else { 0 }, move || {
                    state.submit_by_shortcut(action)
                }));
            }
            Next::Stop => autoplay.set(None),
            Next::Wait => {}
        }
        None
    });
    autoplay
}
