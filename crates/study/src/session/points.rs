//! Which games count, and what they pay.

use counteroffer_engine::Outcome;
use counteroffer_engine::contract::format;
use counteroffer_log::{AnyRecord, with_record};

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

    /// The person's points over the games that count. Points with decimals count as they are shown, and the sum is rounded.
    pub fn points(&self, of: Paid) -> i64 {
        self.points_in(of, |place| with_record!(&self.games[place], record => record.replay().ok()?.outcome()))
    }

    /// Sums the same points from outcomes that the caller has replayed already, given by the game's place.
    pub fn points_in(&self, of: Paid, outcome_of: impl Fn(usize) -> Option<Outcome>) -> i64 {
        let points = |(place, game): (usize, &AnyRecord)| {
            let outcome = outcome_of(place)?;
            let points =
                *(if of == Paid::Score { outcome.scores } else { outcome.gains }).get(game.person()?.index())?;
            Some(format::shown(points.into(), game.decimals()))
        };
        self.counted_games().filter_map(points).sum::<f64>().round() as i64
    }

    pub fn bonus(&self, design: &Design) -> Option<String> {
        design.bonus.amount(self.points(design.bonus.of))
    }
}
