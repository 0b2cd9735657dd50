//! Goes down a seat's own ranking of packages, one at a time and without listing them all.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use counteroffer_engine::Points;
use counteroffer_engine::contract::Package;

use super::situation::{Rated, Situation};

/// Each entry is a cost, and for each issue a place among its choices. A package comes from the one that has its last
/// changed issue one place higher, so none is reached twice.
pub(super) struct Ranking(BinaryHeap<Reverse<(Points, Package)>>);

impl Ranking {
    pub fn new(situation: &Situation) -> Self {
        Self([Reverse((0, Package::lowest(situation.choices.len())))].into())
    }

    /// Returns the best package that it has not yet given, or `None` once only those below no deal are left.
    pub fn next(&mut self, situation: &Situation) -> Option<Rated> {
        let Reverse((cost, places)) = self.0.pop()?;
        let last_changed = places.iter().rposition(|&place| place > 0).unwrap_or(0);
        for (issue, choices) in situation.choices.iter().enumerate().skip(last_changed) {
            if let [this, next, ..] = choices[usize::from(places[issue])..] {
                self.0.push(Reverse((cost + next.cost - this.cost, places.with(issue, places[issue] + 1))));
            }
        }
        let values = situation.choices.iter().zip(places.iter()).map(|(all, &place)| all[usize::from(place)].value);
        let worth = situation.maximum - cost;
        (worth >= situation.sheet().no_deal).then(|| Rated { package: values.collect(), worth })
    }
}
