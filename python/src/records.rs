//! The record of one game, with all its secrets.

use std::collections::BTreeSet;
use std::path::PathBuf;

use counteroffer::match_files::{self, SessionFile};
use counteroffer_engine::{Ending, Seat, Seed};
use counteroffer_log::{ActionFacts, AnyRecord, Recorded, with_record};
use counteroffer_stats::plot::{DealPlot, Mark};
use pyo3::prelude::*;

use crate::{to_json, value_error};

/// What an offer is worth to its sender and its receiver, and whether a claim is true.
type Facts = (Option<[i32; 2]>, Option<bool>);

const OFFER_CLASSES: [&str; 2] = ["offer first", "offer second"];

#[pyclass(frozen)]
pub struct Record(pub AnyRecord);

#[pymethods]
impl Record {
    #[getter]
    fn game(&self) -> &'static str {
        self.0.kind().id()
    }

    #[getter]
    fn decimals(&self) -> u8 {
        self.0.decimals()
    }

    #[getter]
    fn forfeit(&self) -> Option<(u8, String)> {
        with_record!(&self.0, record => record.forfeit.clone()).map(|forfeit| (forfeit.seat.0, forfeit.reason))
    }

    fn json(&self) -> PyResult<String> {
        to_json(&self.0)
    }

    fn outcome(&self) -> PyResult<String> {
        to_json(&self.0.outcome())
    }

    /// Gives what a seat knew at the end.
    fn view(&self, seat: u8) -> PyResult<String> {
        if usize::from(seat) >= self.0.seats().len() {
            return Err(value_error(format!("there is no seat {seat}")));
        }
        with_record!(&self.0, record => to_json(&record.replay().map_err(value_error)?.view(Seat(seat))))
    }

    fn facts(&self) -> Vec<Facts> {
        let brief = |(_, facts): (Seat, ActionFacts)| (facts.values, facts.claim.map(|(_, is_true)| is_true));
        with_record!(&self.0, record => facts(record)).into_iter().map(brief).collect()
    }

    /// Draws the deals of a game for two as SVG, unless there are too many to work out.
    fn plot(&self) -> Option<String> {
        with_record!(&self.0, record => plot(record))
    }
}

fn facts<G: Recorded>(record: &counteroffer_log::Record<G>) -> Vec<(Seat, ActionFacts)> {
    record.actions.iter().map(|entry| (entry.seat, G::facts(&record.scenario, entry.seat, &entry.action))).collect()
}

fn plot<G: Recorded>(record: &counteroffer_log::Record<G>) -> Option<String> {
    let outcome = record.outcome.as_ref().filter(|outcome| outcome.scores.len() == Seat::BOTH.len())?;
    let no_deal = [0, 1].map(|seat| outcome.no_deal[seat]);
    let reached = [0, 1].map(|seat| no_deal[seat] + outcome.gains[seat]);
    let offered =
        |(by, facts): (Seat, ActionFacts)| Some((by, [facts.values?[by.index()], facts.values?[by.other().index()]]));
    let offers = BTreeSet::from_iter(facts(record).into_iter().filter_map(offered));
    let offers = offers.into_iter().map(|(by, at)| Mark { at, class: OFFER_CLASSES[by.index()], label: String::new() });
    let alone = Mark { at: no_deal, class: "no-deal", label: "No deal".into() };
    let deal =
        (outcome.ending == Ending::Agreement).then(|| Mark { at: reached, class: "result", label: "Result".into() });
    let plot = DealPlot {
        description: "Every possible deal, by what it is worth to each seat".into(),
        axis_titles: Seat::BOTH.map(|seat| format!("Points of seat {seat}")),
        decimals: G::decimals(&record.scenario),
        marks: deal.into_iter().chain([alone]).chain(offers).collect(),
        ..G::deal_space(&record.scenario, Seat::BOTH)?.into()
    };
    Some(plot.to_string())
}

pub fn session(records: Vec<Py<Record>>, seed: u64) -> PyResult<counteroffer_study::Session> {
    match_files::session(Seed(seed), records.iter().map(|record| record.get().0.clone()).collect()).map_err(value_error)
}

#[pyfunction]
pub fn save(records: Vec<Py<Record>>, seed: u64, path: PathBuf) -> PyResult<()> {
    SessionFile::at(&path).map_err(value_error)?.save(&session(records, seed)?).map_err(value_error)
}
