//! Drives the referee with real time: takes the person's actions, asks the agent for its own, and
//! saves after each.

mod counsel;
mod series;
mod state;

pub use counsel::Counsel;
pub use series::Series;

use counteroffer_agents::Playable;
use counteroffer_engine::Millis;
use counteroffer_study::{Entry, Recorded};
use counteroffer_worker::{Request, Response};
use gloo_timers::callback::Interval;
use gloo_timers::future::TimeoutFuture;
use leptos::ev;
use leptos::prelude::*;

use self::state::{Question, State};
use crate::games::Thoughts;
use crate::platform::worker::WorkerFault;
use crate::platform::{archive, listen, writer_lock};

/// How often a game against the clock looks at it.
const TICK_MS: u32 = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Dealing,
    /// With the game's number, so that each game gets a new screen.
    Playing(u32),
    Over(u32),
    /// Another tab has taken or deleted the session, or this page was put away.
    StoodDown,
}

/// A handle on the session in play. Once its page is gone, every method does nothing.
pub struct Sitting<G: Playable> {
    /// Outside the signals, so that the referee's secrets reach no screen.
    state: StoredValue<State<G>, LocalStorage>,
    pub stage: RwSignal<Stage>,
    /// The person's.
    pub view: RwSignal<Option<G::View>>,
    /// Game time. Only a game against the clock keeps it moving.
    pub now: RwSignal<Millis>,
    pub thoughts: RwSignal<Thoughts<G>>,
    pub fault: RwSignal<Option<WorkerFault>>,
}

impl<G: Playable> Clone for Sitting<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Playable> Copy for Sitting<G> {}

impl<G: Playable + Recorded> Sitting<G> {
    /// Takes the session over from any other tab.
    pub fn begin(series: Series<G>) -> Self {
        let id = series.header.id.clone();
        let sitting = Self {
            state: StoredValue::new_local(State::new(series)),
            stage: RwSignal::new(Stage::Dealing),
            view: RwSignal::new(None),
            now: RwSignal::new(0),
            thoughts: RwSignal::new(Thoughts::Pending),
            fault: RwSignal::new(None),
        };

        listen(ev::visibilitychange, move |_| sitting.change(|state| state.set_visible(!document().hidden())));
        listen(ev::storage, move |change| {
            if writer_lock::was_taken(&id, &change) || archive::was_deleted(&id, &change) {
                sitting.change(|state| state.is_writer = false);
            }
        });
        listen(ev::pagehide, move |_| sitting.change(State::leave));
        if G::PACE.is_some() {
            // Dropped with the page, which stops it.
            StoredValue::new_local(Interval::new(TICK_MS, move || sitting.tick()));
        }
        on_cleanup(move || {
            sitting.state.try_update_value(State::leave);
        });
        sitting.change(|_| ());
        sitting
    }

    /// A refusal is dropped: the screen offers only legal moves, so it comes from a double click
    /// or from answering an offer just as it was replaced.
    pub fn act(self, action: G::Action) {
        self.change(|state| {
            let at = state.clock.now();
            if let Some((_, seat, _)) = state.series.table()
                && let Some(game) = &mut state.series.game
            {
                let _ = game.submit(Entry { at, seat, action, compute_ms: None });
            }
        });
    }

    pub fn next_game(self) {
        self.change(|state| state.wants_deal = state.is_over() && state.series.has_more_games());
    }

    pub fn try_again(self) {
        self.fault.try_set(None);
        self.change(|_| ());
    }

    pub fn read<T>(self, read: impl FnOnce(&Series<G>) -> T) -> Option<T> {
        self.state.try_with_value(|state| read(&state.series))
    }

    /// Time left is always read from the clock, so a late or missed tick loses nothing.
    fn tick(self) {
        let Some((now, is_due)) = self.state.try_with_value(|state| (state.clock.now(), state.is_due())) else {
            return;
        };
        self.now.set(now);
        if is_due {
            self.change(|_| ());
        }
    }

    /// Every change goes through here: make it, save it, show it, and let the agent respond.
    fn change(self, change: impl FnOnce(&mut State<G>)) {
        let shown = self.state.try_update_value(|state| {
            state.is_writer &= !writer_lock::is_held_elsewhere(&state.series.header.id);
            if state.is_writer {
                change(state);
                state.save();
            }
            self.now.set(state.clock.now());
            (state.stage(), state.series.table().map(|(game, person, _)| game.referee().view(person)))
        });
        let Some((stage, view)) = shown else { return };
        self.stage.maybe_update(|known| std::mem::replace(known, stage) != stage);
        if self.view.with_untracked(|known| *known != view) {
            self.view.set(view);
        }
        if self.fault.with_untracked(Option::is_none)
            && let Some((question, counsel)) = self.state.try_update_value(State::next_question).flatten()
        {
            leptos::task::spawn_local(self.consult(question, counsel));
        }
    }

    async fn consult(self, question: Question, mut counsel: Counsel) {
        // The delay runs alongside the thinking, so a slow agent looks like a quick one.
        let delays = self.read(|series| [series.link.delay_ms, series.link.delay_ms / 3].map(TimeoutFuture::new));
        let moves_when_asked = self.state.try_with_value(State::moves).flatten();
        let request = |told| {
            let request = self.read(|series| match question {
                Question::Deal => Ok(series.deal_request()),
                Question::Decide => series.decide_request(told),
                Question::Explain => series.briefing(told).map(|briefing| Request::Explain { briefing }),
            });
            request.unwrap_or_else(|| Err("the page has closed".into()))
        };
        let answer = counsel.ask(request).await;
        if let (Ok(Response::Decided { decision, .. }), Some([for_a_move, for_an_aside])) = (&answer, delays)
            && !decision.actions.is_empty()
        {
            let mut taken_now = decision.actions.iter().take(if G::PACE.is_some() { 1 } else { usize::MAX });
            (if taken_now.all(G::is_aside) { for_an_aside } else { for_a_move }).await;
        }

        self.change(|state| {
            state.consulted = counsel.told();
            state.counsel = Some(counsel);
            let fault = match (answer, question) {
                (Ok(Response::Dealt(dealt)), _) => {
                    self.thoughts.set(Thoughts::Pending);
                    state.begin_game(dealt).err().map(WorkerFault::Refused)
                }
                // The person has moved meanwhile. That is news, so the agent will be asked again.
                (Ok(Response::Decided { .. }), _) if state.moves() != moves_when_asked => None,
                (Ok(Response::Decided { decision, compute_ms }), _) => state.play_agent(decision, compute_ms).err(),
                (Ok(Response::Explained(thoughts)), _) => {
                    self.thoughts.set(Thoughts::Known(thoughts));
                    None
                }
                (Ok(Response::Played(_)), _) => Some(WorkerFault::Dead),
                (Err(fault), Question::Explain) => {
                    self.thoughts.set(Thoughts::Unavailable);
                    Some(fault)
                }
                (Err(fault), _) => Some(fault),
            };
            if fault.is_some() {
                (state.consulted, state.wake_at) = (0, None);
                self.fault.set(fault);
            } else if matches!(question, Question::Decide) && state.is_over() {
                // Even if it has heard how the game ended, it has yet to explain itself.
                state.consulted = 0;
            }
        });
    }
}
