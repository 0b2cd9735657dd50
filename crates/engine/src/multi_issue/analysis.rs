//! The space of full divisions: its frontier, its Nash point, and what a deal left on the table.
//!
//! The largest table has 21^8 divisions, so the frontier is built an issue at a time.

use super::{Division, Scenario};
use crate::pareto::Payoffs;
use crate::{Points, Seat};

/// A full division with what it is worth.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal {
    pub shares: Division,
    pub payoffs: Payoffs,
}

/// An undominated way to divide the issues so far.
#[derive(Clone, Copy)]
struct Partial {
    payoffs: Payoffs,
    /// This is the place in the layer before of the partial division that it extends.
    from: u32,
    /// The first seat has this many units of the latest issue.
    units: u8,
}

pub struct Analysis<'a> {
    scenario: &'a Scenario,
    /// There is one layer more than there are issues. Each runs from the first seat's worst payoff to its best.
    layers: Vec<Vec<Partial>>,
}

impl<'a> Analysis<'a> {
    pub fn of(scenario: &'a Scenario) -> Self {
        let mut layers = vec![vec![Partial { payoffs: [0; 2], from: 0, units: 0 }]];
        for issue in &scenario.issues {
            let before = &layers[layers.len() - 1];
            let [first, second] = issue.values.map(Points::from);
            let highest = before[before.len() - 1].payoffs[0] + first * Points::from(issue.units);
            // For each payoff of the first seat, this holds the best that the second can have with it.
            let mut best = vec![Partial { payoffs: [0, -1], from: 0, units: 0 }; highest as usize + 1];
            for units in 0..=issue.units {
                let added = [first * Points::from(units), second * Points::from(issue.units - units)];
                for (from, partial) in before.iter().enumerate() {
                    let payoffs = [partial.payoffs[0] + added[0], partial.payoffs[1] + added[1]];
                    let known = &mut best[payoffs[0] as usize];
                    if payoffs[1] > known.payoffs[1] {
                        *known = Partial { payoffs, from: from as u32, units };
                    }
                }
            }
            best.reverse();
            let mut to_beat = -1;
            best.retain(|partial| {
                let is_undominated = partial.payoffs[1] > to_beat;
                to_beat = to_beat.max(partial.payoffs[1]);
                is_undominated
            });
            best.reverse();
            layers.push(best);
        }
        Self { scenario, layers }
    }

    /// Returns the distinct undominated payoffs, from the first seat's worst to its best.
    pub fn frontier(&self) -> impl ExactSizeIterator<Item = Payoffs> {
        self.layers[self.layers.len() - 1].iter().map(|partial| partial.payoffs)
    }

    /// Returns the point of the frontier with the highest merit, among those that have one.
    fn best_by(&self, merit: impl Fn([i64; 2]) -> Option<i64>) -> Option<Deal> {
        let rated =
            self.frontier().enumerate().filter_map(|(place, payoffs)| Some((merit(payoffs.map(i64::from))?, place)));
        let (_, mut place) = rated.max()?;
        let mut shares = Division::undecided(self.scenario.issues.len());
        for (issue, layer) in self.layers[1..].iter().enumerate().rev() {
            let Partial { from, units, .. } = layer[place];
            shares.0[issue] = [units, self.scenario.issues[issue].units - units];
            place = from as usize;
        }
        Some(self.deal(shares))
    }

    fn deal(&self, shares: Division) -> Deal {
        Deal { payoffs: self.scenario.payoffs(&shares), shares }
    }

    /// Returns the deal with the highest product of gains over no deal, or `None` if every deal leaves someone worse
    /// off.
    pub fn nash(&self) -> Option<Deal> {
        let [first, second] = self.scenario.no_deal().map(i64::from);
        self.best_by(|[a, b]| (a >= first && b >= second).then(|| (a - first) * (b - second)))
    }

    /// Returns the most joint points among deals that raise both of these payoffs.
    pub fn better_for_both(&self, than: Payoffs) -> Option<Deal> {
        self.best_by(|[a, b]| (a > than[0].into() && b > than[1].into()).then_some(a + b))
    }

    /// Returns the deal with the most joint points, in which every issue goes to the seat that values it more. An issue
    /// that both value alike stays as it is in `near`, or is halved.
    pub fn most_joint(&self, near: Option<&Division>) -> Deal {
        let share = |(place, issue): (usize, &super::Issue)| {
            let first = match issue.values[0].cmp(&issue.values[1]) {
                std::cmp::Ordering::Greater => issue.units,
                std::cmp::Ordering::Less => 0,
                std::cmp::Ordering::Equal => near.map_or(issue.units / 2, |near| near.share(place, Seat::FIRST)),
            };
            [first, issue.units - first]
        };
        self.deal(Division(self.scenario.issues.iter().enumerate().map(share).collect()))
    }

    pub fn division_count(&self) -> u64 {
        self.scenario.issues.iter().map(|issue| u64::from(issue.units) + 1).product()
    }

    /// Returns the payoffs of every full division, or of `most` of them spread through the whole space.
    pub fn sample(&self, most: u64) -> impl Iterator<Item = Payoffs> {
        // The step is a prime above every count, so that stepping by it visits no division twice.
        const STRIDE: u128 = 2_305_843_009_213_693_951;
        let count = self.division_count();
        (0..count.min(most)).map(move |step| {
            let mut rest = (u128::from(step) * STRIDE % u128::from(count)) as u64;
            let shares = self.scenario.issues.iter().map(|issue| {
                let radix = u64::from(issue.units) + 1;
                let first = (rest % radix) as u8;
                rest /= radix;
                [first, issue.units - first]
            });
            self.scenario.payoffs(&Division(shares.collect()))
        })
    }
}
