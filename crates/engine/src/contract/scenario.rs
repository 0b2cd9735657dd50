//! A case with both roles' secrets.

use serde::{Deserialize, Serialize};

use super::{DEFAULT_ROUNDS, Package, Sheet, SheetIssue, Values};
use crate::pareto::Payoffs;
use crate::{Millis, Points, Seat};

/// Its methods take for granted that it has passed [`Scenario::check`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scenario {
    /// This is the id of the shipped case that it was dealt from.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub case: Option<String>,
    /// The title may be empty.
    #[serde(default)]
    pub title: String,
    /// The roles are by seat.
    pub roles: [Role; 2],
    pub issues: Vec<Issue>,
    /// So many of the last digits of all points are shown after the point.
    #[serde(default)]
    pub decimals: u8,
    pub rounds: u16,
    /// 0 switches the clock off.
    #[serde(default)]
    pub seconds: u32,
    /// This seat makes the first offer.
    #[serde(default = "default_opener")]
    pub opener: Seat,
}

fn default_opener() -> Seat {
    Seat::FIRST
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Role {
    pub name: String,
    /// The brief is plain text with a blank line between paragraphs, of which the first should stand alone. It may be
    /// empty.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub brief: String,
    #[serde(default)]
    pub no_deal: Points,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Issue {
    pub name: String,
    pub values: Values,
    /// For each seat, these are the points of each option, or of the two ends of a number.
    pub points: [Vec<Points>; 2],
}

impl Issue {
    pub fn payoffs(&self, value: u16) -> Payoffs {
        self.points.each_ref().map(|listed| self.values.points(listed, value))
    }

    /// Returns the payoffs of every value, in order.
    pub fn all_payoffs(&self) -> Vec<Payoffs> {
        (0..self.values.count()).map(|value| self.payoffs(value)).collect()
    }

    /// Returns the least and the most points that a seat can have from the issue.
    pub fn extremes(&self, seat: Seat) -> [Points; 2] {
        extremes(&self.points[seat.index()])
    }

    /// An issue matters to a seat by the range of its points.
    pub fn importance(&self, seat: Seat) -> Points {
        let [least, most] = self.extremes(seat);
        most - least
    }
}

pub(super) fn extremes(listed: &[Points]) -> [Points; 2] {
    [listed.iter().min(), listed.iter().max()].map(|points| points.copied().unwrap_or(0))
}

impl Scenario {
    /// Makes a scenario with no title, whole points, and the default rounds, clock and opener.
    pub fn new(roles: [Role; 2], issues: Vec<Issue>) -> Self {
        let (rounds, opener) = (DEFAULT_ROUNDS, default_opener());
        Self { case: None, title: String::new(), roles, issues, decimals: 0, rounds, seconds: 0, opener }
    }

    pub fn sheet(&self, seat: Seat) -> Sheet {
        let own_part = |issue: &Issue| SheetIssue {
            name: issue.name.clone(),
            values: issue.values.clone(),
            points: issue.points[seat.index()].clone(),
        };
        let role = &self.roles[seat.index()];
        Sheet {
            seat,
            title: self.title.clone(),
            roles: self.roles.each_ref().map(|role| role.name.clone()),
            brief: role.brief.clone(),
            issues: self.issues.iter().map(own_part).collect(),
            no_deal: role.no_deal,
            decimals: self.decimals,
            rounds: self.rounds,
            time_limit: self.time_limit(),
            opener: self.opener,
        }
    }

    pub fn no_deal(&self) -> Payoffs {
        self.roles.each_ref().map(|role| role.no_deal)
    }

    pub fn payoffs(&self, package: &Package) -> Payoffs {
        let each = self.issues.iter().zip(package.iter()).map(|(issue, &value)| issue.payoffs(value));
        each.fold([0; 2], |sum, payoffs| [sum[0] + payoffs[0], sum[1] + payoffs[1]])
    }

    /// Returns the difference between a seat's best score and its worst.
    pub fn score_range(&self, seat: Seat) -> Points {
        self.issues.iter().map(|issue| issue.importance(seat)).sum()
    }

    /// Counts the packages. The count is exact up to 2^53, and can reach 10^48.
    pub fn outcome_count(&self) -> f64 {
        self.issues.iter().map(|issue| f64::from(issue.values.count())).product()
    }

    pub(super) fn time_limit(&self) -> Option<Millis> {
        (self.seconds > 0).then(|| Millis::from(self.seconds) * 1_000)
    }
}
