//! Lets a Python object hold agents, which cannot move between threads.

use fragile::{Sticky, stack_token};
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

/// Python's garbage collector may drop an object on any thread. The value then lasts until its own thread ends.
pub struct OnOneThread<T: 'static>(Sticky<T>);

impl<T> OnOneThread<T> {
    pub fn new(value: T) -> Self {
        Self(Sticky::new(value))
    }

    pub fn with<R>(&mut self, work: impl FnOnce(&mut T) -> PyResult<R>) -> PyResult<R> {
        stack_token!(token);
        let cause = "agents and environments work only on the thread that made them; make one on each thread";
        work(self.0.try_get_mut(token).map_err(|_| PyRuntimeError::new_err(cause))?)
    }
}
