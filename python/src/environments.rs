//! The environments with their games' types erased, and their arrays as NumPy's.

use std::sync::Arc;

use counteroffer_engine::{Millis, Points, Seat, Seed, with_game};
use counteroffer_environment::{self as typed, BadStep, Chosen, Encoder, Field, Learnable, Position, Setup, Steps};
use counteroffer_log::AnyRecord;
use numpy::{Element, PyArray1, PyReadonlyArray1};
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

use crate::on_one_thread::OnOneThread;
use crate::plan::{Plan, Prepared};
use crate::python_agent::Raised;
use crate::records::Record;
use crate::{from_json, to_json, value_error};

type Array<'py, T> = Bound<'py, PyArray1<T>>;
/// This is an observation and its mask.
type Observed<'py> = (Array<'py, f32>, Array<'py, bool>);
/// These are the observations, the masks, the rewards, the endings and the forfeits of a batch, each in one row.
type Stepped<'py> = (Array<'py, f32>, Array<'py, bool>, Array<'py, f64>, Array<'py, bool>, Array<'py, bool>);
type Ended = (&'static str, Vec<Points>, Vec<Points>, Option<String>);

fn step_error(fault: BadStep) -> PyErr {
    if fault == BadStep::NoGame { PyRuntimeError::new_err(fault.to_string()) } else { value_error(fault) }
}

trait AnyEnvironment {
    fn reset(&mut self, seed: Option<Seed>) -> Result<(), BadStep>;
    fn step(&mut self, action: i64) -> Result<(), BadStep>;
    fn due(&self) -> Option<Seat>;
    fn observe(&self, seat: Seat, values: &mut Vec<f32>, mask: &mut Vec<bool>);
    fn reward(&self, seat: Seat) -> Points;
    fn record(&self) -> Option<AnyRecord>;
    fn ending(&self) -> Option<Ended>;
    fn action_names(&self) -> &[String];
    fn fields(&self) -> &[Field];
    fn batch(&self, count: usize, threads: usize) -> PyResult<typed::Batch>;
    fn policy(&self) -> Box<dyn AnyPolicy>;
}

impl<G: Learnable> AnyEnvironment for typed::Environment<G> {
    fn reset(&mut self, seed: Option<Seed>) -> Result<(), BadStep> {
        Ok(self.reset(seed)?)
    }

    fn step(&mut self, action: i64) -> Result<(), BadStep> {
        self.step(action)
    }

    fn due(&self) -> Option<Seat> {
        self.due()
    }

    fn observe(&self, seat: Seat, values: &mut Vec<f32>, mask: &mut Vec<bool>) {
        self.observe(seat, values, mask);
    }

    fn reward(&self, seat: Seat) -> Points {
        self.reward(seat)
    }

    fn record(&self) -> Option<AnyRecord> {
        self.record().cloned().map(G::erase)
    }

    fn ending(&self) -> Option<Ended> {
        let (outcome, forfeit) = (self.record()?.outcome.clone()?, self.record()?.forfeit.clone());
        Some((outcome.ending.id(), outcome.scores, outcome.gains, forfeit.map(|forfeit| forfeit.reason)))
    }

    fn action_names(&self) -> &[String] {
        self.setup().encoder.action_names()
    }

    fn fields(&self) -> &[Field] {
        self.setup().encoder.fields()
    }

    fn batch(&self, count: usize, threads: usize) -> PyResult<typed::Batch> {
        typed::Batch::new(self.setup(), count, threads).map_err(value_error)
    }

    fn policy(&self) -> Box<dyn AnyPolicy> {
        Box::new(self.setup().clone())
    }
}

#[pyclass]
pub struct Environment {
    inner: OnOneThread<(Box<dyn AnyEnvironment>, Raised)>,
    seats: usize,
    /// These lists keep their memory from one observation to the next.
    values: Vec<f32>,
    mask: Vec<bool>,
    #[pyo3(get)]
    warnings: Vec<String>,
}

impl Environment {
    fn of<G: Learnable>(py: Python, given: &Plan, remembers: bool) -> PyResult<Self> {
        let (Prepared { plan, scenarios, warnings }, raised) = (given.prepare::<G>(Seed(0), None)?, Raised::default());
        let setup = Arc::new(Setup::<G>::new(plan, scenarios, remembers).map_err(value_error)?);
        let typed = typed::Environment::new(setup, given.builder(py, &raised)?).map_err(value_error)?;
        raised.check()?;
        let inner = OnOneThread::new((Box::new(typed) as _, raised));
        Ok(Self { inner, seats: given.agents.len(), values: Vec::new(), mask: Vec::new(), warnings })
    }

    fn seat(&self, seat: u8) -> PyResult<Seat> {
        let is_there = usize::from(seat) < self.seats;
        is_there.then_some(Seat(seat)).ok_or_else(|| value_error(format!("there is no seat {seat}")))
    }

    fn read<R>(&mut self, read: impl FnOnce(&dyn AnyEnvironment) -> R) -> PyResult<R> {
        self.inner.with(|(inner, _)| Ok(read(&**inner)))
    }

    fn due_after(
        &mut self,
        change: impl FnOnce(&mut dyn AnyEnvironment) -> Result<(), BadStep>,
    ) -> PyResult<Option<u8>> {
        self.inner.with(|(inner, raised)| {
            let changed = change(&mut **inner);
            raised.check()?;
            changed.map(|()| inner.due().map(|seat| seat.0)).map_err(step_error)
        })
    }
}

#[pymethods]
impl Environment {
    #[new]
    fn new(py: Python, plan: &Plan, remembers: bool) -> PyResult<Self> {
        with_game!(plan.game, G => Self::of::<G>(py, plan, remembers))
    }

    /// Gives the seat that is due.
    fn reset(&mut self, seed: Option<u64>) -> PyResult<Option<u8>> {
        self.due_after(|inner| inner.reset(seed.map(Seed)))
    }

    /// Gives the seat that is due, or `None` if the game is over.
    fn step(&mut self, action: i64) -> PyResult<Option<u8>> {
        self.due_after(|inner| inner.step(action))
    }

    fn observe<'py>(&mut self, py: Python<'py>, seat: u8) -> PyResult<Observed<'py>> {
        let (seat, Self { inner, values, mask, .. }) = (self.seat(seat)?, self);
        values.clear();
        mask.clear();
        inner.with(|(inner, _)| {
            inner.observe(seat, values, mask);
            if mask.is_empty() { Err(step_error(BadStep::NoGame)) } else { Ok(()) }
        })?;
        Ok((PyArray1::from_slice(py, values), PyArray1::from_slice(py, mask)))
    }

    fn reward(&mut self, seat: u8) -> PyResult<f64> {
        let seat = self.seat(seat)?;
        self.read(|inner| inner.reward(seat).into())
    }

    fn record(&mut self) -> PyResult<Record> {
        self.read(|inner| inner.record())?.map(Record).ok_or_else(|| step_error(BadStep::NoGame))
    }

    /// Gives the ending, the scores, the gains and the reason for any forfeit, without a copy of the whole record.
    fn ending(&mut self) -> PyResult<Ended> {
        self.read(|inner| inner.ending())?.ok_or_else(|| value_error("the game is not over"))
    }

    fn action_names(&mut self) -> PyResult<Vec<String>> {
        self.read(|inner| inner.action_names().into())
    }

    fn fields(&mut self) -> PyResult<Vec<(&'static str, usize, usize)>> {
        self.read(|inner| inner.fields().iter().map(|it| (it.name, it.places.start, it.places.end)).collect())
    }

    fn batch(&mut self, count: usize, threads: usize) -> PyResult<Batch> {
        Ok(Batch(OnOneThread::new(self.read(|inner| inner.batch(count, threads))??), count))
    }

    fn policy(&mut self) -> PyResult<Policy> {
        self.read(|inner| Policy(inner.policy()))
    }
}

/// It has the environments and their count.
#[pyclass]
pub struct Batch(OnOneThread<typed::Batch>, usize);

impl Batch {
    fn order<'py>(
        &mut self,
        py: Python<'py>,
        order: impl FnOnce(&mut typed::Batch) -> Result<&[Steps], BadStep> + Send,
    ) -> PyResult<Stepped<'py>> {
        fn joined<T: Element + Copy>(all: &[Steps], list: fn(&Steps) -> &[T]) -> Vec<T> {
            Vec::from_iter(all.iter().map(list)).concat()
        }
        let (observations, masks, rewards, endings, forfeits) = py.detach(|| {
            self.0.with(|batch| {
                let all = order(batch).map_err(step_error)?;
                Ok((
                    joined(all, |steps| &steps.observations),
                    joined(all, |steps| &steps.masks),
                    joined(all, |steps| &steps.rewards),
                    joined(all, |steps| &steps.endings),
                    joined(all, |steps| &steps.forfeits),
                ))
            })
        })?;
        let [masks, endings, forfeits] = [masks, endings, forfeits].map(|flags| PyArray1::from_vec(py, flags));
        Ok((PyArray1::from_vec(py, observations), masks, PyArray1::from_vec(py, rewards), endings, forfeits))
    }
}

#[pymethods]
impl Batch {
    fn reset<'py>(&mut self, py: Python<'py>, seed: Option<u64>) -> PyResult<Stepped<'py>> {
        self.order(py, |batch| batch.reset(seed.map(Seed)))
    }

    fn step<'py>(&mut self, py: Python<'py>, actions: PyReadonlyArray1<i64>) -> PyResult<Stepped<'py>> {
        let actions = actions.as_array().to_vec();
        if actions.len() != self.1 {
            return Err(value_error(format!("there are {} environments, and {} actions", self.1, actions.len())));
        }
        self.order(py, |batch| batch.step(&actions))
    }

    fn random_actions<'py>(&mut self, py: Python<'py>, seed: u64) -> PyResult<Array<'py, i64>> {
        let actions = py.detach(|| self.0.with(|batch| batch.random_actions(Seed(seed)).map_err(step_error)));
        Ok(PyArray1::from_vec(py, actions?))
    }
}

trait AnyPolicy: Send + Sync {
    fn decide(&self, now: Millis, view: &str, choose: &Bound<PyAny>) -> PyResult<String>;
}

impl<G: Learnable> AnyPolicy for Arc<Setup<G>> {
    fn decide(&self, now: Millis, view: &str, choose: &Bound<PyAny>) -> PyResult<String> {
        let (encoder, view, py): (&Encoder<G>, G::View, _) = (&self.encoder, from_json(view)?, choose.py());
        if !encoder.fits(&view) {
            return Err(value_error(
                "this game is larger than those of the policy's environment; give both the same settings",
            ));
        }
        let mut position = Position::default();
        loop {
            let (mut values, mut mask) = (Vec::new(), Vec::new());
            encoder.observe(&view, now, &position, &mut values);
            encoder.allow(Some(&view), &position, &mut mask);
            let action: usize =
                choose.call1((PyArray1::from_vec(py, values), PyArray1::from_slice(py, &mask)))?.extract()?;
            if mask.get(action) != Some(&true) {
                return Err(value_error(format!("the policy chose action {action}, which the mask does not allow")));
            }
            if let Chosen::Decision(actions) = encoder.choose(&view, &mut position, action) {
                return to_json(&actions);
            }
        }
    }
}

/// Lets a policy that was trained in an environment decide from a view.
#[pyclass(frozen)]
pub struct Policy(Box<dyn AnyPolicy>);

#[pymethods]
impl Policy {
    /// `choose` takes an observation and a mask, and gives an action's number.
    fn decide(&self, now: Millis, view: &str, choose: &Bound<PyAny>) -> PyResult<String> {
        self.0.decide(now, view, choose)
    }
}
