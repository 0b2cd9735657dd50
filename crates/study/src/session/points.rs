//! Which games count, and what they pay.

use counteroffer_engine::Outcome;
use counteroffer_engine::contract::{MAX_DECIMALS, format};
use counteroffer_log::{AnyRecord, with_record};
use serde_json::Value;

use super::Session;
use super::participation::StepReached;
use crate::design::{Design, Paid};

impl Session {
    /// All games but a study's tutorials and practice, each with its place.
    pub fn counted_games(&self) -> impl Iterator<Item = (usize, &AnyRecord)> {
        let counts = |place: usize| {
            self.header.study.as_ref().is_none_or(|study| study.visit_of(place).is_some_and(StepReached::counts_games))
        };
        self.games.iter().enumerate().filter(move |&(place, _)| counts(place))
    }

    /// The person's points over the games that count, rounded to a whole number.
    pub fn points(&self, of: Paid) -> i64 {
        self.point_sum(of).to_f64().round() as i64
    }

    pub fn point_sum(&self, of: Paid) -> PointSum {
        self.points_in(of, |place| with_record!(&self.games[place], record => record.replay().ok()?.outcome()))
    }

    /// Sums the same points from outcomes that the caller has replayed already, given by the game's place.
    pub fn points_in(&self, of: Paid, outcome_of: impl Fn(usize) -> Option<Outcome>) -> PointSum {
        let points = |(place, game): (usize, &AnyRecord)| {
            let outcome = outcome_of(place)?;
            let points =
                *(if of == Paid::Score { outcome.scores } else { outcome.gains }).get(game.person()?.index())?;
            // A record that has not been replayed may claim any number of decimals.
            Some(PointSum { digits: points.into(), decimals: game.decimals().min(MAX_DECIMALS) })
        };
        self.counted_games().filter_map(points).fold(PointSum::default(), PointSum::plus)
    }

    pub fn bonus(&self, design: &Design) -> Option<String> {
        design.bonus.earned_by(self.point_sum(design.bonus.of)).map(|money| money.to_string())
    }
}

/// A sum of points as they are shown: the last `decimals` of its digits come after the point.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PointSum {
    pub digits: i64,
    pub decimals: u8,
}

impl PointSum {
    fn plus(self, other: Self) -> Self {
        let decimals = self.decimals.max(other.decimals);
        let scaled = |sum: Self| sum.digits * 10_i64.pow((decimals - sum.decimals).into());
        Self { digits: scaled(self) + scaled(other), decimals }
    }

    pub fn to_f64(self) -> f64 {
        format::shown(self.digits, self.decimals)
    }

    /// Whole points are a JSON integer.
    pub fn to_json(self) -> Value {
        if self.decimals == 0 { self.digits.into() } else { self.to_f64().into() }
    }
}

impl From<i64> for PointSum {
    fn from(digits: i64) -> Self {
        Self { digits, decimals: 0 }
    }
}
