//! Who plays and with what settings, as Python gives it, and the agents that are Python objects.

use std::cell::RefCell;
use std::path::PathBuf;
use std::rc::Rc;

use counteroffer::exec::ExecOptions;
use counteroffer::match_files;
use counteroffer_agents::{Agent, AgentSpec, BadAgent, Decision, Standing, Start};
use counteroffer_driver::program::messages::TextConsent;
use counteroffer_driver::{ForPeople, ForPrograms, program};
use counteroffer_engine::{GameKind, Millis, News, Notice, Outcome, Rng, Seed, setting, with_game};
use pyo3::prelude::*;

use crate::{game_kind, value_error};

/// A log gives this id to an agent that was a Python object.
const PYTHON: &str = "python";

#[derive(FromPyObject)]
enum Player {
    Id(String),
    /// This is a name, and a function that takes a line of the protocol and gives any answer to it.
    Object(String, Py<PyAny>),
    /// The game's usual opponent has no id here.
    Usual(#[expect(dead_code, reason = "only its type matters")] Py<pyo3::types::PyNone>),
}

#[pyclass(frozen)]
pub struct Plan {
    pub game: GameKind,
    pub agents: Vec<AgentSpec>,
    settings: Vec<(String, String)>,
    scenarios: Option<PathBuf>,
    objects: Vec<(AgentSpec, Py<PyAny>)>,
    exec_timeout: f64,
}

#[pymethods]
impl Plan {
    #[new]
    fn new(
        game: &str,
        players: Vec<Player>,
        settings: Vec<(String, String)>,
        scenarios: Option<PathBuf>,
        exec_timeout: f64,
    ) -> PyResult<Self> {
        let game = game_kind(game)?;
        let (mut agents, mut objects) = (Vec::new(), Vec::new());
        for (seat, player) in players.into_iter().enumerate() {
            agents.push(match player {
                Player::Id(id) => id.parse().map_err(value_error)?,
                Player::Usual(_) => AgentSpec::plain(with_game!(game, G => G::PLAY_NOW.agent)),
                Player::Object(name, receive) => {
                    let named = AgentSpec::plain(PYTHON).or("name", &name.replace([':', '='], "-"));
                    let spec = if agents.contains(&named) { named.or("seat", &seat.to_string()) } else { named };
                    objects.push((spec.clone(), receive));
                    spec
                }
            });
        }
        let settings = settings.into_iter().map(|(key, value)| (setting::plain_key(&key), value)).collect();
        Ok(Self { game, agents, settings, scenarios, objects, exec_timeout })
    }

    #[getter]
    fn game(&self) -> &'static str {
        self.game.id()
    }
}

/// A plan whose files have been read.
pub struct Prepared<G: ForPrograms> {
    pub plan: counteroffer_driver::Plan,
    /// It is empty if the games are to be dealt.
    pub scenarios: Vec<G::Scenario>,
    pub warnings: Vec<String>,
}

/// Holds the first exception of a Python agent, until the caller can raise it.
#[derive(Clone, Default)]
pub struct Raised(Rc<RefCell<Option<PyErr>>>);

impl Raised {
    pub fn check(&self) -> PyResult<()> {
        self.0.take().map_or(Ok(()), Err)
    }
}

impl Plan {
    pub fn prepare<G: ForPrograms>(&self, seed: Seed, warm_up: Option<u32>) -> PyResult<Prepared<G>> {
        let agents = self.agents.iter().cloned().map(match_files::with_files_read);
        let agents = agents.collect::<Result<_, _>>().map_err(value_error)?;
        let read = self.scenarios.as_deref().map(|path| match_files::scenarios::<G>(path, &self.settings));
        let (scenarios, mut warnings) = read.transpose().map_err(value_error)?.unwrap_or_default();
        warnings.extend(match_files::doubts(self.game, &self.settings));
        let plan = counteroffer_driver::Plan { agents, seed, warm_up, settings: self.settings.clone() };
        Ok(Prepared { plan, scenarios, warnings })
    }

    /// Gives the function that builds any of the plan's agents.
    #[expect(clippy::type_complexity, reason = "it is the driver's `Builder`, owned")]
    pub fn builder<G: ForPrograms>(
        &self,
        py: Python,
        raised: &Raised,
    ) -> PyResult<impl Fn(&AgentSpec, Start) -> Result<Box<dyn Agent<G>>, BadAgent> + use<G>> {
        let exec = ExecOptions::with_timeout(&self.exec_timeout.to_string());
        let exec = exec.map_err(|cause| value_error(format!("exec_timeout: {cause}")))?;
        let objects = Vec::from_iter(self.objects.iter().map(|(spec, it)| (spec.clone(), Rc::new(it.clone_ref(py)))));
        let raised = raised.clone();
        Ok(move |spec: &AgentSpec, start| match objects.iter().find(|(own, _)| own == spec) {
            Some((_, receive)) => Ok(Box::new(PythonAgent::greeted(G::ID, receive.clone(), raised.clone())) as _),
            None => exec.build(spec, start),
        })
    }
}

/// It is told the very lines that a program is, so a class plays alike in this process and in its own.
struct PythonAgent {
    receive: Rc<Py<PyAny>>,
    raised: Raised,
    /// This says why it has failed in the present game.
    fault: RefCell<Option<String>>,
    notes: RefCell<Vec<String>>,
}

impl PythonAgent {
    fn greeted(game: &str, receive: Rc<Py<PyAny>>, raised: Raised) -> Self {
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
