//! Puts a series' questions to the dealer, the agents, the connected programs and the coach, and takes in the answers.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Instant;

use counteroffer_agents::{Dealt, Decision, Standing};
use counteroffer_driver::{Deal, ForPeople, ForPrograms, Next, Reply, program};
use counteroffer_engine::Rng;
use counteroffer_messages::program::{Reply as ProgramReply, Task};
use counteroffer_messages::screen::Review;
use counteroffer_worker::{AgentHost, Briefing, Request, Response};
use rand::SeedableRng;
use serde_json::json;

use super::{AnySeries, HostedSeries, Mover, ProgramState};
use crate::{Done, Job, Now, Ticket};

/// A program that is not connected is looked for again after this long.
const RETRY_MS: u64 = 1_000;

/// An answer that waits out its delay, so that a quick agent looks like a slow one.
pub(super) struct Held<G: ForPeople> {
    pub player: u8,
    pub due: u64,
    /// With `None`, the player is asked again.
    reply: Option<Reply<G::Action>>,
    text: Option<String>,
}

enum Answer<G: ForPeople> {
    Dealt(Result<Dealt<G::Scenario>, String>),
    Decided(Ticket, Result<Response<G>, String>),
    Hinted { player: u8, request: u64, game: u32, response: Result<Response<G>, String> },
    Reviewed { game: u32, review: Review },
}

/// A fault in one agent must not stop the thread that keeps other groups' agents too.
fn guarded<T>(work: impl FnOnce() -> Result<T, String>) -> Result<T, String> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| Err("it crashed".into()))
}

/// This runs in a job, which may read the clock.
fn respond<G: ForPeople>(agents: &mut AgentHost, request: Request<G>) -> Result<Response<G>, String> {
    let began = Instant::now();
    let stopwatch = || began.elapsed().as_secs_f64() * 1_000.0;
    guarded(|| agents.respond(request, &stopwatch).map_err(|fault| fault.to_string()))
}

impl<G: ForPeople + ForPrograms> HostedSeries<G> {
    fn think(&mut self, work: impl FnOnce(&mut AgentHost) -> Answer<G> + Send + 'static) {
        self.jobs.push(Job::Think(Box::new(|agents| Done::Thought(Box::new(work(agents))))));
    }

    pub(super) fn ask_for_deal(&mut self, key: Option<[u8; 32]>) {
        let deal = self.series.plan().deal_for::<G>(self.series.games_begun());
        let dealt = move || match (deal.map_err(|fault| fault.to_string())?, key) {
            (Deal::Fixed(dealt), _) => Ok(dealt),
            (Deal::Drawn(draw), Some(key)) => draw.deal_from::<G>(Rng::from_seed(key)).map_err(|it| it.to_string()),
            (Deal::Drawn(draw), None) => draw.deal::<G>().map_err(|fault| fault.to_string()),
        };
        self.think(|_| Answer::Dealt(guarded(dealt)));
    }

    /// Gives the notices that a player's agent lacks, and counts them as told.
    fn briefing(&mut self, player: u8) -> Option<Briefing<G>> {
        let own = &mut self.players[usize::from(player)];
        let notices = Vec::from_iter(self.series.notices(player).skip(own.told).cloned());
        let told = own.told;
        own.told += notices.len();
        Some(Briefing { player, agent: own.agent.clone()?, told, notices })
    }

    /// Gives the lines that a player's program lacks.
    fn task(&mut self, player: u8) -> Option<Task> {
        let own = &mut self.players[usize::from(player)];
        let told = std::mem::replace(&mut own.told, self.series.notices(player).count());
        own.agent.as_ref()?;
        let mut lines = Vec::from_iter((told == 0).then(|| program::hello(G::ID, self.text_consent)));
        lines.extend(program::news(&self.series, player, told));
        lines.append(&mut self.players[usize::from(player)].unheard);
        Some(Task { series: format!("{}/{player}", self.name), is_first: told == 0, lines, ..Task::default() })
    }

    /// Tells a player's program how things stand, if it is running.
    fn tell_program(&mut self, player: u8, is_last: bool, fault: Option<String>) {
        let own = &self.players[usize::from(player)];
        if let (Mover::Program(name), true) = (own.mover.clone(), own.told > 0)
            && let Some(task) = self.task(player).filter(|task| is_last || !task.lines.is_empty())
        {
            self.jobs.push(Job::Program { name, task: Task { is_last, fault, ..task }, ticket: None });
        }
    }

    pub(super) fn end_program(&mut self, player: u8) {
        self.tell_program(player, true, None);
    }

    pub(super) fn ask_agents(&mut self, now: Now) {
        for player in 0..self.players.len() as u8 {
            let own = &self.players[usize::from(player)];
            match self.series.seated_mut(player) {
                Some((driver, _)) if driver.is_over() => self.tell_program(player, false, None),
                // A program is asked after a typed line too, so that it can answer.
                Some((driver, seat)) if !own.unheard.is_empty() && own.asked.is_none() => driver.cancel(seat),
                _ => {}
            }
        }
        while let Some(driver) = self.series.driver_mut()
            && let Next::Ask(seat) = driver.next()
        {
            let (player, prompt) = (driver.record().seats[seat.index()].player, driver.ask(seat));
            self.questions += 1;
            let ticket = Ticket { player, number: self.questions };
            let own = &mut self.players[usize::from(player)];
            own.asked = Some((ticket.number, now.millis));
            match (own.mover.clone(), &own.program) {
                // Its seat stays as asked until the group decides what becomes of it.
                (_, ProgramState::Failed(_)) => {}
                (Mover::Program(name), _) => {
                    let mut task = self.task(player).unwrap_or_default();
                    task.lines.push(program::question::<G>(prompt.now, &prompt.view, &mut prompt.rng()));
                    self.jobs.push(Job::Program { name, task, ticket: Some(ticket) });
                }
                (Mover::Agent | Mover::Person, _) => {
                    let Some(briefing) = self.briefing(player) else { continue };
                    self.think(move |agents| {
                        Answer::Decided(ticket, respond(agents, Request::Decide { briefing, prompt }))
                    });
                }
            }
        }
    }

    pub(super) fn ask_coach(&mut self, player: u8, request: u64) -> Option<()> {
        let (driver, seat) = self.series.seated(player)?;
        let (prompt, allowed, game) = (driver.hint_prompt(seat)?, driver.allowed(seat), driver.record().number);
        let question = Request::Hint { notices: self.series.notices(player).cloned().collect(), prompt, allowed };
        self.hints.insert(player, None);
        self.think(move |agents| Answer::Hinted { player, request, game, response: respond(agents, question) });
        Some(())
    }

    pub(super) fn ask_for_thoughts(&mut self) {
        let ours = (0..).zip(&self.players).filter(|(_, own)| own.mover == Mover::Agent).map(|(player, _)| player);
        let ours: Vec<u8> = ours.collect();
        let plan = self.series.plan();
        // The coach plays the game again against the others, which it can do only if they are all our agents.
        let is_alone = |record: &counteroffer_log::Record<G>| {
            record.seats.iter().all(|seat| seat.agent.is_some() == ours.contains(&seat.player))
        };
        let may_look_back =
            plan.allowed.hints && ours.len() + 1 == self.players.len() && self.series.records().all(is_alone);
        let records = || self.series.records().cloned().collect();
        let hindsight = may_look_back.then(|| Request::Hindsight {
            records: records(),
            seed: plan.agents_seed,
            allowed: plan.allowed,
            is_thorough: false,
        });
        let briefings = Vec::from_iter(ours.iter().filter_map(|&player| self.briefing(player)));
        let game = self.series.games_begun();
        self.think(move |agents| {
            let mut review = Review::default();
            for briefing in briefings {
                let player = briefing.player;
                if let Ok(Response::Explained(thoughts)) = respond(agents, Request::Explain { briefing }) {
                    review.thoughts.push((player, json!(thoughts)));
                }
            }
            if let Some(Ok(Response::Regretted(regret))) = hindsight.map(|request| respond::<G>(agents, request)) {
                (review.was_coach_asked, review.regret) = (true, json!(regret));
            }
            Answer::Reviewed { game, review }
        });
    }

    pub(super) fn take_in(&mut self, done: Done, now: Now) -> Result<(), String> {
        let answer = match done {
            Done::Program(ticket, reply) => {
                self.take_from_program(ticket, reply, now);
                return Ok(());
            }
            Done::Thought(answer) => *answer.downcast::<Answer<G>>().map_err(|_| "an answer is of another game")?,
        };
        match answer {
            Answer::Dealt(dealt) => {
                self.is_dealing = false;
                self.begin_game(dealt.map_err(|cause| format!("no game could be dealt: {cause}"))?, now)?;
            }
            Answer::Decided(ticket, _) if self.asked_at(ticket).is_none() => {}
            Answer::Decided(ticket, Ok(Response::Decided { decision, compute_ms })) => {
                self.hold(ticket, decision, Some((compute_ms * 10.0).round() / 10.0), None);
            }
            Answer::Decided(ticket, other) => self.fail(ticket.player, other.err().unwrap_or_default()),
            Answer::Hinted { player, request, game, response } => {
                let advice = if let Ok(Response::Hinted(advice)) = response { advice } else { None };
                if let Some((driver, seat)) = self.series.seated_mut(player)
                    && driver.record().number == game
                {
                    driver.note_hint(seat, advice.as_ref().map(|advice| advice.action.clone()));
                    self.saved.is_stale = true;
                    self.hints.insert(player, Some((request, json!(advice))));
                }
            }
            Answer::Reviewed { game, review } if game == self.series.games_begun() => {
                self.review = Some(Some(json!(review)));
            }
            Answer::Reviewed { .. } => {}
        }
        Ok(())
    }

    /// When a question was asked, unless the game or the player has changed since.
    fn asked_at(&self, ticket: Ticket) -> Option<u64> {
        let (number, asked_at) = self.players[usize::from(ticket.player)].asked?;
        (number == ticket.number).then_some(asked_at)
    }

    fn take_from_program(&mut self, ticket: Ticket, reply: ProgramReply, now: Now) {
        if self.asked_at(ticket).is_none() {
            return;
        }
        let own = &mut self.players[usize::from(ticket.player)];
        match reply {
            ProgramReply::Missing => {
                (own.program, own.told) = (ProgramState::Offline, 0);
                self.held.push(Held { player: ticket.player, due: now.millis + RETRY_MS, reply: None, text: None });
            }
            ProgramReply::Failed(cause) => self.fail(ticket.player, cause),
            ProgramReply::Line(line) => match program::answer::<G>(&line) {
                Ok(program::Answer { decision, text, notes }) => {
                    own.program = ProgramState::Answering;
                    if let Some((driver, seat)) = self.series.seated_mut(ticket.player) {
                        self.saved.is_stale |= !notes.is_empty();
                        driver.log_notes(seat, notes);
                    }
                    self.hold(ticket, decision, None, text);
                }
                Err(cause) => self.fail(ticket.player, cause),
            },
        }
    }

    fn hold(&mut self, ticket: Ticket, decision: Decision<G::Action>, compute_ms: Option<f64>, text: Option<String>) {
        let delay = self.series.delay_of(&decision).unwrap_or(0);
        let due = self.asked_at(ticket).unwrap_or(0) + u64::from(delay);
        // As one of ours, a program whose move is refused does not forfeit. The group decides what follows.
        let reply = Some(Reply { decision, standing: Standing::Ours, compute_ms });
        self.held.push(Held { player: ticket.player, due, reply, text });
    }

    pub(super) fn take_held_moves(&mut self, now: Now, may_type: bool) {
        let (due, later) = std::mem::take(&mut self.held).into_iter().partition(|held| held.due <= now.millis);
        self.held = later;
        for Held { player, reply, text, .. } in due {
            self.players[usize::from(player)].asked = None;
            // A line past the limit is dropped, as a remark past the rules' limit is.
            let _ = text.filter(|_| may_type).map(|text| self.say(player, text));
            let Some((driver, seat)) = self.series.seated_mut(player) else { continue };
            match reply.map(|reply| driver.reply(seat, reply)) {
                None => driver.cancel(seat),
                Some(Ok(())) => {}
                Some(Err(fault)) => self.fail(player, fault.to_string()),
            }
        }
    }

    /// A program that fails has left. Nobody could take over from one of our own agents, so it forfeits.
    fn fail(&mut self, player: u8, cause: String) {
        if let Mover::Program(_) = self.players[usize::from(player)].mover {
            self.tell_program(player, true, Some(cause.clone()));
            let own = &mut self.players[usize::from(player)];
            (own.program, own.told) = (ProgramState::Failed(cause), 0);
        } else {
            self.forfeit(player, &cause);
        }
    }
}
