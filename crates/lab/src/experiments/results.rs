//! Reads rows of `games.csv`, and keeps the sums that each comparison needs.

use std::borrow::Cow;
use std::collections::BTreeMap;

use csv::StringRecord;

use super::Experiment;
use super::derived_factors::{self, CONDUCT_COLUMNS, is_conduct, is_of_partner};
use super::design::Comparison;
use super::measures::Measure;

/// So many different reasons for a forfeit are told apart.
const MOST_REASONS: usize = 20;
/// `run` and `repetition` come before the factors.
const LEADING: usize = 2;

pub struct Results {
    pub(super) experiment: Experiment,
    pub(super) tallies: Vec<ComparisonSums>,
    /// This counts the forfeited games, by agent and reason.
    pub(super) forfeits: BTreeMap<(String, String), u32>,
    columns: Vec<&'static str>,
    /// This has each agent's sums of the [`CONDUCT_COLUMNS`], if a comparison needs them.
    conduct: BTreeMap<String, [f64; 4]>,
    runs: u32,
    last_run: Option<u32>,
}

pub(super) struct ComparisonSums {
    pub comparison: Comparison,
    pub measure: &'static Measure,
    pub groups: Groups,
}

/// The samples go by the values of `for_each`, and then of `by`.
pub(super) type Groups = BTreeMap<Vec<String>, BTreeMap<Vec<String>, Sample>>;

/// Games of one series are not independent, nor are runs on the same scenarios, so each unit sums them.
#[derive(Clone, Default)]
pub(super) struct Sample {
    /// Each unit has the sum of the measure, and what that is to be divided by.
    pub units: BTreeMap<(u32, u32), [f64; 2]>,
    last_game: Option<(u32, u32)>,
}

impl Sample {
    fn add(&mut self, unit: (u32, u32), [sum, per]: [f64; 2]) {
        let sums = self.units.entry(unit).or_default();
        *sums = [sums[0] + sum, sums[1] + per];
    }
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
        let columns = experiment.design.columns().into_iter().map(|column| column.name).collect();
        Self {
            experiment,
            tallies,
            forfeits: BTreeMap::new(),
            columns,
            conduct: BTreeMap::new(),
            runs: 0,
            last_run: None,
        }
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
        let width = LEADING + factors.len() + self.columns.len() + 1;
        if row.len() != width {
            return Err(format!("a row has {} cells, and must have {width}", row.len()));
        }
        let word =
            |name: &str| factors.iter().position(|factor| *factor == name).map_or("", |place| &row[LEADING + place]);
        let whole = |text: &str| text.parse::<u32>().map_err(|_| format!("\"{text}\" must be a whole number"));
        let number = |name: &str| {
            let Some(place) = self.columns.iter().position(|column| *column == name) else { return Ok(None) };
            let cell = Some(&row[LEADING + factors.len() + place]).filter(|cell| !cell.is_empty());
            let read = |cell: &str| cell.parse().ok().filter(|number: &f64| number.is_finite());
            cell.map(|cell| read(cell).ok_or_else(|| format!("{name} must be a number, not \"{cell}\""))).transpose()
        };
        let run = whole(&row[0])?;
        let repetition = whole(&row[1])?;
        let game = whole(word("game"))?;
        let player = whole(word("player"))?;
        self.runs += u32::from(self.last_run.replace(run) != Some(run));

        if let [Some(exchanges), Some(gave), Some(promises), Some(kept)] =
            CONDUCT_COLUMNS.map(|name| number(name).ok()?)
        {
            let sums = self.conduct.entry(word("agent").into()).or_default();
            *sums = [sums[0] + exchanges, sums[1] + gave, sums[2] + promises, sums[3] + kept];
        }

        for ComparisonSums { comparison, measure, groups } in &mut self.tallies {
            let per = measure.per.map_or(Ok(Some(1.0)), number)?;
            let (Some(sum), Some(per)) = (number(measure.sum_of)?, per) else { continue };
            let unit = match self.experiment.design.paired {
                true => (repetition, 0),
                false => (run, if measure.is_of_game { 0 } else { player }),
            };
            let partners = if comparison.factors().any(is_of_partner) { word("partners") } else { "" };
            for partner in partners.split(" + ") {
                let value = |name: &String| match factors.contains(&name.as_str()) {
                    true => word(name).to_owned(),
                    false => derived_factors::value(name, word("agent"), partner),
                };
                let is_wanted = comparison.only.iter().all(|(name, wanted)| {
                    let own = value(name);
                    wanted.iter().any(|wanted| wanted.0.eq_ignore_ascii_case(&own))
                });
                if !is_wanted {
                    continue;
                }
                let samples = groups.entry(comparison.for_each.iter().map(value).collect()).or_default();
                let sample = samples.entry(comparison.by.iter().map(value).collect()).or_default();
                if sample.last_game.replace((run, game)) != Some((run, game)) || !measure.is_of_game {
                    sample.add(unit, [sum, per]);
                }
            }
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

    /// Gives a comparison's samples. Under a factor of conduct, those of all agents with the same conduct are joined.
    pub(super) fn groups_of<'a>(&self, sums: &'a ComparisonSums) -> Cow<'a, Groups> {
        let ComparisonSums { comparison, groups, .. } = sums;
        if !comparison.factors().any(is_conduct) {
            return Cow::Borrowed(groups);
        }
        let classed = |factors: &[String], values: &[String]| {
            let class = |(factor, value): (&String, &String)| match is_conduct(factor) {
                true => derived_factors::conduct(self.conduct.get(value).copied().unwrap_or_default()).into(),
                false => value.clone(),
            };
            Vec::from_iter(factors.iter().zip(values).map(class))
        };
        let mut joined = Groups::new();
        for (part, samples) in groups {
            for (values, sample) in samples {
                let samples = joined.entry(classed(&comparison.for_each, part)).or_default();
                let all = samples.entry(classed(&comparison.by, values)).or_default();
                sample.units.iter().for_each(|(&unit, &sums)| all.add(unit, sums));
            }
        }
        Cow::Owned(joined)
    }

    /// Lists each agent and reason, with the number of games.
    pub fn forfeits(&self) -> impl Iterator<Item = (&str, &str, u32)> {
        self.forfeits.iter().map(|((agent, reason), &count)| (agent.as_str(), reason.as_str(), count))
    }
}
