//! Which games count, and what they pay.

use counteroffer_engine::contract::{MAX_DECIMALS, format};
use counteroffer_engine::{Outcome, Stream};
use counteroffer_log::{AnyRecord, with_record};
use rand::RngExt;
use serde_json::Value;

use super::Session;
use super::participation::StepReached;
use crate::design::{Bonus, Design, Paid};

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
        self.points_in(of, |place| self.replayed_outcome(place))
    }

    fn replayed_outcome(&self, place: usize) -> Option<Outcome> {
        with_record!(&self.games[place], record => record.replay().ok()?.outcome())
    }

    /// The points that a bonus pays.
    pub fn paid_points(&self, bonus: &Bonus) -> PointSum {
        self.paid_points_in(bonus, &|place| self.replayed_outcome(place))
    }

    pub fn paid_points_in(&self, bonus: &Bonus, outcome_of: &dyn Fn(usize) -> Option<Outcome>) -> PointSum {
        let only = self.paid_game(bonus).and_then(|number| self.counted_games().nth(number));
        self.points_in(bonus.of, |place| outcome_of(place).filter(|_| only.is_none_or(|(paid, _)| paid == place)))
    }

    /// For a bonus that pays one game, this is its place among the games that count. It follows from the session's seed.
    pub fn paid_game(&self, bonus: &Bonus) -> Option<usize> {
        let count = self.counted_games().count() as u32;
        (bonus.one_game && count > 0).then(|| self.header.seed.rng(Stream::PaidGame).random_range(0..count) as usize)
    }

    /// Sums the same points from outcomes that the caller has replayed already, given by the game's place.
    pub fn points_in(&self, of: Paid, outcome_of: impl Fn(usize) -> Option<Outcome>) -> PointSum {
        let points = |(place, game): (usize, &AnyRecord)| own_points(game, &outcome_of(place)?, of);
        self.counted_games().filter_map(points).fold(PointSum::default(), PointSum::plus)
    }

    /// The person's points in the latest finished game, as they were logged. It may have been for practice.
    pub fn points_of_last_game(&self, of: Paid) -> Option<PointSum> {
        self.games.iter().rev().find_map(|game| own_points(game, game.outcome()?, of))
    }

    pub fn bonus(&self, design: &Design) -> Option<String> {
        design.bonus.owed(self.paid_points(&design.bonus), self.waited_ms()).map(|money| money.to_string())
    }

    /// How long the person has waited for partners.
    pub fn waited_ms(&self) -> u64 {
        self.header.study.as_ref().and_then(|study| study.waited_ms).unwrap_or(0)
    }
}

fn own_points(game: &AnyRecord, outcome: &Outcome, of: Paid) -> Option<PointSum> {
    let points = *(if of == Paid::Score { &outcome.scores } else { &outcome.gains }).get(game.person()?.index())?;
    // A record that has not been replayed may claim any number of decimals.
    Some(PointSum { digits: points.into(), decimals: game.decimals().min(MAX_DECIMALS) })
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
