//! Speaks the protocol to a program, on behalf of one seat.

use std::cell::RefCell;
use std::time::Duration;

use counteroffer_agents::{Agent, Decision, Standing};
use counteroffer_engine::{Millis, News, Notice, Rng};
use rand::RngExt;
use serde::Deserialize;
use serde_json::{Value, json};

use super::program::{NoAnswer, Program};
use counteroffer_driver::ForPrograms;

const PROTOCOL: u32 = 1;
const MOST_ACTIONS: usize = 100;
/// After so many games in a row without an answer in time, the program is not started again.
const MOST_STALLS: u32 = 3;
/// A message quotes this much of a bad answer.
const QUOTED_LETTERS: usize = 120;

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
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Answer<A> {
    actions: Vec<A>,
    #[serde(default)]
    wake_at: Option<Millis>,
}

fn start_with_hello(command: &str, game: &str) -> Result<Program, String> {
    let program = Program::start(command)?;
    program.write_line(json!({ "type": "hello", "protocol": PROTOCOL, "game": game }).to_string());
    Ok(program)
}

impl ExternalAgent {
    pub fn start(command: &str, game: &'static str, timeout: Duration) -> Result<Self, String> {
        let state = RefCell::new(State { program: Ok(start_with_hello(command, game)?), stalls: 0 });
        Ok(Self { command: command.into(), game, timeout, state })
    }

    fn ask<G: ForPrograms>(&self, state: &mut State, question: &Value) -> Result<Decision<G::Action>, String> {
        let program = state.program.as_mut().map_err(|cause| cause.clone())?;
        program.write_line(question.to_string());
        let line = program.read_line(self.timeout).map_err(|no_answer| match no_answer {
            NoAnswer::Other(cause) => cause,
            NoAnswer::TimedOut => {
                state.stalls += 1;
                format!(
                    "it did not answer within {} s; it must flush its output after each line",
                    self.timeout.as_secs_f64()
                )
            }
        })?;
        state.stalls = 0;
        let Answer { actions, wake_at } = counteroffer_log::json::message(&line).map_err(|fault| {
            let quoted = String::from_iter(line.chars().take(QUOTED_LETTERS).filter(|letter| !letter.is_control()));
            format!("its answer `{quoted}` cannot be read: {fault}")
        })?;
        if actions.len() > MOST_ACTIONS {
            return Err(format!("its answer has {} actions, and the limit is {MOST_ACTIONS}", actions.len()));
        }
        Ok(Decision { actions, wake_at })
    }
}

impl<G: ForPrograms> Agent<G> for ExternalAgent {
    fn observe(&mut self, notice: &Notice<G::Event>) {
        let state = self.state.get_mut();
        let message = match &notice.news {
            News::Seated { seat, seating } => {
                if state.stalls >= MOST_STALLS {
                    state.program =
                        Err(format!("it stalled in {MOST_STALLS} games in a row, and was not started again"));
                } else if state.program.is_err() {
                    state.program = start_with_hello(&self.command, self.game);
                }
                json!({
                    "type": "seated", "seat": seat,
                    "players": seating.players, "game": seating.game, "games": seating.games,
                })
            }
            News::Event(event) => json!({ "type": "event", "at": notice.at, "event": event }),
        };
        if let Ok(program) = &state.program {
            program.write_line(message.to_string());
        }
    }

    fn decide(&self, now: Millis, view: &G::View, rng: &mut Rng) -> Decision<G::Action> {
        let state = &mut *self.state.borrow_mut();
        let seed = rng.random::<u32>();
        let awaited = G::is_awaited(view);
        let question = json!({
            "type": "decide", "now": now, "awaited": awaited, "seed": seed, "view": view, "aids": G::aids(view),
        });
        self.ask::<G>(state, &question).unwrap_or_else(|cause| {
            if let Ok(program) = std::mem::replace(&mut state.program, Err(cause)) {
                program.kill();
            }
            Decision::of([])
        })
    }

    fn standing(&self) -> Standing {
        self.state.borrow().program.as_ref().map_or_else(|cause| Standing::Failed(cause.clone()), |_| Standing::Guest)
    }
}
