//! Reads rows of `games.csv`, and keeps the sums that each comparison needs.

use std::collections::BTreeMap;

use csv::StringRecord;

use super::Experiment;
use super::columns::{COLUMNS, Measure};
use super::design::Comparison;

/// So many different reasons for a forfeit are told apart.
const MOST_REASONS: usize = 20;
/// `run` and `repetition` come before the factors.
const LEADING: usize = 2;

pub struct Results {
    pub(super) experiment: Experiment,
    pub(super) tallies: Vec<ComparisonSums>,
    /// This counts the forfeited games, by agent and reason.
    pub(super) forfeits: BTreeMap<(String, String), u32>,
    runs: u32,
    last_run: Option<u32>,
}

pub(super) struct ComparisonSums {
    pub comparison: Comparison,
    pub measure: &'static Measure,
    /// The samples go by the values of `for_each`, and then of `by`.
    pub groups: BTreeMap<Vec<String>, BTreeMap<Vec<String>, Sample>>,
}

/// Games of one series are not independent, nor are runs on the same scenarios, so each unit sums them.
#[derive(Default)]
pub(super) struct Sample {
    /// Each unit has the sum of the measure, and what that is to be divided by.
    pub units: BTreeMap<(u32, u32), [f64; 2]>,
    last_game: Option<(u32, u32)>,
}

impl Results {
    pub fn new(experiment: Experiment) -> Self {
        let tally = |comparison: Comparison| {
            Some(ComparisonSums {
                measure: Measure::named(&comparison.measure).ok()?,
                comparison,
                groups: BTreeMap::new(),
            })
        };
        let tallies = experiment.comparisons().into_iter().filter_map(tally).collect();
        Self { experiment, tallies, forfeits: BTreeMap::new(), runs: 0, last_run: None }
    }

    pub fn experiment(&self) -> &Experiment {
        &self.experiment
    }

    /// Says how many runs have been read.
    pub fn runs(&self) -> u32 {
        self.runs
    }

    /// Takes lines of `games.csv` without its header, in order. Returns each forfeit's agent and reason.
    pub fn add(&mut self, lines: &str) -> Result<Vec<(String, String)>, String> {
        let mut reader = csv::ReaderBuilder::new().has_headers(false).flexible(true).from_reader(lines.as_bytes());
        let add = |row: csv::Result<StringRecord>| self.add_row(&row.map_err(|fault| fault.to_string())?);
        reader.records().map(add).filter_map(Result::transpose).collect()
    }

    fn add_row(&mut self, row: &StringRecord) -> Result<Option<(String, String)>, String> {
        let factors = Vec::from_iter(self.experiment.factors());
        let width = LEADING + factors.len() + COLUMNS.len() + 1;
        if row.len() != width {
            return Err(format!("a row has {} cells, and must have {width}", row.len()));
        }
        let word =
            |name: &str| factors.iter().position(|factor| *factor == name).map_or("", |place| &row[LEADING + place]);
        let whole = |text: &str| text.parse::<u32>().map_err(|_| format!("\"{text}\" must be a whole number"));
        let number = |name: &str| {
            let place = COLUMNS.iter().position(|column| column.name == name).unwrap_or_default();
            let cell = Some(&row[LEADING + factors.len() + place]).filter(|cell| !cell.is_empty());
            let read = |cell: &str| cell.parse().ok().filter(|number: &f64| number.is_finite());
            cell.map(|cell| read(cell).ok_or_else(|| format!("{name} must be a number, not \"{cell}\""))).transpose()
        };
        let run = whole(&row[0])?;
        let repetition = whole(&row[1])?;
        let game = whole(word("game"))?;
        let player = whole(word("player"))?;
        self.runs += u32::from(self.last_run.replace(run) != Some(run));

        for ComparisonSums { comparison, measure, groups } in &mut self.tallies {
            let is_wanted = comparison
                .only
                .iter()
                .all(|(name, values)| values.iter().any(|value| value.0.eq_ignore_ascii_case(word(name))));
            let per = measure.per.map_or(Ok(Some(1.0)), number)?;
            let (Some(sum), Some(per), true) = (number(measure.sum_of)?, per, is_wanted) else { continue };
            let values = |names: &[String]| Vec::from_iter(names.iter().map(|name| word(name).to_owned()));
            let sample =
                groups.entry(values(&comparison.for_each)).or_default().entry(values(&comparison.by)).or_default();
            if sample.last_game.replace((run, game)) == Some((run, game)) && measure.is_of_game {
                continue;
            }
            let unit = match self.experiment.design.paired {
                true => (repetition, 0),
                false => (run, if measure.is_of_game { 0 } else { player }),
            };
            let sums = sample.units.entry(unit).or_default();
            *sums = [sums[0] + sum, sums[1] + per];
        }
        let forfeit = Some(&row[width - 1]).filter(|reason| !reason.is_empty());
        let forfeit = forfeit.map(|reason| (word("agent").to_owned(), reason.to_owned()));
        if let Some(mut key) = forfeit.clone() {
            if self.forfeits.len() >= MOST_REASONS && !self.forfeits.contains_key(&key) {
                key.1 = "other reasons, which are in games.csv".into();
            }
            *self.forfeits.entry(key).or_default() += 1;
        }
        Ok(forfeit)
    }

    /// Lists each agent and reason, with the number of games.
    pub fn forfeits(&self) -> impl Iterator<Item = (&str, &str, u32)> {
        self.forfeits.iter().map(|((agent, reason), &count)| (agent.as_str(), reason.as_str(), count))
    }
}
