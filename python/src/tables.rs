//! The tidy tables, as CSV with the type of each column.

use std::path::PathBuf;

use counteroffer::files;
use counteroffer_analysis::input::UnreadableInput;
use counteroffer_analysis::tables::{self, ColumnType, Table, TypedCsv};
use counteroffer_analysis::{Dataset, Flag, Options};
use pyo3::prelude::*;

use crate::records::{Record, session};
use crate::value_error;

/// Each table has its name, its CSV, and the name and the pandas type of each column.
type Tables = Vec<(&'static str, Vec<u8>, Vec<(String, &'static str)>)>;

fn all_tables(set: &Dataset) -> Tables {
    let for_pandas = |(name, column_type)| match column_type {
        ColumnType::Truth => (name, "boolean"),
        ColumnType::Integer => (name, "Int64"),
        ColumnType::Empty | ColumnType::Number => (name, "Float64"),
        ColumnType::Text => (name, "string"),
    };
    let written = |table: Table| {
        let TypedCsv { csv, columns } = table.typed_csv(set);
        (table.name(), csv, columns.into_iter().map(for_pandas).collect())
    };
    Table::all_of(set).map(written).collect()
}

/// `switches` say whether each flag excludes. The second list has a warning for each file that could not be read.
#[pyfunction]
pub fn read(
    py: Python,
    paths: Vec<PathBuf>,
    switches: Vec<(String, bool)>,
    pseudonyms: bool,
    version: Option<String>,
) -> PyResult<(Tables, Vec<String>)> {
    let switch = |(flag, excludes): (String, bool)| Ok((flag.parse::<Flag>().map_err(value_error)?, excludes));
    let switches = switches.into_iter().map(switch).collect::<PyResult<_>>()?;
    py.detach(|| {
        let options = Options { version, switches, pseudonyms, ..Options::default() };
        let (set, rejects) = files::dataset(&paths, options, false).map_err(value_error)?;
        let unread = set.still_unread(&rejects).into_iter();
        let warnings =
            Vec::from_iter(unread.map(|UnreadableInput { file, cause }| format!("left out {file}: {cause}")));
        match files::check_not_empty(&set) {
            Ok(()) => Ok((all_tables(&set), warnings)),
            Err(fault) => Err(value_error([vec![fault.to_string()], warnings].concat().join("\n"))),
        }
    })
}

#[pyfunction]
pub fn tables_of(records: Vec<Py<Record>>, seed: u64) -> PyResult<Tables> {
    Ok(all_tables(&tables::whole_dataset(&[session(records, seed)?])))
}
