//! Speaks the protocol to a program, on behalf of one seat.

use std::cell::RefCell;
use std::time::Duration;

use counteroffer_agents::{Agent, Decision, Standing};
use counteroffer_driver::program::messages::TextConsent;
use counteroffer_driver::{ForPrograms, program as protocol};
use counteroffer_engine::{Millis, News, Notice, Outcome, Rng};

use super::program::{NoAnswer, Program};

/// After so many games in a row without an answer in time, the program is not started again.
const MOST_STALLS: u32 = 3;

pub(super) struct ExternalAgent {
    command: String,
    game: &'static str,
    timeout: Duration,
    /// An agent decides without changing, and a program cannot.
    state: RefCell<State>,
}

struct State {
    /// The error says why the program has failed in this game.
    program: Result<Program, String>,
    stalls: u32,
    notes: Vec<String>,
}

fn start_with_hello(command: &str, game: &str) -> Result<Program, String> {
    let program = Program::start(command)?;
    program.write_line(protocol::hello(game, TextConsent::NotAsked));
    Ok(program)
}

impl ExternalAgent {
    pub fn start(command: &str, game: &'static str, timeout: Duration) -> Result<Self, String> {
        let state = RefCell::new(State { program: Ok(start_with_hello(command, game)?), stalls: 0, notes: Vec::new() });
        Ok(Self { command: command.into(), game, timeout, state })
    }

    fn ask<G: ForPrograms>(&self, state: &mut State, question: String) -> Result<Decision<G::Action>, String> {
        let program = state.program.as_mut().map_err(|cause| cause.clone())?;
        program.write_line(question);
        let line = program.read_line(self.timeout).map_err(|no_answer| {
            state.stalls += u32::from(matches!(no_answer, NoAnswer::TimedOut));
            no_answer.in_words(self.timeout)
        })?;
        state.stalls = 0;
        // Agents alone have nobody to read what they type.
        let protocol::Answer { decision, notes, text: _ } = protocol::answer::<G>(&line)?;
        state.notes = notes;
        Ok(decision)
    }
}

impl<G: ForPrograms> Agent<G> for ExternalAgent {
    fn observe(&mut self, notice: &Notice<G::Event>) {
        let state = self.state.get_mut();
        if let News::Seated { .. } = notice.news {
            if state.stalls >= MOST_STALLS {
                state.program = Err(format!("it stalled in {MOST_STALLS} games in a row, and was not started again"));
            } else if state.program.is_err() {
                state.program = start_with_hello(&self.command, self.game);
            }
        }
        if let Ok(program) = &state.program {
            program.write_line(protocol::notice::<G>(notice));
        }
    }

    fn decide(&self, now: Millis, view: &G::View, rng: &mut Rng) -> Decision<G::Action> {
        let state = &mut *self.state.borrow_mut();
        let question = protocol::question::<G>(now, view, rng);
        self.ask::<G>(state, question).unwrap_or_else(|cause| {
            if let Ok(program) = std::mem::replace(&mut state.program, Err(cause)) {
                program.kill();
            }
            Decision::of([])
        })
    }

    fn take_notes(&mut self) -> Vec<String> {
        std::mem::take(&mut self.state.get_mut().notes)
    }

    fn learn_outcome(&mut self, outcome: &Outcome) {
        self.state.get_mut().program.iter().for_each(|program| program.write_line(protocol::result(outcome)));
    }

    fn standing(&self) -> Standing {
        self.state.borrow().program.as_ref().map_or_else(|cause| Standing::Failed(cause.clone()), |_| Standing::Guest)
    }
}
