//! Which payoff tables are dealt, and how long a game lasts.

use rand::seq::SliceRandom;

use super::scenario::{SECONDS, UNITS};
use super::{Issue, MAX_ISSUES, Scenario, payoff_table};
use crate::setting::{self, BadSetting, Declared, Words};
use crate::{BadScenario, Rng};

const SECONDS_KEY: &str = "seconds";
/// The league's games last this long.
const USUAL_SECONDS: &str = "420";
/// The default of the setting `seconds`, as a number.
pub const DEFAULT_SECONDS: u32 = match u32::from_str_radix(USUAL_SECONDS, 10) {
    Ok(seconds) => seconds,
    Err(_) => panic!("the default of seconds must be a number"),
};

crate::settings! {
    pub(super) const SETTINGS;
    Settings {
        series: "series" = "league" in Words(&SERIES, std::convert::identity),
            "league, iago, shuffled, random, job-offer, camping or estate";
        seconds: SECONDS_KEY = USUAL_SECONDS in SECONDS, "the length of a game; 0 switches the clock off";
        issues: "issues" = "0" in 0..=MAX_ISSUES, "for series=random: 1 to 8, or 0 for 3, 4 and 5 in turn";
        units: "units" = "5" in UNITS, "for series=random: units of each issue, 1 to 20";
        own_tables: "table" = "" in read_own_tables, "your own payoff table as CSV text, in place of a series";
    }
}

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

fn read_own_tables(key: &str, value: &str) -> Result<Vec<Scenario>, BadSetting> {
    if value.is_empty() {
        return Ok(Vec::new());
    }
    payoff_table::read_setting(value).map_err(|fault| BadSetting::Content { key: key.into(), cause: fault.to_string() })
}

pub(super) fn amend(scenario: &mut Scenario, key: &str, value: &str) -> Result<(), BadSetting> {
    if key != SECONDS_KEY {
        return Err(BadSetting::not_a_term(key, SETTINGS));
    }
    scenario.seconds = setting::whole_number(key, value, SECONDS)?;
    Ok(())
}

impl Settings {
    pub(super) fn set(&mut self, key: &str, value: &str) -> Result<(), BadSetting> {
        if self.apply(key, value)? { Ok(()) } else { Err(BadSetting::unknown(key, SETTINGS)) }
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
        let tables = payoff_table::read_setting(text).expect("a test deals every shipped table");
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
