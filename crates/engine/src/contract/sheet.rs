//! What one seat is told of a scenario.

use std::ops::RangeInclusive;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::scenario::extremes;
use super::{Package, Values};
use crate::{Millis, Points, Refusal, Seat};

/// What one seat is told of a case.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Sheet {
    pub seat: Seat,
    pub title: String,
    /// The roles' names are by seat.
    pub roles: [String; 2],
    /// This is the seat's secret brief. It may be empty.
    pub brief: String,
    pub issues: Vec<SheetIssue>,
    /// The seat gets this much with no deal.
    pub no_deal: Points,
    /// So many of the last digits of all points are shown after the point.
    pub decimals: u8,
    /// Each seat may make this many offers.
    pub rounds: u16,
    /// The limit is `None` when the clock is off.
    pub time_limit: Option<Millis>,
    /// This seat makes the first offer.
    pub opener: Seat,
}

/// An issue with only one seat's points.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct SheetIssue {
    pub name: String,
    pub values: Values,
    /// These are the points of each option, or of the two ends of a number.
    pub points: Vec<Points>,
}

impl SheetIssue {
    #[inline]
    pub fn worth(&self, value: u16) -> Points {
        self.values.points(&self.points, value)
    }

    /// Returns the points of every value, in order.
    pub fn all_points(&self) -> Vec<Points> {
        (0..self.values.count()).map(|value| self.worth(value)).collect()
    }

    pub fn least(&self) -> Points {
        extremes(&self.points)[0]
    }

    pub fn most(&self) -> Points {
        extremes(&self.points)[1]
    }

    /// An issue matters by the range of its points.
    pub fn importance(&self) -> Points {
        self.most() - self.least()
    }

    /// Returns the first of the best options, or the better end of a number.
    pub fn best_value(&self) -> u16 {
        let most = self.most();
        let place = self.points.iter().position(|&points| points == most).unwrap_or(0) as u16;
        self.values.scale().map_or(place, |scale| place * scale.steps())
    }
}

impl Sheet {
    pub fn role(&self) -> &str {
        &self.roles[self.seat.index()]
    }

    pub fn partners_role(&self) -> &str {
        &self.roles[self.seat.other().index()]
    }

    /// Returns what a package is worth to this seat.
    pub fn worth(&self, package: &Package) -> Points {
        self.issues.iter().zip(package.iter()).map(|(issue, &value)| issue.worth(value)).sum()
    }

    /// Returns whether a package has a value for each issue, and only values that there are.
    pub fn fits(&self, package: &Package) -> bool {
        self.check(package).is_ok()
    }

    pub(super) fn check(&self, package: &Package) -> Result<(), Refusal> {
        let (given, issues) = (package.len(), self.issues.len());
        let mut values = self.issues.iter().zip(package.iter());
        let cause = match values.find(|&(issue, &value)| value >= issue.values.count()) {
            _ if given != issues => {
                format!("an offer needs one value for each issue, which is {issues} and not {given}")
            }
            Some((issue, value)) => {
                format!("{} has the values 0 to {}, and not {value}", issue.name, issue.values.count() - 1)
            }
            None => return Ok(()),
        };
        Err(Refusal::Impossible(cause))
    }

    pub fn best_package(&self) -> Package {
        self.issues.iter().map(SheetIssue::best_value).collect()
    }

    /// Returns the seat's best score.
    pub fn maximum(&self) -> Points {
        self.issues.iter().map(SheetIssue::most).sum()
    }

    /// Returns the seat's worst score from a deal.
    pub fn minimum(&self) -> Points {
        self.issues.iter().map(SheetIssue::least).sum()
    }

    /// Lists the issues from the one that matters most. Those that tie keep their order.
    pub fn by_importance(&self) -> Vec<usize> {
        let mut places = Vec::from_iter(0..self.issues.len());
        places.sort_unstable_by_key(|&place| (-self.issues[place].importance(), place));
        places
    }

    /// Returns whether the only issue is a number.
    pub fn is_price_only(&self) -> bool {
        matches!(&self.issues[..], [issue] if issue.values.scale().is_some())
    }

    /// Returns the values of a number issue that are no worse than no deal, with the other issues as in `rest`.
    pub fn acceptable(&self, issue: usize, rest: &Package) -> Option<RangeInclusive<u16>> {
        let is_acceptable = |value: &u16| self.worth(&rest.with(issue, *value)) >= self.no_deal;
        let values = 0..self.issues[issue].values.count();
        Some(values.clone().find(is_acceptable)?..=values.rev().find(is_acceptable)?)
    }

    /// Returns the worst of the values that are [`Sheet::acceptable`].
    pub fn limit(&self, issue: usize, rest: &Package) -> Option<u16> {
        let (lowest, highest) = self.acceptable(issue, rest)?.into_inner();
        Some(if self.issues[issue].best_value() == 0 { highest } else { lowest })
    }

    /// Returns the worst price that is no worse than no deal, if the only issue is a number.
    pub fn price_limit(&self) -> Option<u16> {
        if self.is_price_only() { self.limit(0, &Package::lowest(1)) } else { None }
    }
}
