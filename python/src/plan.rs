//! Who plays and with what settings, as Python gives it.

use std::path::PathBuf;
use std::rc::Rc;

use counteroffer::exec::ExecOptions;
use counteroffer::match_files;
use counteroffer_agents::{Agent, AgentSpec, BadAgent, Start};
use counteroffer_driver::{ForPeople, ForPrograms};
use counteroffer_engine::{GameKind, Seed, setting, with_game};
use pyo3::prelude::*;

use crate::python_agent::{PythonAgent, Raised};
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
