//! The deals that a scenario allows.

use counteroffer_engine::pareto::{self, Payoffs};
use serde::{Deserialize, Serialize};

/// What two seats could get, before any cost of offers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DealSpace {
    /// In a large game these are only a sample.
    pub deals: Vec<Payoffs>,
    /// The frontier runs from the first seat's worst deal to its best.
    pub frontier: Vec<Payoffs>,
    /// The game can end in no other way than in one of `deals`.
    pub is_exhaustive: bool,
}

impl DealSpace {
    pub(super) fn new(mut deals: Vec<Payoffs>, is_exhaustive: bool) -> Self {
        deals.sort_unstable();
        deals.dedup();
        Self { frontier: pareto::frontier(deals.iter().copied()), deals, is_exhaustive }
    }

    pub fn allows(&self, payoffs: Payoffs) -> bool {
        match self.is_exhaustive {
            true => self.deals.contains(&payoffs),
            false => self.frontier.iter().any(|&best| best == payoffs || pareto::dominates(best, payoffs)),
        }
    }
}
