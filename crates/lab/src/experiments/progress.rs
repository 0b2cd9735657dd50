//! The runs of an experiment that have been played, with their rows held in memory.

use super::{Experiment, Results};

/// Runs are kept when the experiment shrinks, so that none is played twice if it grows again.
pub struct Progress {
    results: Results,
    /// Each run has its lines of `games.csv`.
    played: Vec<String>,
    bytes: usize,
}

impl Progress {
    pub fn new(experiment: Experiment) -> Self {
        Self { results: Results::new(experiment), played: Vec::new(), bytes: 0 }
    }

    /// The results are of those runs that the experiment has now.
    pub fn results(&self) -> &Results {
        &self.results
    }

    /// Gives the rows of every run that has been played.
    pub fn played(&self) -> &[String] {
        &self.played
    }

    /// Gives the size of all those rows.
    pub fn bytes(&self) -> usize {
        self.bytes
    }

    /// Writes `games.csv`, of those runs that the experiment has now.
    pub fn to_csv(&self) -> String {
        self.results.experiment().header() + &self.played[..self.results.runs() as usize].concat()
    }

    /// Takes the rows of the next run.
    pub fn add(&mut self, rows: String) -> Result<(), String> {
        if self.results.runs() < self.results.experiment().runs() {
            self.results.add(&rows)?;
        }
        self.bytes += rows.len();
        self.played.push(rows);
        Ok(())
    }

    /// Says whether the runs so far are also the first runs of this experiment.
    pub fn leads_to(&self, experiment: &Experiment) -> bool {
        self.results.experiment().design().plays_like(experiment.design())
    }

    /// Turns to another experiment. It keeps the runs if they [lead to](Self::leads_to) it, and drops them if not.
    pub fn turn_to(&mut self, experiment: Experiment) -> Result<(), String> {
        let kept = if self.leads_to(&experiment) { std::mem::take(&mut self.played) } else { Vec::new() };
        *self = Self::new(experiment);
        kept.into_iter().try_for_each(|rows| self.add(rows))
    }
}
