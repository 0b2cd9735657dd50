//! What Python may ask from one seat's side: its legal moves, the words for its values, and what our agents would do.

use counteroffer::match_files;
use counteroffer_agents::{Agent, Start};
use counteroffer_driver::ForPrograms;
use counteroffer_engine::contract::{Values, format};
use counteroffer_engine::{Millis, News, Notice, Points, Seat, Seating, Seed, Stream, with_game};
use pyo3::prelude::*;

use crate::on_one_thread::OnOneThread;
use crate::{from_json, game_kind, to_json, value_error};

#[pyfunction]
pub fn legal_moves(game: &str, view: &str) -> PyResult<String> {
    with_game!(game_kind(game)?, G => {
        let view = from_json(view)?;
        to_json(&if G::is_awaited(&view) { G::legal_moves(&view) } else { Some(Vec::new()) })
    })
}

/// Lists the values of an issue of Contract as a person reads them.
#[pyfunction]
pub fn value_labels(values: &str) -> PyResult<Vec<String>> {
    let values: Values = from_json(values)?;
    Ok((0..values.count()).map(|value| values.label(value)).collect())
}

#[pyfunction]
pub fn points_in_words(points: Points, decimals: u8) -> String {
    format::points(points, decimals)
}

/// Lists the catalogue's ids with their English, in which no variable is filled.
#[pyfunction]
pub fn catalogue() -> Vec<(&'static str, String)> {
    counteroffer_wording::messages()
}

trait AnyShipped {
    fn seat(&mut self, seat: Seat, seating: Seating);
    fn observe(&mut self, at: Millis, event: &str) -> PyResult<()>;
    fn decide(&mut self, now: Millis, view: &str, seed: Seed) -> PyResult<String>;
}

struct ShippedAgent<G: ForPrograms> {
    /// A coach is chosen by the first view, so it is missing until then.
    agent: Option<Box<dyn Agent<G>>>,
    unobserved: Vec<Notice<G::Event>>,
}

impl<G: ForPrograms> AnyShipped for ShippedAgent<G> {
    fn seat(&mut self, seat: Seat, seating: Seating) {
        self.unobserved.push(Notice { at: 0, news: News::Seated { seat, seating } });
    }

    fn observe(&mut self, at: Millis, event: &str) -> PyResult<()> {
        self.unobserved.push(Notice { at, news: News::Event(from_json(event)?) });
        Ok(())
    }

    fn decide(&mut self, now: Millis, view: &str, seed: Seed) -> PyResult<String> {
        let view = from_json(view)?;
        let agent = self.agent.get_or_insert_with(|| G::coach(&view));
        self.unobserved.drain(..).for_each(|notice| agent.observe(&notice));
        to_json(&agent.decide(now, &view, &mut seed.rng(Stream::Assignment)))
    }
}

/// One of our agents, which is told and asked as the protocol tells and asks a program.
#[pyclass]
pub struct Shipped(OnOneThread<Box<dyn AnyShipped>>);

fn shipped<G: ForPrograms>(id: Option<&str>, faces_a_person: bool) -> PyResult<Shipped> {
    let build = |id: &str| {
        let spec = match_files::with_files_read(id.parse().map_err(value_error)?).map_err(value_error)?;
        let mut spec = if faces_a_person { G::before_a_person(spec, true) } else { spec };
        G::settle(&mut spec, &mut Seed(0).rng(Stream::Assignment));
        G::agent(&spec, Start::Trained).map_err(value_error)
    };
    let shipped = ShippedAgent::<G> { agent: id.map(build).transpose()?, unobserved: Vec::new() };
    Ok(Shipped(OnOneThread::new(Box::new(shipped))))
}

#[pymethods]
impl Shipped {
    /// With no id it is the game's coach.
    #[new]
    fn new(game: &str, id: Option<&str>, faces_a_person: bool) -> PyResult<Self> {
        with_game!(game_kind(game)?, G => shipped::<G>(id, faces_a_person))
    }

    fn seat(&mut self, seat: u8, players: Vec<u8>, game: u32, games: Option<u32>) -> PyResult<()> {
        self.0.with(|shipped| {
            shipped.seat(Seat(seat), Seating { players, game, games });
            Ok(())
        })
    }

    fn observe(&mut self, at: Millis, event: &str) -> PyResult<()> {
        self.0.with(|shipped| shipped.observe(at, event))
    }

    fn decide(&mut self, now: Millis, view: &str, seed: u64) -> PyResult<String> {
        self.0.with(|shipped| shipped.decide(now, view, Seed(seed)))
    }
}
