//! The payoff table of one game, and the part of it that one seat sees.

use std::ops::RangeInclusive;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{DEFAULT_SECONDS, Division};
use crate::pareto::Payoffs;
use crate::{BadScenario, Millis, Points, Seat};

pub const MAX_ISSUES: usize = 8;
pub(super) const UNITS: RangeInclusive<u32> = 1..=20;
pub(super) const VALUES: RangeInclusive<u32> = 0..=1_000;
pub(super) const BATNAS: RangeInclusive<u32> = 0..=160_000;
pub(super) const SECONDS: RangeInclusive<u32> = 0..=7_200;
pub(super) const MAX_NAME: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scenario {
    /// This is the id of the story that goes with a shipped payoff table.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub story: Option<String>,
    pub issues: Vec<Issue>,
    /// Each seat gets this much with no deal.
    pub batnas: [u32; 2],
    /// 0 switches the clock off.
    #[serde(default = "default_seconds")]
    pub seconds: u32,
}

fn default_seconds() -> u32 {
    DEFAULT_SECONDS
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Issue {
    pub name: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub icon: Option<String>,
    pub units: u8,
    /// These are the values of one unit, by seat.
    pub values: [u16; 2],
}

/// What one seat is told of a scenario.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Brief {
    pub seat: Seat,
    /// This is the id of the story that goes with a shipped payoff table.
    pub story: Option<String>,
    pub goods: Vec<Good>,
    /// The seat gets this much with no deal.
    pub batna: Points,
    /// The limit is `None` when the clock is off.
    pub time_limit: Option<Millis>,
}

/// An issue with only one seat's value.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Good {
    pub name: String,
    pub icon: Option<String>,
    pub units: u8,
    /// One unit is worth this to the seat.
    pub value: u16,
}

impl Scenario {
    pub fn brief(&self, seat: Seat) -> Brief {
        let good = |issue: &Issue| Good {
            name: issue.name.clone(),
            icon: issue.icon.clone(),
            units: issue.units,
            value: issue.values[seat.index()],
        };
        Brief {
            seat,
            story: self.story.clone(),
            goods: self.issues.iter().map(good).collect(),
            batna: self.no_deal()[seat.index()],
            time_limit: self.time_limit(),
        }
    }

    pub fn no_deal(&self) -> Payoffs {
        self.batnas.map(|batna| batna as Points)
    }

    pub fn payoffs(&self, division: &Division) -> Payoffs {
        Seat::BOTH.map(|seat| division.worth(seat, self.issues.iter().map(|issue| issue.values[seat.index()])))
    }

    pub(super) fn time_limit(&self) -> Option<Millis> {
        (self.seconds > 0).then(|| Millis::from(self.seconds) * 1_000)
    }

    pub(super) fn check(&self) -> Result<(), BadScenario> {
        let within = |field: String, number: u32, range: RangeInclusive<u32>| {
            if range.contains(&number) {
                return Ok(());
            }
            Err(BadScenario(format!("{field} must be from {} to {}, not {number}", range.start(), range.end())))
        };
        within("the number of issues".into(), self.issues.len() as u32, 1..=MAX_ISSUES as u32)?;
        for (place, issue) in self.issues.iter().enumerate() {
            within(
                format!("the length of issues[{place}].name"),
                issue.name.chars().count() as u32,
                1..=MAX_NAME as u32,
            )?;
            within(format!("issues[{place}].units"), issue.units.into(), UNITS)?;
            issue
                .values
                .into_iter()
                .try_for_each(|value| within(format!("issues[{place}].values"), value.into(), VALUES))?;
        }
        self.batnas.into_iter().try_for_each(|batna| within("batnas".into(), batna, BATNAS))?;
        within("seconds".into(), self.seconds, SECONDS)
    }
}

impl Brief {
    pub fn values(&self) -> Vec<u16> {
        self.goods.iter().map(|good| good.value).collect()
    }

    /// Returns what a division is worth to this seat.
    pub fn worth(&self, division: &Division) -> Points {
        division.worth(self.seat, self.goods.iter().map(|good| good.value))
    }

    /// Returns what all the goods together are worth to this seat.
    pub fn maximum(&self) -> Points {
        self.goods.iter().map(|good| Points::from(good.units) * Points::from(good.value)).sum()
    }

    pub fn undecided(&self, division: &Division, issue: usize) -> u8 {
        self.goods[issue].units.saturating_sub(division.assigned(issue))
    }

    pub fn is_full(&self, division: &Division) -> bool {
        (0..self.goods.len()).all(|issue| self.undecided(division, issue) == 0)
    }

    /// Returns the issues of which no unit is assigned.
    pub fn untouched(&self, division: &Division) -> Vec<usize> {
        (0..self.goods.len()).filter(|&issue| division.assigned(issue) == 0).collect()
    }

    /// Returns the division with every unit of one issue given to one seat.
    pub fn with_whole(&self, division: &Division, issue: usize, seat: Seat) -> Division {
        let mut division = division.clone();
        division.0[issue] = [0; 2];
        *division.share_mut(issue, seat) = self.goods[issue].units;
        division
    }
}
