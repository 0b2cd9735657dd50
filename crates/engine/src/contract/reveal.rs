//! What both sheets together show about single issues: a price's zone, shared interests, and trades.

use std::ops::RangeInclusive;

use super::frontier::thin;
use super::{Deal, Issue, Package, Scenario};
use crate::pareto::Payoffs;
use crate::{Points, Seat};

/// The search for a trade tries this many values of a number, which is as many as an issue may have options.
const MOST_TRIED: usize = 100;

/// What each seat could take on a number issue. The lists are by seat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Zone {
    /// These values are no worse than no deal.
    pub acceptable: [Option<RangeInclusive<u16>>; 2],
    /// This is the worst of them.
    pub limits: [Option<u16>; 2],
}

impl Zone {
    /// Returns the zone of agreement: the values that both could take.
    pub fn agreement(&self) -> Option<RangeInclusive<u16>> {
        let [Some(first), Some(second)] = &self.acceptable else { return None };
        Some(*first.start().max(second.start())..=*first.end().min(second.end())).filter(|zone| !zone.is_empty())
    }
}

/// An issue on which both seats want the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Compatible {
    pub issue: usize,
    /// This value is best for both.
    pub best: u16,
}

impl Compatible {
    /// Returns the points that each seat lost on this issue in a package.
    pub fn loss(self, scenario: &Scenario, package: &Package) -> Payoffs {
        let [best, had] = [self.best, package[self.issue]].map(|value| scenario.issues[self.issue].payoffs(value));
        [best[0] - had[0], best[1] - had[1]]
    }

    pub fn is_found(self, scenario: &Scenario, package: &Package) -> bool {
        self.loss(scenario, package) == [0; 2]
    }
}

/// A change to two issues that helps both seats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trade {
    /// For each seat, this is the issue on which it gets more. It gives way on the other.
    pub issues: [usize; 2],
    /// This is the deal after the trade.
    pub deal: Deal,
    pub gains: Payoffs,
}

impl Issue {
    /// Returns a value that is best for both seats, unless neither cares about the issue.
    pub fn best_for_both(&self) -> Option<u16> {
        let most = Seat::BOTH.map(|seat| self.extremes(seat)[1]);
        let matters = Seat::BOTH.into_iter().any(|seat| self.importance(seat) > 0);
        (0..self.values.count()).find(|&value| matters && self.payoffs(value) == most)
    }
}

impl Scenario {
    /// Returns the first number issue on which the seats are opposed.
    pub fn price_issue(&self) -> Option<usize> {
        let is_opposed = |issue: &Issue| issue.importance(Seat::FIRST) > 0 && issue.best_for_both().is_none();
        self.issues.iter().position(|issue| issue.values.scale().is_some() && is_opposed(issue))
    }

    /// Returns the zone of a number issue, with the other issues as in `rest`.
    pub fn zone(&self, issue: usize, rest: &Package) -> Zone {
        let sheets = Seat::BOTH.map(|seat| self.sheet(seat));
        Zone {
            acceptable: sheets.each_ref().map(|sheet| sheet.acceptable(issue, rest)),
            limits: sheets.each_ref().map(|sheet| sheet.limit(issue, rest)),
        }
    }

    pub fn compatible_issues(&self) -> Vec<Compatible> {
        let compatible =
            |(place, issue): (usize, &Issue)| Some(Compatible { issue: place, best: issue.best_for_both()? });
        self.issues.iter().enumerate().filter_map(compatible).collect()
    }

    /// Returns the issues that matter most to a seat. There are several if they tie.
    pub fn top_issues(&self, seat: Seat) -> Vec<usize> {
        let most = self.issues.iter().map(|issue| issue.importance(seat)).max();
        (0..self.issues.len()).filter(|&place| Some(self.issues[place].importance(seat)) == most).collect()
    }

    /// Returns an issue's importance to a seat as a share of that of all the issues.
    pub fn importance_share(&self, issue: usize, seat: Seat) -> f64 {
        f64::from(self.issues[issue].importance(seat)) / f64::from(self.score_range(seat).max(1))
    }

    /// Returns the trade of two issues that would have helped both the most, by the product of their gains. Compatible
    /// issues are left out, since nobody need give way on them.
    pub fn best_trade(&self, package: &Package) -> Option<Trade> {
        let contested = (0..self.issues.len()).filter(|&issue| self.issues[issue].best_for_both().is_none());
        let [firsts, seconds] = Seat::BOTH
            .map(|seat| Vec::from_iter(contested.clone().flat_map(|issue| self.changes(package, issue, seat))));
        let pairs = firsts.iter().flat_map(|first| seconds.iter().map(move |second| (first, second)));
        let gains = |first: &Change, second: &Change| [0, 1].map(|side| first.gains[side] + second.gains[side]);
        let (first, second) = pairs
            .filter(|(first, second)| first.issue != second.issue && gains(first, second).iter().all(|&gain| gain > 0))
            .max_by_key(|(first, second)| gains(first, second).map(i64::from).iter().product::<i64>())?;
        let package = package.with(first.issue, first.value).with(second.issue, second.value);
        let deal = Deal { package, payoffs: self.payoffs(&package) };
        Some(Trade { issues: [first.issue, second.issue], deal, gains: gains(first, second) })
    }

    /// Lists the changes to one issue by which a seat would gain.
    fn changes(&self, package: &Package, issue: usize, seat: Seat) -> Vec<Change> {
        let had = self.issues[issue].payoffs(package[issue]);
        let change = |(payoffs, value): (Payoffs, u16)| Change {
            issue,
            value,
            gains: [payoffs[0] - had[0], payoffs[1] - had[1]],
        };
        let all = self.issues[issue].all_payoffs().into_iter().zip(0..).map(change);
        let mut changes = Vec::from_iter(all.filter(|change| change.gains[seat.index()] > 0));
        thin(&mut changes, MOST_TRIED);
        changes
    }
}

#[derive(Clone, Copy)]
struct Change {
    issue: usize,
    value: u16,
    gains: [Points; 2],
}
