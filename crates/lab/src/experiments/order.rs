//! Sharing runs out, and putting them back in order.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::Experiment;

const MOST_SHARDS: u32 = 100_000;

/// A shard is one of several shares of an experiment's runs, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Shard {
    pub number: u32,
    pub of: u32,
}

impl Shard {
    pub const WHOLE: Self = Self { number: 1, of: 1 };

    /// Each repetition is dealt round from the next shard on, so that no shard gets all of a slow cell.
    pub fn holding(experiment: &Experiment, run: u32, of: u32) -> Self {
        Self { number: (run / experiment.cells() + run % experiment.cells()) % of + 1, of }
    }

    pub fn runs(self, experiment: &Experiment) -> Vec<u32> {
        (0..experiment.runs()).filter(|&run| Self::holding(experiment, run, self.of) == self).collect()
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.number, self.of)
    }
}

impl FromStr for Shard {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let read = |(number, of): (&str, &str)| Some(Self { number: number.parse().ok()?, of: of.parse().ok()? });
        let shard = text.split_once('/').and_then(read);
        shard
            .filter(|shard| (1..=shard.of).contains(&shard.number) && shard.of <= MOST_SHARDS)
            .ok_or_else(|| format!("a shard is I/N, with I from 1 to N and N up to {MOST_SHARDS}, not \"{text}\""))
    }
}

counteroffer_engine::as_text!(Shard);

/// Takes items numbered from 0 as they finish, and gives them back by number.
#[derive(Debug)]
pub struct InOrder<T> {
    next: usize,
    early: BTreeMap<usize, T>,
}

impl<T> Default for InOrder<T> {
    fn default() -> Self {
        Self { next: 0, early: BTreeMap::new() }
    }
}

impl<T> InOrder<T> {
    /// Takes one item, and gives back all that are next in order.
    pub fn put(&mut self, number: usize, item: T) -> Vec<T> {
        self.early.insert(number, item);
        let due = Vec::from_iter((self.next..).map_while(|number| self.early.remove(&number)));
        self.next += due.len();
        due
    }
}
