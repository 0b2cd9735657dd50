//! Which payoff tables are dealt, and how long a game lasts.

use rand::seq::SliceRandom;

use super::scenario::{DEFAULT_SECONDS, SECONDS, UNITS};
use super::{Issue, MAX_ISSUES, Scenario, table};
use crate::setting::{self, BadSetting, Setting};
use crate::{BadScenario, Rng};

pub(super) const SETTINGS: &[Setting] = &[
    Setting {
        key: "series",
        default: "league",
        meaning: "league, iago, shuffled, random, job-offer, camping or estate",
    },
    Setting { key: "seconds", default: "420", meaning: "the length of a game; 0 switches the clock off" },
    Setting { key: "issues", default: "0", meaning: "for series=random: 1 to 8, or 0 for 3, 4 and 5 in turn" },
    Setting { key: "units", default: "5", meaning: "for series=random: units of each issue, 1 to 20" },
    Setting { key: "table", default: "", meaning: "your own payoff table as CSV text, in place of a series" },
];

/// The ids that the `series` setting takes.
pub const SERIES: [&str; 7] = ["league", "iago", "shuffled", "random", "job-offer", "camping", "estate"];

const LEAGUE: &str = include_str!("../../data/league.csv");
const RANDOM_GOODS: [(&str, &str); MAX_ISSUES] = [
    ("Apples", "apple"),
    ("Books", "book"),
    ("Candles", "candle"),
    ("Drums", "drum"),
    ("Eggs", "egg"),
    ("Flags", "flag"),
    ("Gems", "gem"),
    ("Houses", "house"),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    series: &'static str,
    /// The user's own, which prevail if there are any.
    own_tables: Vec<Scenario>,
    seconds: u32,
    issues: usize,
    units: u32,
}

impl Default for Settings {
    fn default() -> Self {
        Self { series: SERIES[0], own_tables: Vec::new(), seconds: DEFAULT_SECONDS, issues: 0, units: 5 }
    }
}

pub(super) fn amend(scenario: &mut Scenario, key: &str, value: &str) -> Result<(), BadSetting> {
    match key {
        "seconds" => scenario.seconds = setting::whole_number(key, value, SECONDS)?,
        _ if SETTINGS.iter().any(|setting| setting.key == key) => return Err(BadSetting::AlreadyDealt(key.into())),
        _ => return Err(BadSetting::unknown(key, SETTINGS)),
    }
    Ok(())
}

impl Settings {
    pub(super) fn set(&mut self, key: &str, value: &str) -> Result<(), BadSetting> {
        match key {
            "series" => self.series = setting::choice(key, value, &SERIES.map(|id| (id, id)))?,
            "seconds" => self.seconds = setting::whole_number(key, value, SECONDS)?,
            "issues" => self.issues = setting::whole_number(key, value, 0..=MAX_ISSUES)?,
            "units" => self.units = setting::whole_number(key, value, UNITS)?,
            "table" if value.is_empty() => self.own_tables.clear(),
            "table" => {
                self.own_tables = table::read(value)
                    .map_err(|fault| BadSetting::Content { key: key.into(), cause: fault.to_string() })?
            }
            _ => return Err(BadSetting::unknown(key, SETTINGS)),
        }
        Ok(())
    }

    /// The shipped series' games, with its story if it has one.
    fn shipped(&self) -> Vec<Scenario> {
        let (text, has_story) = match self.series {
            "iago" => (include_str!("../../data/iago.csv"), false),
            "job-offer" => (include_str!("../../data/job-offer.csv"), true),
            "camping" => (include_str!("../../data/camping.csv"), true),
            "estate" => (include_str!("../../data/estate.csv"), true),
            _ => (LEAGUE, false),
        };
        let tables = table::read(text).expect("a test deals every shipped table");
        tables.into_iter().map(|table| Scenario { story: has_story.then(|| self.series.into()), ..table }).collect()
    }

    pub(super) fn series_length(&self) -> u32 {
        (if self.own_tables.is_empty() { self.shipped().len() } else { self.own_tables.len() }) as u32
    }

    /// A series that is played on past its end begins again.
    pub(super) fn deal(&self, game: u32, rng: &mut Rng) -> Result<Scenario, BadScenario> {
        let nth = |tables: &[Scenario]| tables[game as usize % tables.len()].clone();
        let scenario = match self.series {
            _ if !self.own_tables.is_empty() => nth(&self.own_tables),
            "shuffled" => shuffled(nth(&self.shipped()), rng),
            "random" => self.random(game, rng),
            _ => nth(&self.shipped()),
        };
        Ok(Scenario { seconds: self.seconds, ..scenario })
    }

    /// Each side's values are distinct and positive, so that a draft reveals their order, and its
    /// BATNA is a fifth of its maximum, as in the league series.
    fn random(&self, game: u32, rng: &mut Rng) -> Scenario {
        let count = if self.issues == 0 { 3 + game as usize % 3 } else { self.issues };
        let values = [(); 2].map(|()| {
            let mut values = Vec::from_iter(1..=count as u16 + 3);
            values.shuffle(rng);
            values.truncate(count);
            values
        });
        let issue = |(place, (name, icon)): (usize, (&str, &str))| Issue {
            name: name.into(),
            icon: Some(icon.into()),
            units: self.units as u8,
            values: [values[0][place], values[1][place]],
        };
        Scenario {
            story: None,
            issues: RANDOM_GOODS.into_iter().take(count).enumerate().map(issue).collect(),
            batnas: values.map(|values| u32::from(values.iter().sum::<u16>()) * self.units / 5),
            seconds: self.seconds,
        }
    }
}

/// Each side's values change issues, which leaves its maximum as it was.
fn shuffled(mut scenario: Scenario, rng: &mut Rng) -> Scenario {
    for seat in 0..2 {
        let mut values = Vec::from_iter(scenario.issues.iter().map(|issue| issue.values[seat]));
        values.shuffle(rng);
        scenario.issues.iter_mut().zip(values).for_each(|(issue, value)| issue.values[seat] = value);
    }
    scenario
}
