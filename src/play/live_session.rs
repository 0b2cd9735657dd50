//! Steps the driver with the browser's clock and worker, publishes its state as signals, and saves after each change.

use std::collections::BTreeMap;

use counteroffer_driver::{BadSeries, Draw, SeriesPlan};
use counteroffer_engine::Millis;
use counteroffer_log::AnyRecord;
use counteroffer_study::Session;
use gloo_timers::callback::Interval;
use leptos::ev;
use leptos::prelude::*;

use super::state::State;
use super::{Looks, Phase, RevealScreen, drafts};
use crate::games::{Screens, Thoughts, Unsent};
use crate::platform::deferred::Deferred;
use crate::platform::worker::WorkerFault;
use crate::platform::{listen, set_if_changed, writer_lock};
use crate::saving::archive;

/// How often the clock is read.
const TICK_MS: u32 = 200;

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

/// A handle on the series in play. Once its page is gone, every method does nothing.
pub struct LiveSession<G: Screens> {
    /// This stays outside the signals, so that the referee's secrets reach no screen.
    pub(super) state: StoredValue<State<G>, LocalStorage>,
    pub phase: RwSignal<Phase>,
    /// The viewer's view, or `None` while the device changes hands.
    pub view: RwSignal<Option<G::View>>,
    /// Game time.
    pub now: RwSignal<Millis>,
    /// What each agent thought in the game that is over, by player. An agent that is missing has yet to be asked.
    pub thoughts: RwSignal<BTreeMap<u8, Thoughts<G>>>,
    pub fault: RwSignal<Option<WorkerFault>>,
    /// What each person has not yet sent, by player.
    pub unsent: StoredValue<Vec<Unsent<G>>>,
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
        let (viewer, unsent) = drafts::load(&id, setup.plan.lineup.people);
        let live = Self {
            state: StoredValue::new_local(State::new(setup, viewer)?),
            phase: RwSignal::new(Phase::Dealing),
            view: RwSignal::new(None),
            now: RwSignal::new(0),
            thoughts: RwSignal::new(BTreeMap::new()),
            fault: RwSignal::new(None),
            unsent: StoredValue::new(unsent),
            reveal: StoredValue::new(reveal),
        };

        live.keep_drafts(id.clone());
        listen(ev::visibilitychange, move |_| live.change(|_| ()));
        listen(ev::storage, move |change| {
            if archive::was_taken_or_deleted(&id, &change) {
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

    fn keep_drafts(self, session: String) {
        Effect::new(move || match self.phase.get() {
            Phase::Playing { viewer, .. } | Phase::Passing { to: viewer } => {
                self.unsent.with_value(|people| drafts::save(&session, viewer, people));
            }
            Phase::Dealing | Phase::Over { .. } => drafts::remove(&session),
            Phase::TakenOver => {}
        });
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

    pub fn act_by_shortcut(self, action: G::Action) {
        self.change(|state| {
            if let Some((driver, seat)) = state.series.seated_mut(state.device.viewer()) {
                let _ = driver.act_by_shortcut(seat, action);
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
        let needs_change = |state: &State<G>| state.is_due() || state.clock.must_switch(self.has_fault());
        let Some((now, needs_change)) = self.read(|state| (state.clock.now(), needs_change(state))) else { return };
        self.now.set(now);
        if needs_change {
            self.change(|_| ());
        }
    }

    pub(super) fn has_fault(self) -> bool {
        self.fault.with_untracked(Option::is_some)
    }

    /// Every change goes through here: make it, save it, show it, and let the agents respond.
    pub(super) fn change(self, change: impl FnOnce(&mut State<G>)) {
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
        state.run_or_stop_clock(self.has_fault());
        self.unsent.with_value(|people| {
            if state.is_over() {
                people.iter().for_each(|unsent| unsent.clear());
            }
            // A person who has left the rest of the game to a shortcut needs no hand-over.
            if people[usize::from(state.device.viewer())].is_finishing.get_untracked() {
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
        set_if_changed(self.phase, phase);
        if self.view.with_untracked(|known| *known != view) {
            self.view.set(view);
        }
    }
}
