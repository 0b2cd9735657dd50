//! Puts a live session's questions to the worker, one at a time, and takes in the answers.

use counteroffer_agents::Standing;
use counteroffer_driver::{Draw, Next, Reply};
use counteroffer_engine::Millis;
use counteroffer_worker::{Request, Response};
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;

use super::state::State;
use super::{AgentClient, LiveSession, Phase, briefing};
use crate::games::{Screens, Thoughts};
use crate::platform::clock::GameClock;
use crate::platform::worker::WorkerFault;

/// How often the coach looks whether the worker is free.
const COACH_RETRY_MS: u32 = 50;
const CLOSED: &str = "the page has closed";

/// What the worker is asked next.
enum Question {
    Deal(Draw),
    Decide { player: u8 },
    Explain { player: u8 },
}

impl<G: Screens> LiveSession<G> {
    /// Puts a question to the coach, once the agents are done with the worker. The game goes on if that fails.
    pub(super) async fn ask_coach(self, request: impl Fn(&State<G>) -> Option<Request<G>>) -> Option<Response<G>> {
        let mut client = loop {
            match self.state.try_update_value(|state| state.client.take())? {
                Some(client) => break client,
                None => TimeoutFuture::new(COACH_RETRY_MS).await,
            }
        };
        let answer = client.ask(|_| self.read(&request).flatten().ok_or_else(|| CLOSED.into())).await;
        self.change(|state| state.client = Some(client));
        answer.ok()
    }

    pub(super) fn ask_worker(self, draw: Option<Draw>) {
        if self.has_fault() {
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
            Phase::Passing { .. } | Phase::TakenOver => None,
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
        let since_asked = GameClock::running_from(0);
        let request = |told: &_| {
            let request = self.state.try_update_value(|state| {
                let briefing = briefing(&state.series, player, told)?;
                let (driver, seat) = state.series.seated_mut(player).ok_or(CLOSED)?;
                Ok(Request::Decide { briefing, prompt: driver.ask(seat) })
            });
            request.unwrap_or_else(|| Err(CLOSED.into()))
        };
        self.state.try_update_value(|state| state.clock.since_asked = Some(since_asked));
        let answer = client.ask(request).await;
        self.state.try_update_value(|state| state.clock.since_asked = None);
        let (decision, compute_ms) = match answer {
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
