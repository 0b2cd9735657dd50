//! Why an agent moved as it did, as data. It is put into words only on screen.

use serde::{Deserialize, Serialize};

/// A [`Reasoning`] lists this many options.
const SHOWN: usize = 5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reasoning<A> {
    /// These are the agent's best options with what it expects of each, best first. There are none if it follows a rule
    /// and weighs nothing.
    pub options: Vec<(A, f64)>,
    pub reason: Reason,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reason {
    /// This is the id of a message in the catalogue.
    pub id: String,
    pub numbers: Vec<(String, f64)>,
}

impl Reason {
    pub fn new(id: &str, numbers: &[(&str, f64)]) -> Self {
        Self { id: id.into(), numbers: numbers.iter().map(|&(name, number)| (name.into(), number)).collect() }
    }

    pub fn alone<A>(self) -> Reasoning<A> {
        Reasoning { options: Vec::new(), reason: self }
    }

    /// Adds the best of these options. The chosen one is always among them, and leads those that tie with it.
    pub fn among<A: PartialEq>(self, mut options: Vec<(A, f64)>, chosen: &A) -> Reasoning<A> {
        let rank = |(action, value): &(A, f64)| (-(value * 1e6).round() as i64, action != chosen);
        options.sort_by_key(rank);
        if let Some(place) = options.iter().position(|(action, _)| action == chosen).filter(|&place| place >= SHOWN) {
            options.swap(SHOWN - 1, place);
        }
        options.truncate(SHOWN);
        Reasoning { options, reason: self }
    }
}
