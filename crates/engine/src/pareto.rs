//! Pareto analysis for two players, on payoffs alone, so that every game can share it.

use crate::Points;

/// What a deal is worth to each seat.
pub type Payoffs = [Points; 2];

/// Returns whether `better` gives someone more than `worse`, and nobody less.
pub fn dominates(better: Payoffs, worse: Payoffs) -> bool {
    better != worse && better[0] >= worse[0] && better[1] >= worse[1]
}

/// Returns the distinct payoffs that nothing dominates, from the first seat's worst to its best.
pub fn frontier(deals: impl IntoIterator<Item = Payoffs>) -> Vec<Payoffs> {
    let mut deals: Vec<Payoffs> = deals.into_iter().collect();
    deals.sort_unstable();
    let mut frontier: Vec<Payoffs> = Vec::new();
    for deal in deals.into_iter().rev() {
        if frontier.last().is_none_or(|last| deal[1] > last[1]) {
            frontier.push(deal);
        }
    }
    frontier.reverse();
    frontier
}
