//! `counteroffer._native`, which only the package's own modules use. `_native.pyi` has its types.

mod environments;
mod matches;
mod on_one_thread;
mod plan;
mod python_agent;
mod records;
mod seats;
mod tables;

use std::fmt::Display;

use counteroffer_engine::GameKind;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

#[pymodule]
mod _native {
    use std::ffi::OsString;

    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::environments::{Batch, Environment, Policy};
    #[pymodule_export]
    use crate::matches::Match;
    #[pymodule_export]
    use crate::plan::Plan;
    #[pymodule_export]
    use crate::records::{Record, save};
    #[pymodule_export]
    use crate::seats::{Shipped, catalogue, legal_moves, points_in_words, value_labels};
    #[pymodule_export]
    use crate::tables::{read, tables_of};

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    #[pyfunction]
    fn games() -> Vec<&'static str> {
        counteroffer_engine::GameKind::ALL.map(|game| game.id()).into()
    }

    #[pyfunction]
    fn command(py: Python, arguments: Vec<OsString>) -> u8 {
        py.detach(|| counteroffer::run(arguments))
    }
}

/// The alternate form of an error lists its causes too.
fn value_error(fault: impl Display) -> PyErr {
    PyValueError::new_err(format!("{fault:#}"))
}

fn game_kind(id: &str) -> PyResult<GameKind> {
    id.replace('_', "-").parse().map_err(value_error)
}

fn to_json(value: &impl serde::Serialize) -> PyResult<String> {
    serde_json::to_string(value).map_err(value_error)
}

fn from_json<T: serde::de::DeserializeOwned>(text: &str) -> PyResult<T> {
    counteroffer_log::json::message(text).map_err(value_error)
}
