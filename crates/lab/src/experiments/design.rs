//! An experiment's file, as it is written.

use std::collections::BTreeMap;

use counteroffer_engine::{GameKind, Seed, setting};
use counteroffer_log::Format;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::columns::{COLUMNS, Column, FURTHER_COLUMNS};
use super::derived_factors::{CONDUCT_COLUMNS, is_conduct};
use super::measures::Measure;

const FORMAT: Format = Format { name: "counteroffer-experiment", upgrades: &[] };
/// This leaves room for some 100,000 fixed scenarios.
const MOST_BYTES: usize = 64 << 20;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Design {
    format: String,
    version: u64,
    pub title: String,
    #[serde(default)]
    pub about: String,
    pub(super) game: Word,
    /// In a pairing, `*` stands for each of these.
    #[serde(default)]
    pub(super) agents: Vec<String>,
    /// A seat that names one of these gets an agent that is drawn anew for each run.
    #[serde(default)]
    pub(super) pools: BTreeMap<String, Vec<String>>,
    #[serde(default = "every_pair")]
    pub(super) pairings: Vec<Vec<String>>,
    /// The keys are settings of the game, or parameters of the agents that take them.
    #[serde(default)]
    pub(super) grid: BTreeMap<String, Vec<Word>>,
    /// The keys are of the same two kinds.
    #[serde(default)]
    pub(super) settings: BTreeMap<String, Word>,
    #[serde(default)]
    pub(super) warm_up: Option<u32>,
    /// Each run has this many scored games.
    #[serde(default = "one")]
    pub(super) games: u32,
    pub repetitions: u32,
    #[serde(default)]
    pub(super) seed: Word,
    /// Every cell gets the same scenarios.
    #[serde(default)]
    pub(super) paired: bool,
    #[serde(default)]
    pub(super) shuffle_seats: Shuffle,
    /// A run builds this many agents from a pairing's roles in turn, and draws who plays each game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) population: Option<u32>,
    /// These are played in turn, in place of dealt scenarios.
    #[serde(default)]
    pub scenarios: Vec<Value>,
    /// Says which scenarios must be passed in, since they cannot be shipped.
    #[serde(default)]
    pub needs_scenarios: Option<String>,
    #[serde(default)]
    pub(super) compare: Vec<Comparison>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Comparison {
    pub title: Option<String>,
    pub measure: String,
    /// The values of these factors make the groups.
    pub by: Vec<String>,
    /// Each value of these factors gets a comparison of its own.
    pub for_each: Vec<String>,
    pub only: BTreeMap<String, Vec<Word>>,
    /// The key is the group's label, and the value is in the units that the report shows.
    pub published: BTreeMap<String, f64>,
    /// This says in words what the source found.
    pub note: Option<String>,
    /// The published figures are points on a scale that is not ours, so the report gives only their order.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub other_scale: bool,
    /// These two groups are 0 and 100 on a scale that the published points share with ours.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub anchors: Option<[String; 2]>,
}

impl Comparison {
    pub fn factors(&self) -> impl Iterator<Item = &str> {
        self.by.iter().chain(&self.for_each).chain(self.only.keys()).map(String::as_str)
    }
}

/// When the seats are drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Value", into = "Value")]
pub(super) enum Shuffle {
    #[default]
    Never,
    OnceInARun,
    EachGame,
}

impl TryFrom<Value> for Shuffle {
    type Error = &'static str;

    fn try_from(value: Value) -> Result<Self, Self::Error> {
        let all = [Self::Never, Self::OnceInARun, Self::EachGame];
        all.into_iter().find(|&shuffle| Value::from(shuffle) == value).ok_or("must be true, false or \"once\"")
    }
}

impl From<Shuffle> for Value {
    fn from(shuffle: Shuffle) -> Self {
        match shuffle {
            Shuffle::Never => false.into(),
            Shuffle::OnceInARun => "once".into(),
            Shuffle::EachGame => true.into(),
        }
    }
}

/// A file may give this text as a number or a truth value.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Value")]
pub(super) struct Word(pub String);

impl TryFrom<Value> for Word {
    type Error = &'static str;

    fn try_from(value: Value) -> Result<Self, Self::Error> {
        match value {
            Value::String(text) => Ok(Self(text.trim().into())),
            Value::Number(_) | Value::Bool(_) => Ok(Self(value.to_string())),
            _ => Err("must be text, a number, true or false"),
        }
    }
}

fn every_pair() -> Vec<Vec<String>> {
    vec![vec!["*".into(); 2]]
}

fn one() -> u32 {
    1
}

fn with_plain_keys<T>(map: &mut BTreeMap<String, T>) {
    *map = std::mem::take(map).into_iter().map(|(key, value)| (setting::plain_key(&key), value)).collect();
}

impl Design {
    pub fn read(text: &str) -> Result<Self, String> {
        if text.len() > MOST_BYTES {
            return Err(format!("is larger than the limit of {} MiB", MOST_BYTES >> 20));
        }
        let mut design: Self = FORMAT.read_text(text).map_err(|fault| fault.to_string())?;
        with_plain_keys(&mut design.pools);
        with_plain_keys(&mut design.grid);
        with_plain_keys(&mut design.settings);
        for Comparison { measure, by, for_each, only, .. } in &mut design.compare {
            with_plain_keys(only);
            by.iter_mut().chain(for_each).chain([measure]).for_each(|name| *name = setting::plain_key(name));
        }
        Ok(design)
    }

    /// Writes another number of repetitions into a file, and leaves the rest as it is written.
    pub fn file_with_repetitions(file: &str, repetitions: u32) -> Option<String> {
        let wanted = Self { repetitions, ..Self::read(file).ok()? };
        let replaced = |(start, key): (usize, &str)| {
            let value = file[start + key.len()..].trim_start().strip_prefix(':')?.trim_start();
            let rest = &value[value.find([',', '}', '\r', '\n'])?..];
            Some(format!("{}{repetitions}{rest}", &file[..file.len() - value.len()]))
        };
        let mut edits = file.match_indices("\"repetitions\"").filter_map(replaced);
        Some(edits.find(|edit| Self::read(edit).as_ref() == Ok(&wanted)).unwrap_or_else(|| wanted.to_json()))
    }

    /// Fixes a setting of the game, or a parameter of the agents that take it, in place of any value in the file.
    pub fn set(&mut self, key: &str, value: &str) {
        let key = setting::plain_key(key);
        match self.grid.get_mut(&key) {
            // It stays in the grid, since comparisons may name it.
            Some(values) => *values = vec![Word(value.into())],
            None => drop(self.settings.insert(key, Word(value.into()))),
        }
    }

    /// Lists the columns of numbers in `games.csv`.
    pub(super) fn columns(&self) -> Vec<&'static Column> {
        let measures = self.compare.iter().filter_map(|comparison| Measure::named(&comparison.measure).ok());
        let mut needed = Vec::from_iter(measures.flat_map(|measure| measure.per.into_iter().chain([measure.sum_of])));
        if self.compare.iter().flat_map(Comparison::factors).any(is_conduct) {
            needed.extend(CONDUCT_COLUMNS);
        }
        COLUMNS.iter().chain(FURTHER_COLUMNS.iter().filter(|column| needed.contains(&column.name))).collect()
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string_pretty(self).unwrap_or_default()
    }

    pub fn game(&self) -> Result<GameKind, String> {
        self.game.0.parse().map_err(|cause| format!("game: {cause}"))
    }

    pub(super) fn seed(&self) -> Result<Seed, String> {
        if self.seed.0.is_empty() { Ok(Seed(0)) } else { self.seed.0.parse().map_err(|cause| format!("seed: {cause}")) }
    }

    /// Says whether each run that both have gives the same rows. Words and size may differ, and comparisons that need the
    /// same columns.
    pub fn plays_like(&self, other: &Self) -> bool {
        let core = |design: &Self| Self {
            title: String::new(),
            about: String::new(),
            repetitions: 0,
            compare: Vec::new(),
            ..design.clone()
        };
        let names = |design: &Self| Vec::from_iter(design.columns().into_iter().map(|column| column.name));
        core(self) == core(other) && names(self) == names(other)
    }
}
