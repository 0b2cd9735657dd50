//! What a result code says of a game of Contract, beyond its scores.

use counteroffer_engine::contract::preparation::{LIMIT, TARGET, THEIR_TOP_ISSUE};
use counteroffer_engine::contract::{Action, Contract, Package};
use counteroffer_engine::{Ending, Points};
use counteroffer_log::{Entry, Record};

/// A number question with this id, after a game, asks for the price beyond which the other side would not have gone.
pub const THEIR_LIMIT: &str = "their-limit";

/// A price is given by its place among the values of a case's only issue.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ContractResult {
    /// This is what the student's first offer was worth to them.
    pub first_offer: Option<Points>,
    pub first_price: Option<u16>,
    pub price: Option<u16>,
    /// The deal has the best value for both on these issues. The first issue is the lowest bit.
    pub found: u16,
    /// The target and the limit are in the student's points.
    pub target: Option<Points>,
    pub limit: Option<Points>,
    pub their_top_issue: Option<u8>,
    /// This is the student's answer to [`THEIR_LIMIT`], in the unit of the price.
    pub their_limit: Option<i32>,
}

impl ContractResult {
    /// The record must have been replayed, which checks its packages.
    pub(super) fn of(record: &Record<Contract>, their_limit: Option<i32>) -> Option<Self> {
        let (seat, scenario) = (record.person()?, &record.scenario);
        let offered = |entry: &Entry<Action>| match entry.action {
            Action::Offer { package } => Some(package),
            _ => None,
        };
        let first_offer = record.actions.iter().filter(|entry| entry.seat == seat).find_map(offered);
        let is_deal = record.outcome.as_ref()?.ending == Ending::Agreement;
        let deal = record.actions.iter().rev().find_map(offered).filter(|_| is_deal);
        let is_price_only = scenario.sheet(seat).is_price_only();
        let price = |package: Option<Package>| package.filter(|_| is_price_only).map(|package| package[0]);
        let compatible = scenario.compatible_issues().into_iter();
        let found = compatible.filter(|issue| deal.is_some_and(|deal| issue.is_found(scenario, &deal)));
        let prepared = |key: &str| record.answers.get(key)?.parse::<Points>().ok();
        Some(Self {
            first_offer: first_offer.map(|package| scenario.payoffs(&package)[seat.index()]),
            first_price: price(first_offer),
            price: price(deal),
            found: found.map(|compatible| 1 << compatible.issue).sum(),
            target: prepared(TARGET),
            limit: prepared(LIMIT),
            their_top_issue: prepared(THEIR_TOP_ISSUE).and_then(|issue| issue.try_into().ok()),
            their_limit,
        })
    }

    pub fn has_found(&self, issue: usize) -> bool {
        self.found >> issue & 1 == 1
    }

    /// Lists the fields in the order in which a code has them.
    pub(super) fn to_numbers(self) -> [Option<i32>; 8] {
        [
            self.first_offer,
            self.first_price.map(i32::from),
            self.price.map(i32::from),
            (self.found > 0).then_some(self.found.into()),
            self.target,
            self.limit,
            self.their_top_issue.map(i32::from),
            self.their_limit,
        ]
    }

    pub(super) fn from_numbers(numbers: [Option<i32>; 8]) -> Option<Self> {
        let [first_offer, first_price, price, found, target, limit, their_top_issue, their_limit] = numbers;
        Some(Self {
            first_offer,
            first_price: first_price.map(u16::try_from).transpose().ok()?,
            price: price.map(u16::try_from).transpose().ok()?,
            found: found.unwrap_or(0).try_into().ok()?,
            target,
            limit,
            their_top_issue: their_top_issue.map(u8::try_from).transpose().ok()?,
            their_limit,
        })
    }
}
