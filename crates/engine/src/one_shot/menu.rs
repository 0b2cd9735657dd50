//! Every offer that could be made, and the two that game theory picks (section 4.3).

use std::cmp::Reverse;

use rand::seq::SliceRandom;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Scenario;
use crate::pareto::Payoffs;
use crate::trails::{Chips, Splits};
use crate::{Points, Seat, Seed, Stream};

/// A trade is stated as the proposer sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
pub struct Trade {
    pub give: Chips,
    pub get: Chips,
}

impl Trade {
    pub const NONE: Self = Self { give: Chips::NONE, get: Chips::NONE };
}

/// The lists are the proposer's, then the responder's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    pub trade: Trade,
    pub payoffs: Payoffs,
    /// A benefit is a payoff less that of no deal.
    pub benefits: Payoffs,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Menu {
    pub no_deal: Offer,
    /// The offers are in the order that breaks ties: better for the responder, better for the proposer, fewer chips
    /// moved.
    pub offers: Vec<Offer>,
    shuffle: Seed,
}

impl Offer {
    pub fn new(trade: Trade, payoffs: Payoffs, no_deal: Payoffs) -> Self {
        Self { trade, payoffs, benefits: [payoffs[0] - no_deal[0], payoffs[1] - no_deal[1]] }
    }

    /// Returns what [`Menu::equilibrium`] maximizes.
    pub fn equilibrium_merit(&self) -> Option<f64> {
        let [mine, theirs] = self.benefits;
        (theirs > 0).then_some(mine.into())
    }

    /// Returns what [`Menu::bargain`] maximizes.
    pub fn bargaining_merit(&self) -> Option<f64> {
        let [mine, theirs] = self.benefits;
        (mine > 0 && theirs > 0).then(|| f64::from(mine) * f64::from(theirs))
    }
}

impl Scenario {
    pub fn offer(&self, trade: Trade) -> Offer {
        Offer::new(trade, self.payoffs(trade), self.no_deal())
    }

    pub fn menu(&self) -> Menu {
        let splits = Splits::of(self.pool());
        let no_deal = self.offer(Trade::NONE);
        let [proposers, responders] = Seat::BOTH
            .map(|seat| splits.scores(&self.board, self.starts[seat.index()], [self.goal], self.terms.scoring()));
        let offer = |(split, &keep): (usize, &Chips)| {
            let payoffs = [proposers[split], responders[splits.rest(split)]]
                .map(|[score]| score + Points::from(self.terms.miss_points));
            Offer::new(self.trade_to(keep), payoffs, no_deal.payoffs)
        };
        let mut offers =
            Vec::from_iter(splits.bundles().iter().enumerate().map(offer).filter(|offer| offer.trade != Trade::NONE));
        offers.sort_by_key(|&Offer { trade, payoffs, .. }| {
            (Reverse([payoffs[1], payoffs[0]]), (trade.give + trade.get).total(), trade)
        });
        Menu { no_deal, offers, shuffle: self.shuffle }
    }
}

impl Menu {
    /// Returns the first offer with the highest value, among those that have one.
    pub fn best_by(&self, value: impl Fn(&Offer) -> Option<f64>) -> Option<Offer> {
        let valued = self.offers.iter().filter_map(|offer| Some((value(offer)?, *offer)));
        valued.min_by(|a, b| b.0.total_cmp(&a.0)).map(|(_, offer)| offer)
    }

    /// Returns the proposer's best among the offers that the responder gains by. As in the paper, the proposer may
    /// lose by it.
    pub fn equilibrium(&self) -> Option<Offer> {
        self.best_by(Offer::equilibrium_merit)
    }

    /// Returns the highest product of benefits, if both can gain.
    pub fn bargain(&self) -> Option<Offer> {
        self.best_by(Offer::bargaining_merit)
    }

    /// Returns the cells of the `table` presentation, in the scenario's own random order: one offer for each different
    /// pair of payoffs, with no deal for its own pair.
    pub fn cells(&self) -> Vec<Offer> {
        let mut cells = Vec::from_iter(self.offers.iter().copied().filter(|offer| offer.benefits != [0, 0]));
        cells.dedup_by_key(|offer| offer.payoffs);
        cells.push(self.no_deal);
        cells.shuffle(&mut self.shuffle.rng(Stream::Deal { game: 0 }));
        cells
    }
}
