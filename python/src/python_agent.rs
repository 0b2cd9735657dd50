//! An agent that is a Python object.

use std::cell::RefCell;
use std::rc::Rc;

use counteroffer_agents::{Agent, Decision, Standing};
use counteroffer_driver::program::messages::TextConsent;
use counteroffer_driver::{ForPrograms, program};
use counteroffer_engine::{Millis, News, Notice, Outcome, Rng};
use pyo3::prelude::*;

/// Holds the first exception of a Python agent, until the caller can raise it.
#[derive(Clone, Default)]
pub struct Raised(Rc<RefCell<Option<PyErr>>>);

impl Raised {
    pub fn check(&self) -> PyResult<()> {
        self.0.take().map_or(Ok(()), Err)
    }
}

/// It is told the very lines that a program is, so a class plays alike in this process and in its own.
pub struct PythonAgent {
    receive: Rc<Py<PyAny>>,
    raised: Raised,
    /// This says why it has failed in the present game.
    fault: RefCell<Option<String>>,
    notes: RefCell<Vec<String>>,
}

impl PythonAgent {
    pub fn greeted(game: &str, receive: Rc<Py<PyAny>>, raised: Raised) -> Self {
        let agent = Self { receive, raised, fault: RefCell::default(), notes: RefCell::default() };
        agent.send(program::hello(game, TextConsent::NotAsked));
        agent
    }

    /// Once any agent has raised an exception, none is called until that has been raised again.
    fn send(&self, line: String) -> Option<String> {
        if self.raised.0.borrow().is_some() {
            return None;
        }
        let answer = Python::attach(|py| self.receive.call1(py, (line,))?.extract::<Option<String>>(py));
        answer.unwrap_or_else(|exception| {
            self.raised.0.replace(Some(exception));
            None
        })
    }
}

impl<G: ForPrograms> Agent<G> for PythonAgent {
    fn observe(&mut self, notice: &Notice<G::Event>) {
        if let News::Seated { .. } = notice.news {
            self.fault.take();
        }
        self.send(program::notice::<G>(notice));
    }

    fn decide(&self, now: Millis, view: &G::View, rng: &mut Rng) -> Decision<G::Action> {
        let line = self.send(program::question::<G>(now, view, rng));
        match line.ok_or("it raised an exception".into()).and_then(|line| program::answer::<G>(&line)) {
            Ok(answer) => {
                self.notes.replace(answer.notes);
                answer.decision
            }
            Err(cause) => {
                self.fault.replace(Some(cause));
                Decision::of([])
            }
        }
    }

    fn take_notes(&mut self) -> Vec<String> {
        self.notes.take()
    }

    fn learn_outcome(&mut self, outcome: &Outcome) {
        self.send(program::result(outcome));
    }

    fn standing(&self) -> Standing {
        self.fault.borrow().clone().map_or(Standing::Guest, Standing::Failed)
    }
}
