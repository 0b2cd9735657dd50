//! Steps the driver with the browser's clock and worker, publishes its state as signals, and saves after each change.

use std::collections::BTreeMap;

use counteroffer_agents::Standing;
use counteroffer_driver::{BadSeries, Draw, Next, Reply, SeriesPlan};
use counteroffer_engine::Millis;
use counteroffer_log::AnyRecord;
use counteroffer_study::Session;
use counteroffer_worker::{Request, Response};
use gloo_timers::callback::Interval;
use gloo_timers::future::TimeoutFuture;
use leptos::ev;
use leptos::prelude::*;

use super::state::State;
use super::{AgentClient, Looks, Phase, RevealScreen, briefing};
use crate::games::{Screens, Thoughts};
use crate::platform::clock::GameClock;
use crate::platform::deferred::Deferred;
use crate::platform::worker::WorkerFault;
use crate::platform::{listen, writer_lock};
use crate::saving::archive;

/// How often the clock is read.
const TICK_MS: u32 = 200;
const CLOSED: &str = "the page has closed";

/// Keeps a series' games. Free play and a study each have their own.
pub trait SeriesStore {
    fn session_id(&self) -> &str;
    /// Saves the game with the number `latest`. `record_at` gives any game of the series.
    fn save(&self, latest: usize, record_at: &dyn Fn(usize) -> AnyRecord);
    /// The whole session, for a download. `games` are those of this series.
    fn session(&self, games: Vec<AnyRecord>) -> Option<Session>;
    /// Runs after the last save.
    fn close(&self) {}
}

pub struct SeriesSetup {
    pub plan: SeriesPlan,
    /// The games of the series so far.
    pub games: Vec<AnyRecord>,
    pub looks: Looks,
    pub is_tutorial: bool,
    /// Game time stands still while the tab is hidden or closed.
    pub pauses_when_away: bool,
    pub store: Box<dyn SeriesStore>,
}

/// What the worker is asked next.
enum Question {
    Deal(Draw),
    Decide { player: u8 },
    Explain { player: u8 },
}

/// A handle on the series in play. Once its page is gone, every method does nothing.
pub struct LiveSession<G: Screens> {
    /// This stays outside the signals, so that the referee's secrets reach no screen.
    state: StoredValue<State<G>, LocalStorage>,
    pub phase: RwSignal<Phase>,
    /// The viewer's view, or `None` while the device changes hands.
    pub view: RwSignal<Option<G::View>>,
    /// Game time.
    pub now: RwSignal<Millis>,
    /// What each agent thought in the game that is over, by player. An agent that is missing has yet to be asked.
    pub thoughts: RwSignal<BTreeMap<u8, Thoughts<G>>>,
    pub fault: RwSignal<Option<WorkerFault>>,
    /// A person who has left the rest of the game to a shortcut needs no hand-over. There is a signal for each person.
    pub is_finishing: StoredValue<Vec<RwSignal<bool>>>,
    pub reveal: StoredValue<Deferred<RevealScreen<G>>>,
}

impl<G: Screens> Clone for LiveSession<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Screens> Copy for LiveSession<G> {}

impl<G: Screens> LiveSession<G> {
    pub fn begin(setup: SeriesSetup, reveal: Deferred<RevealScreen<G>>) -> Result<Self, BadSeries> {
        let id = setup.store.session_id().to_owned();
        let people = setup.plan.lineup.people;
        let live = Self {
            state: StoredValue::new_local(State::new(setup)?),
            phase: RwSignal::new(Phase::Dealing),
            view: RwSignal::new(None),
            now: RwSignal::new(0),
            thoughts: RwSignal::new(BTreeMap::new()),
            fault: RwSignal::new(None),
            is_finishing: StoredValue::new((0..people).map(|_| RwSignal::new(false)).collect()),
            reveal: StoredValue::new(reveal),
        };

        listen(ev::visibilitychange, move |_| live.change(|state| state.set_visible(!document().hidden())));
        listen(ev::storage, move |change| {
            if writer_lock::was_taken(&id, &change) || archive::was_deleted(&id, &change) {
                live.change(|state| state.is_writer = false);
            }
        });
        listen(ev::pagehide, move |_| live.change(State::leave));
        // The interval is dropped with the page, which stops it.
        StoredValue::new_local(Interval::new(TICK_MS, move || live.tick()));
        on_cleanup(move || {
            live.state.try_update_value(State::leave);
        });
        live.change(|_| ());
        Ok(live)
    }

    /// A refusal changes nothing and needs no message. The screens offer only what is legal and allowed, so it comes
    /// from a double click, or from answering an offer just as it was replaced.
    pub fn act(self, action: G::Action) {
        self.change(|state| {
            if let Some((driver, seat)) = state.series.seated_mut(state.device.viewer()) {
                let _ = driver.act(seat, action);
            }
        });
    }

    pub fn note_answer(self, question: String, answer: String) {
        self.change(|state| {
            if let Some(driver) = state.series.driver_mut() {
                driver.note_answer(question, answer);
            }
        });
    }

    pub fn note_hint(self, action: Option<G::Action>) {
        self.change(|state| {
            if let Some((driver, seat)) = state.series.seated_mut(state.device.viewer()) {
                driver.note_hint(seat, action);
            }
        });
    }

    /// Puts a question to the coach, once the agents are done with the worker. The game goes on if that fails.
    pub(super) async fn ask_coach(self, request: impl Fn(&State<G>) -> Option<Request<G>>) -> Option<Response<G>> {
        let mut client = loop {
            match self.state.try_update_value(|state| state.client.take())? {
                Some(client) => break client,
                None => TimeoutFuture::new(TICK_MS / 4).await,
            }
        };
        let answer = client.ask(|_| self.read(&request).flatten().ok_or_else(|| CLOSED.into())).await;
        self.change(|state| state.client = Some(client));
        answer.ok()
    }

    pub fn next_game(self) {
        self.change(|state| state.wants_deal = state.is_over() && state.series.has_more_games());
    }

    pub fn hand_over(self) {
        self.change(|state| state.device.pass_to(state.device.next_person()));
    }

    pub fn take_the_device(self) {
        self.change(|state| state.device.arrive());
    }

    pub fn try_again(self) {
        self.fault.try_set(None);
        self.thoughts.try_update(|all| all.retain(|_, thoughts| *thoughts != Thoughts::Unavailable));
        self.change(|_| ());
    }

    pub(super) fn read<T>(self, read: impl FnOnce(&State<G>) -> T) -> Option<T> {
        self.state.try_with_value(read)
    }

    /// Time left is always read from the clock, so a late or missed tick loses nothing.
    fn tick(self) {
        let Some((now, is_due)) = self.read(|state| (state.clock.now(), state.is_due())) else { return };
        self.now.set(now);
        if is_due {
            self.change(|_| ());
        }
    }

    /// Every change goes through here: make it, save it, show it, and let the agents respond.
    fn change(self, change: impl FnOnce(&mut State<G>)) {
        let changed = self.state.try_update_value(|state| {
            state.is_writer &= !writer_lock::is_held_elsewhere(state.store.session_id());
            if !state.is_writer {
                return None;
            }
            state.catch_up();
            change(state);
            self.settle(state)
        });
        if let Some(draw) = changed {
            self.publish();
            self.ask_worker(draw);
        }
    }

    /// Deals, passes the device and saves, as a change requires. It gives the scenario that is still to be drawn.
    fn settle(self, state: &mut State<G>) -> Option<Draw> {
        let draw = state.deal().unwrap_or_else(|cause| {
            self.fault.set(Some(WorkerFault::Refused(cause)));
            None
        });
        state.device.follow_turn(&state.series);
        self.is_finishing.with_value(|people| {
            if state.is_over() {
                people.iter().for_each(|is_finishing| *is_finishing.write_untracked() = false);
            }
            if people[usize::from(state.device.viewer())].get_untracked() {
                state.device.arrive();
            }
        });
        if !state.is_over() && self.thoughts.with_untracked(|all| !all.is_empty()) {
            self.thoughts.set(BTreeMap::new());
        }
        state.save();
        draw
    }

    fn publish(self) {
        let (now, phase, view) = self.state.with_value(|state| {
            let seated = if state.device.is_passing() { None } else { state.viewers_seat() };
            (state.clock.now(), state.phase(), seated.map(|(driver, seat)| driver.referee().view(seat)))
        });
        self.now.set(now);
        self.phase.maybe_update(|known| std::mem::replace(known, phase) != phase);
        if self.view.with_untracked(|known| *known != view) {
            self.view.set(view);
        }
    }

    fn ask_worker(self, draw: Option<Draw>) {
        if self.fault.with_untracked(Option::is_some) {
            return;
        }
        let Some(question) = self.state.with_value(|state| self.next_question(state, draw)) else { return };
        if let Some(mut client) = self.state.try_update_value(|state| state.client.take()).flatten() {
            leptos::task::spawn_local(async move {
                let outcome = match question {
                    Question::Deal(draw) => self.deal(draw, &mut client).await,
                    Question::Decide { player } => self.decide(player, &mut client).await,
                    Question::Explain { player } => self.explain(player, &mut client).await,
                };
                self.change(|state| {
                    state.client = Some(client);
                    if let Err(fault) = outcome {
                        self.fault.set(Some(fault));
                    }
                });
            });
        }
    }

    fn next_question(self, state: &State<G>, draw: Option<Draw>) -> Option<Question> {
        match state.phase() {
            Phase::Dealing => draw.map(Question::Deal),
            Phase::Playing { .. } => {
                let driver = state.series.driver()?;
                let Next::Ask(seat) = driver.next() else { return None };
                Some(Question::Decide { player: driver.record().seats[seat.index()].player })
            }
            Phase::Over { .. } => {
                let is_unexplained = |player: &u8| self.thoughts.with_untracked(|all| !all.contains_key(player));
                state.series.agent_players().find(is_unexplained).map(|player| Question::Explain { player })
            }
            Phase::Passing { .. } | Phase::StoodDown => None,
        }
    }

    /// Changes the state with what the worker said. [`Self::ask_worker`] saves and shows it straight afterwards.
    fn apply(self, change: impl FnOnce(&mut State<G>) -> Result<(), String>) -> Result<(), WorkerFault> {
        let applied = self.state.try_update_value(|state| {
            state.catch_up();
            change(state)
        });
        applied.unwrap_or(Ok(())).map_err(WorkerFault::Refused)
    }

    async fn deal(self, draw: Draw, client: &mut AgentClient) -> Result<(), WorkerFault> {
        let request = |_: &_| {
            let Draw { settings, lineup, seed, game } = draw.clone();
            Ok(Request::<G>::Deal { settings, company: lineup, seed, game })
        };
        let Response::Dealt(dealt) = client.ask(request).await? else { return Err(WorkerFault::Dead) };
        self.apply(|state| state.begin_game(dealt))
    }

    async fn decide(self, player: u8, client: &mut AgentClient) -> Result<(), WorkerFault> {
        let mut since_asked = GameClock::stopped_at(0);
        since_asked.set_running(true);
        let request = |told: &_| {
            let request = self.state.try_update_value(|state| {
                let briefing = briefing(&state.series, player, told)?;
                let (driver, seat) = state.series.seated_mut(player).ok_or(CLOSED)?;
                Ok(Request::Decide { briefing, prompt: driver.ask(seat) })
            });
            request.unwrap_or_else(|| Err(CLOSED.into()))
        };
        let (decision, compute_ms) = match client.ask(request).await {
            Ok(Response::Decided { decision, compute_ms }) => (decision, compute_ms),
            other => {
                self.state.try_update_value(|state| {
                    state.series.seated_mut(player).map(|(driver, seat)| driver.cancel(seat))
                });
                return Err(other.err().unwrap_or(WorkerFault::Dead));
            }
        };
        // The delay counts from the question, so a slow agent looks like a quick one.
        if let Some(delay) = self.read(|state| state.series.delay_of(&decision)).flatten() {
            TimeoutFuture::new(Millis::from(delay).saturating_sub(since_asked.now()) as u32).await;
        }
        // A browser's clock is no finer than a tenth of a millisecond.
        let reply = Reply { decision, standing: Standing::Ours, compute_ms: Some((compute_ms * 10.0).round() / 10.0) };
        self.apply(|state| match state.series.seated_mut(player) {
            Some((driver, seat)) => driver.reply(seat, reply).map_err(|fault| fault.to_string()),
            None => Ok(()),
        })
    }

    async fn explain(self, player: u8, client: &mut AgentClient) -> Result<(), WorkerFault> {
        let request = |told: &_| {
            let briefing = self.read(|state| briefing(&state.series, player, told));
            briefing.unwrap_or_else(|| Err(CLOSED.into())).map(|briefing| Request::Explain { briefing })
        };
        let (thoughts, outcome) = match client.ask(request).await {
            Ok(Response::Explained(known)) => (Thoughts::Known(known), Ok(())),
            other => (Thoughts::Unavailable, Err(other.err().unwrap_or(WorkerFault::Dead))),
        };
        self.thoughts.try_update(|all| all.insert(player, thoughts));
        outcome
    }
}
