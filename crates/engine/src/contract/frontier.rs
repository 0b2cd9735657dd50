//! Builds the Pareto frontier an issue at a time, because there can be 10^48 packages.

use super::Package;
use crate::pareto::Payoffs;

/// One issue is added by at most this many sums. Past that the frontier is thinned, and is no longer exact.
const MOST_SUMS: usize = 2_000_000;
/// A frontier is also thinned past this many points.
const MOST_POINTS: usize = 100_000;

/// An undominated way to settle the issues so far.
#[derive(Clone, Copy)]
struct Partial {
    payoffs: Payoffs,
    /// This is the place in the layer before of the one that it extends.
    from: u32,
    /// The latest issue has this value.
    value: u16,
}

pub struct Frontier {
    /// The issues were added in this order.
    order: Vec<usize>,
    /// There is one layer more than there are issues. Each runs from the first seat's worst payoff to its best.
    layers: Vec<Vec<Partial>>,
    is_exact: bool,
}

impl Frontier {
    /// `issues` has the payoffs of each value of each issue. They may be estimates.
    pub fn of(issues: &[Vec<Payoffs>]) -> Self {
        // Adding the largest issues last takes the fewest sums.
        let mut order = Vec::from_iter(0..issues.len());
        order.sort_unstable_by_key(|&issue| (issues[issue].len(), issue));
        let mut layers = Vec::with_capacity(issues.len() + 1);
        let mut layer = vec![Partial { payoffs: [0; 2], from: 0, value: 0 }];
        let mut is_exact = true;
        for &issue in &order {
            let mut values = undominated(&issues[issue]);
            is_exact &= !thin(&mut layer, (MOST_SUMS / values.len()).max(MOST_SUMS.isqrt()));
            is_exact &= !thin(&mut values, MOST_SUMS / layer.len());
            let mut next = extended(&layer, &values);
            is_exact &= !thin(&mut next, MOST_POINTS);
            layers.push(std::mem::replace(&mut layer, next));
        }
        layers.push(layer);
        Self { order, layers, is_exact }
    }

    /// Returns the distinct undominated payoffs, from the first seat's worst to its best.
    pub fn payoffs(&self) -> impl ExactSizeIterator<Item = Payoffs> + DoubleEndedIterator {
        self.layers[self.order.len()].iter().map(|partial| partial.payoffs)
    }

    /// Returns a package that has the payoffs at this place.
    pub fn package(&self, mut place: usize) -> Package {
        let mut package = Package::lowest(self.order.len());
        for (&issue, layer) in self.order.iter().zip(&self.layers[1..]).rev() {
            package[issue] = layer[place].value;
            place = layer[place].from as usize;
        }
        package
    }

    /// If it is not exact, its points are real packages that are spread along the frontier and lie on it or just under.
    pub fn is_exact(&self) -> bool {
        self.is_exact
    }
}

fn undominated(values: &[Payoffs]) -> Vec<Partial> {
    let mut all = Vec::from_iter(values.iter().zip(0..).map(|(&payoffs, value)| Partial { payoffs, from: 0, value }));
    all.sort_unstable_by_key(|partial| (partial.payoffs, partial.value));
    let mut kept = Vec::with_capacity(all.len());
    all.into_iter().for_each(|partial| push_undominated(&mut kept, partial));
    kept
}

/// Adds a point that is no less than any before it, by the first payoff and then the second.
fn push_undominated(kept: &mut Vec<Partial>, next: Partial) {
    if kept.last().is_some_and(|last| last.payoffs == next.payoffs) {
        return;
    }
    while kept.last().is_some_and(|last| last.payoffs[1] <= next.payoffs[1]) {
        kept.pop();
    }
    kept.push(next);
}

/// Returns the undominated sums of a point of the layer and one of the values.
fn extended(layer: &[Partial], values: &[Partial]) -> Vec<Partial> {
    if let [Partial { payoffs: added, value, .. }] = *values {
        let sum = |(before, from): (&Partial, u32)| Partial {
            payoffs: [before.payoffs[0] + added[0], before.payoffs[1] + added[1]],
            from,
            value,
        };
        return layer.iter().zip(0..).map(sum).collect();
    }
    let (low, high) = values.split_at(values.len() / 2);
    let (low, high) = (extended(layer, low), extended(layer, high));
    let mut merged = Vec::with_capacity(low.len() + high.len());
    let mut high = high.into_iter().peekable();
    for partial in low {
        while let Some(lesser) = high.next_if(|other| other.payoffs < partial.payoffs) {
            push_undominated(&mut merged, lesser);
        }
        push_undominated(&mut merged, partial);
    }
    high.for_each(|partial| push_undominated(&mut merged, partial));
    merged
}

/// Keeps `most` items, evenly spread and with both ends. Returns whether any were dropped.
pub(super) fn thin<T: Copy>(items: &mut Vec<T>, most: usize) -> bool {
    let is_too_long = items.len() > most;
    if is_too_long {
        let (last, gaps) = (items.len() as u64 - 1, most.max(2) as u64 - 1);
        *items = (0..=gaps).map(|place| items[(place * last / gaps) as usize]).collect();
    }
    is_too_long
}
