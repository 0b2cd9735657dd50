//! The values that an issue can take. Both seats know them.

use counteroffer_table::number::{self, BadNumber, DecimalMark};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::format;
use crate::Points;

/// An issue has either options or a scale of numbers. Everywhere else, a value is given by its place among these, from 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Values {
    Options(Vec<String>),
    Number(Scale),
}

/// The numbers from `first` up to `last`, by `step`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Scale {
    pub first: i64,
    pub last: i64,
    pub step: i64,
    /// So many of the last digits of those three come after the point.
    #[serde(default)]
    pub decimals: u8,
    /// A currency sign at its start goes before the number, and the rest after it, as in `$ an hour`.
    #[serde(default)]
    pub unit: String,
}

impl Values {
    #[inline]
    pub fn count(&self) -> u16 {
        match self {
            Self::Options(names) => names.len() as u16,
            Self::Number(scale) => scale.steps() + 1,
        }
    }

    pub fn scale(&self) -> Option<&Scale> {
        match self {
            Self::Options(_) => None,
            Self::Number(scale) => Some(scale),
        }
    }

    /// Returns an option's name, or a number with its unit.
    pub fn label(&self, value: u16) -> String {
        match self {
            Self::Options(names) => names[usize::from(value)].clone(),
            Self::Number(scale) => scale.label(value),
        }
    }

    /// Finds the value that a person means by an option's name in any letter case, or by a number that is on a step.
    pub fn find(&self, text: &str) -> Option<u16> {
        match self {
            Self::Options(names) => {
                let wanted = text.trim().to_lowercase();
                let exact = names.iter().position(|name| name == text);
                exact.or_else(|| names.iter().position(|name| name.to_lowercase() == wanted)).map(|place| place as u16)
            }
            Self::Number(scale) => scale.find(text, None),
        }
    }

    /// `listed` has a seat's points for each option, or for the two ends of a number.
    #[inline]
    pub fn points(&self, listed: &[Points], value: u16) -> Points {
        match self {
            Self::Options(_) => listed[usize::from(value)],
            Self::Number(scale) => scale.points_between([listed[0], listed[1]], value),
        }
    }
}

impl Scale {
    pub fn steps(&self) -> u16 {
        ((self.last - self.first) / self.step) as u16
    }

    /// Returns the number at a value, in the scale's unit.
    pub fn number(&self, value: u16) -> f64 {
        format::shown(self.digits(value), self.decimals)
    }

    pub fn label(&self, value: u16) -> String {
        format::quantity(self.digits(value), self.decimals, &self.unit)
    }

    /// Returns the value nearest to a number, which is an end if the number is off the scale.
    pub fn nearest(&self, number: f64) -> u16 {
        let steps = (number - self.number(0)) / format::shown(self.step, self.decimals);
        (steps.round() as u16).min(self.steps())
    }

    /// Finds the value that a person means by a number, if that is on a step.
    pub fn find(&self, text: &str, mark: Option<DecimalMark>) -> Option<u16> {
        let on_a_step = |number: f64| Some(self.nearest(number)).filter(|&value| self.number(value) == number);
        on_a_step(self.read(text, None).or_else(|_| self.read(text, mark)).ok()?)
    }

    /// Reads a number as a person types it, with or without the unit. Of the two meanings of `9,500`, it takes the one
    /// that is on the scale, if only one is.
    pub fn read(&self, text: &str, mark: Option<DecimalMark>) -> Result<f64, BadNumber> {
        let after = format::unit_parts(&self.unit).1.trim();
        let is_on_scale = |number: f64| (self.number(0)..=self.number(self.steps())).contains(&number);
        match number::read(text.trim().strip_suffix(after).unwrap_or(text), mark) {
            Err(BadNumber::Ambiguous { whole, fraction }) if is_on_scale(whole) != is_on_scale(fraction) => {
                Ok(if is_on_scale(whole) { whole } else { fraction })
            }
            other => other,
        }
    }

    /// A half is rounded away from zero, so that points which are opposite at the ends are opposite everywhere.
    fn points_between(&self, ends: [Points; 2], value: u16) -> Points {
        let (steps, value) = (i64::from(self.steps()), i64::from(value));
        let sum = i64::from(ends[0]) * (steps - value) + i64::from(ends[1]) * value;
        ((2 * sum + sum.signum() * steps) / (2 * steps)) as Points
    }

    /// Returns the number at a value, without its decimal point.
    pub fn digits(&self, value: u16) -> i64 {
        self.first + self.step * i64::from(value)
    }
}
