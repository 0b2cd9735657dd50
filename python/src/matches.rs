//! A match that Python steps a game at a time, so that Ctrl-C and exceptions come through.

use counteroffer_agents::Dealt;
use counteroffer_driver::{ForPrograms, Tally};
use counteroffer_engine::{Seed, with_game};
use pyo3::prelude::*;

use crate::on_one_thread::OnOneThread;
use crate::plan::{Plan, Prepared};
use crate::python_agent::Raised;
use crate::records::Record;
use crate::{to_json, value_error};

type PlayNext = Box<dyn FnMut(&mut Tally) -> PyResult<Record>>;

#[pyclass]
pub struct Match {
    play_next: OnOneThread<PlayNext>,
    tally: Tally,
    /// It is 0 if the games are dealt.
    #[pyo3(get)]
    scenario_count: usize,
    #[pyo3(get)]
    warnings: Vec<String>,
}

impl Match {
    fn of<G: ForPrograms>(py: Python, given: &Plan, seed: Seed, warm_up: Option<u32>) -> PyResult<Self> {
        let (Prepared { plan, scenarios, warnings }, raised) = (given.prepare::<G>(seed, warm_up)?, Raised::default());
        let series = counteroffer_driver::Match::<G>::built_by(&given.builder(py, &raised)?, &plan, || ());
        raised.check()?;
        let (mut series, scenario_count) = (series.map_err(value_error)?, scenarios.len());
        let play_next: PlayNext = Box::new(move |tally: &mut Tally| {
            let game = match (series.played() as usize).checked_rem(scenarios.len()) {
                Some(place) => series.play(Dealt { scenario: scenarios[place].clone(), screened: false }, None),
                None => series.next_game(None),
            };
            raised.check()?;
            let game = game.map_err(value_error)?;
            tally.add(game.referee());
            Ok(Record(G::erase(game.into_record())))
        });
        Ok(Self { play_next: OnOneThread::new(play_next), tally: Tally::new(&given.agents), scenario_count, warnings })
    }
}

#[pymethods]
impl Match {
    #[new]
    fn new(py: Python, plan: &Plan, seed: u64, warm_up: Option<u32>) -> PyResult<Self> {
        with_game!(plan.game, G => Self::of::<G>(py, plan, Seed(seed), warm_up))
    }

    fn play(&mut self) -> PyResult<Record> {
        self.play_next.with(|play_next| play_next(&mut self.tally))
    }

    fn summary(&self) -> PyResult<String> {
        to_json(&self.tally.summary())
    }
}
