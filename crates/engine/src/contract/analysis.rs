//! The space of packages: its frontier, its Nash point, and how far a deal fell short.

use rand::RngExt;

use super::frontier::thin;
use super::{Frontier, Issue, Package, Scenario};
use crate::pareto::Payoffs;
use crate::{Seat, Seed, Stream};

/// A package with what it is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deal {
    pub package: Package,
    pub payoffs: Payoffs,
}

pub struct Analysis<'a> {
    scenario: &'a Scenario,
    frontier: Frontier,
}

impl<'a> Analysis<'a> {
    pub fn of(scenario: &'a Scenario) -> Self {
        Self { scenario, frontier: Frontier::of(&Vec::from_iter(scenario.issues.iter().map(Issue::all_payoffs))) }
    }

    /// Returns the distinct undominated payoffs, from the first seat's worst to its best.
    pub fn frontier(&self) -> impl ExactSizeIterator<Item = Payoffs> {
        self.frontier.payoffs()
    }

    /// Returns at most so many points of the frontier, for drawing it.
    pub fn outline(&self, most: usize) -> Vec<Payoffs> {
        let mut points = Vec::from_iter(self.frontier());
        thin(&mut points, most);
        points
    }

    /// See [`Frontier::is_exact`].
    pub fn is_exact(&self) -> bool {
        self.frontier.is_exact()
    }

    /// Returns the point of the frontier with the highest merit, among those that have one.
    fn best_by(&self, merit: impl Fn([i64; 2]) -> Option<i64>) -> Option<Deal> {
        let rated = |(place, payoffs): (usize, Payoffs)| Some((merit(payoffs.map(i64::from))?, place, payoffs));
        let (_, place, payoffs) = self.frontier().enumerate().filter_map(rated).max()?;
        Some(Deal { package: self.frontier.package(place), payoffs })
    }

    /// Returns the deal with the highest product of gains over `base`, among those in which each gains `least` or more.
    fn best_product(&self, base: Payoffs, least: i64) -> Option<Deal> {
        let base = base.map(i64::from);
        self.best_by(|[first, second]| {
            let gains = [first - base[0], second - base[1]];
            (gains[0].min(gains[1]) >= least).then(|| gains[0] * gains[1])
        })
    }

    /// Returns the deal with the highest product of gains over no deal, or `None` if every deal leaves someone worse
    /// off. Of two that tie, it is the better for the first seat.
    pub fn nash(&self) -> Option<Deal> {
        self.best_product(self.scenario.no_deal(), 0)
    }

    /// Returns whether some deal is no worse than no deal for both.
    pub fn has_zone(&self) -> bool {
        self.nash().is_some()
    }

    /// Returns the deal that raises both of these payoffs, by the highest product.
    pub fn better_for_both(&self, than: Payoffs) -> Option<Deal> {
        self.best_product(than, 1)
    }

    pub fn most_joint(&self) -> Deal {
        self.best_by(|[first, second]| Some(first + second)).expect("a frontier has a point")
    }

    /// Returns the straight distance to the nearest point of the frontier, with each seat's points as a share of the
    /// range of its scores. It is 0 for payoffs that no deal improves on.
    pub fn distance_to_frontier(&self, payoffs: Payoffs) -> f64 {
        if !self.frontier().any(|point| crate::pareto::dominates(point, payoffs)) {
            return 0.0;
        }
        let ranges = Seat::BOTH.map(|seat| f64::from(self.scenario.score_range(seat).max(1)));
        let squared = |point: Payoffs| {
            let gaps = [0, 1].map(|side| f64::from(point[side] - payoffs[side]) / ranges[side]);
            gaps[0] * gaps[0] + gaps[1] * gaps[1]
        };
        self.frontier().map(squared).fold(f64::INFINITY, f64::min).sqrt()
    }

    /// Returns the payoffs of every package, or of `most` that are drawn in the same way every time.
    pub fn sample(&self, most: u32) -> Vec<Payoffs> {
        let counts = Vec::from_iter(self.scenario.issues.iter().map(|issue| issue.values.count()));
        let all = self.scenario.outcome_count();
        let mut rng = Seed(0).rng(Stream::Deal { game: 0 });
        let package = |mut rest: u32| {
            let value = |&count: &u16| {
                let digit = (rest % u32::from(count)) as u16;
                rest /= u32::from(count);
                if all <= most.into() { digit } else { rng.random_range(0..count) }
            };
            self.scenario.payoffs(&counts.iter().map(value).collect())
        };
        (0..most.min(all as u32)).map(package).collect()
    }
}
