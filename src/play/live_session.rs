//! Drives the referee with real time: takes the person's actions, asks the agents for theirs, and
//! saves after each.

use std::collections::BTreeMap;

use counteroffer_agents::Playable;
use counteroffer_engine::Millis;
use counteroffer_log::Entry;
use counteroffer_worker::{Request, Response};
use gloo_timers::callback::Interval;
use gloo_timers::future::TimeoutFuture;
use leptos::ev;
use leptos::prelude::*;

use super::state::{Consulted, Question, State};
use super::{AgentClient, PERSON, Series};
use crate::games::{Screens, Thoughts};
use crate::platform::worker::WorkerFault;
use crate::platform::{listen, writer_lock};
use crate::saving::archive;

/// How often the clock is read.
const TICK_MS: u32 = 200;
const CLOSED: &str = "the page has closed";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Dealing,
    /// With the game's number and the viewer, so that each gets a new screen.
    Playing(u32, u8),
    /// Between two people, with the player who is to take the device.
    Passing(u8),
    /// With the player whom the reveal is for.
    Over(u32, u8),
    /// Another tab has taken or deleted the session, or this page was put away.
    StoodDown,
}

/// A handle on the session in play. Once its page is gone, every method does nothing.
pub struct LiveSession<G: Playable> {
    /// Outside the signals, so that the referee's secrets reach no screen.
    state: StoredValue<State<G>, LocalStorage>,
    pub phase: RwSignal<Phase>,
    /// The viewer's. `None` while the device changes hands.
    pub view: RwSignal<Option<G::View>>,
    /// Game time.
    pub now: RwSignal<Millis>,
    /// By player. An agent that is missing has yet to be asked.
    pub thoughts: RwSignal<BTreeMap<u8, Thoughts<G>>>,
    pub fault: RwSignal<Option<WorkerFault>>,
    /// By person. One who is finishing has no more choices to make, and so needs no hand-over.
    pub is_finishing: [RwSignal<bool>; 2],
}

impl<G: Playable> Clone for LiveSession<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Playable> Copy for LiveSession<G> {}

impl<G: Screens> LiveSession<G> {
    /// Takes the session over from any other tab.
    pub fn begin(series: Series<G>) -> Self {
        let id = series.header.id.clone();
        let live = Self {
            state: StoredValue::new_local(State::new(series)),
            phase: RwSignal::new(Phase::Dealing),
            view: RwSignal::new(None),
            now: RwSignal::new(0),
            thoughts: RwSignal::new(BTreeMap::new()),
            fault: RwSignal::new(None),
            is_finishing: [false; 2].map(RwSignal::new),
        };

        listen(ev::visibilitychange, move |_| live.change(|state| state.set_visible(!document().hidden())));
        listen(ev::storage, move |change| {
            if writer_lock::was_taken(&id, &change) || archive::was_deleted(&id, &change) {
                live.change(|state| state.is_writer = false);
            }
        });
        listen(ev::pagehide, move |_| live.change(State::leave));
        // Dropped with the page, which stops it.
        StoredValue::new_local(Interval::new(TICK_MS, move || live.tick()));
        on_cleanup(move || {
            live.state.try_update_value(State::leave);
        });
        live.change(|_| ());
        live
    }

    /// A refusal is dropped: the screen offers only legal moves, so it comes from a double click
    /// or from answering an offer just as it was replaced.
    pub fn act(self, action: G::Action) {
        self.change(|state| {
            let at = state.clock.now();
            if let Some((_, seat)) = state.series.table(state.series.viewer)
                && let Some(game) = &mut state.series.game
            {
                let _ = game.submit(Entry { at, seat, action, compute_ms: None });
            }
        });
    }

    pub fn answer(self, question: String, answer: String) {
        self.change(|state| {
            if let Some(game) = &mut state.series.game {
                game.answer(question, answer);
            }
        });
    }

    pub fn note_hint(self, action: Option<G::Action>) {
        self.change(|state| {
            if let Some((_, seat)) = state.series.table(state.series.viewer)
                && let Some(game) = &mut state.series.game
            {
                game.note_hint(seat, action);
            }
        });
    }

    /// Puts a question of the person's to the worker, once the agents are done with it. The game goes on if that fails.
    pub async fn ask_aside(self, request: impl Fn(&Series<G>) -> Result<Request<G>, String>) -> Option<Response<G>> {
        let mut client = loop {
            match self.state.try_update_value(|state| state.client.take())? {
                Some(client) => break client,
                None => TimeoutFuture::new(TICK_MS / 4).await,
            }
        };
        let answer = client.ask(PERSON, |_| self.read(&request).unwrap_or_else(|| Err(CLOSED.into()))).await;
        self.change(|state| state.client = Some(client));
        answer.ok()
    }

    pub fn next_game(self) {
        self.change(|state| state.wants_deal = state.is_over() && state.series.has_more_games());
    }

    pub fn hand_over(self) {
        self.change(State::hand_over);
    }

    pub fn take_the_device(self) {
        self.change(|state| state.is_passing = false);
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

    /// Every change goes through here: make it, save it, show it, and let the agents respond.
    fn change(self, change: impl FnOnce(&mut State<G>)) {
        let shown = self.state.try_update_value(|state| {
            state.is_writer &= !writer_lock::is_held_elsewhere(&state.series.header.id);
            if state.is_writer {
                state.catch_up();
                change(state);
                match state.deal_if_fixed() {
                    Ok(true) => self.thoughts.set(BTreeMap::new()),
                    Ok(false) => {}
                    Err(cause) => self.fault.set(Some(WorkerFault::Refused(cause))),
                }
                state.follow_the_turn();
                if state.is_over() {
                    self.is_finishing.iter().for_each(|is_finishing| *is_finishing.write_untracked() = false);
                }
                state.is_passing &= !self.is_finishing[usize::from(state.series.viewer)].get_untracked();
                state.save();
            }
            self.now.set(state.clock.now());
            let table = state.series.table(state.series.viewer).filter(|_| !state.is_passing);
            (state.phase(), table.map(|(game, person)| game.referee().view(person)))
        });
        let Some((phase, view)) = shown else { return };
        self.phase.maybe_update(|known| std::mem::replace(known, phase) != phase);
        if self.view.with_untracked(|known| *known != view) {
            self.view.set(view);
        }
        if self.fault.with_untracked(Option::is_none)
            && let Some((question, client)) = self.state.try_update_value(State::next_question).flatten()
        {
            leptos::task::spawn_local(self.consult(question, client));
        }
    }

    async fn consult(self, question: Question, mut client: AgentClient) {
        // The delay runs alongside the thinking, so a slow agent looks like a quick one.
        let delays = self.read(|series| [series.link.delay_ms, series.link.delay_ms / 3].map(TimeoutFuture::new));
        let position_when_asked = self.state.try_with_value(State::position).flatten();
        let player = match question {
            Question::Deal => PERSON,
            Question::Decide(player) | Question::Explain(player) => player,
        };
        let request = |told| {
            let request = self.read(|series| match question {
                Question::Deal => Ok(series.deal_request()),
                Question::Decide(_) => series.decide_request(player, told),
                Question::Explain(_) => series.briefing(player, told).map(|briefing| Request::Explain { briefing }),
            });
            request.unwrap_or_else(|| Err(CLOSED.into()))
        };
        let answer = client.ask(player, request).await;
        let person = self.read(|series| Some(series.table(PERSON)?.1)).flatten();
        if let (Ok(Response::Decided { decision, .. }), Some([for_a_move, for_an_aside]), Some(person)) =
            (&answer, delays, person)
        {
            let taken_now = decision.actions.iter().take(if G::PACE.is_some() { 1 } else { usize::MAX });
            match taken_now.filter(|action| G::is_noticed(action, person)).map(G::is_aside).min() {
                Some(false) => for_a_move.await,
                Some(true) => for_an_aside.await,
                None => {}
            }
        }

        self.change(|state| {
            let notices = client.told(player);
            state.client = Some(client);
            state.consulted.remove(&player);
            let note_thoughts = |thoughts| self.thoughts.update(|known| drop(known.insert(player, thoughts)));
            let fault = match answer {
                Ok(Response::Dealt(dealt)) => {
                    self.thoughts.set(BTreeMap::new());
                    state.begin_game(dealt).err().map(WorkerFault::Refused)
                }
                // The game has moved on meanwhile, so the agent will be asked again.
                Ok(Response::Decided { .. }) if state.position() != position_when_asked || state.is_over() => None,
                Ok(Response::Decided { decision, compute_ms }) => {
                    state.consulted.insert(player, Consulted { notices, wake_at: decision.wake_at });
                    state.play_agent(player, decision.actions, compute_ms).err()
                }
                Ok(Response::Explained(thoughts)) => {
                    state.consulted.insert(player, Consulted { notices, wake_at: None });
                    note_thoughts(Thoughts::Known(thoughts));
                    None
                }
                Ok(_) => Some(WorkerFault::Dead),
                Err(fault) => {
                    if matches!(question, Question::Explain(_)) {
                        note_thoughts(Thoughts::Unavailable);
                    }
                    Some(fault)
                }
            };
            if fault.is_some() {
                state.consulted.clear();
                self.fault.set(fault);
            }
        });
    }
}
