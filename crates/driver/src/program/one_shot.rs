//! One Shot, for outside programs.

use counteroffer_engine::one_shot::{Action, Offer, OneShot, Trade, View};
use counteroffer_engine::pareto::Payoffs;
use counteroffer_engine::trails::{Chips, Splits};
use schemars::JsonSchema;
use serde::Serialize;

use super::ForPrograms;

#[derive(Serialize, JsonSchema)]
pub struct Aids {
    /// These are the scores without a trade, by seat.
    no_deal: Payoffs,
    /// The proposer has made this offer.
    on_table: Option<ScoredTrade>,
    /// These are all the offers that the proposer could make.
    offers: Vec<ScoredTrade>,
}

/// A trade is stated as the proposer sees it.
#[derive(Serialize, JsonSchema)]
struct ScoredTrade {
    give: Chips,
    get: Chips,
    /// These are the scores after the trade, by seat.
    payoffs: Payoffs,
}

impl From<Offer> for ScoredTrade {
    fn from(Offer { trade: Trade { give, get }, payoffs, .. }: Offer) -> Self {
        Self { give, get, payoffs }
    }
}

impl ForPrograms for OneShot {
    type Aids = Aids;

    fn is_awaited(view: &View) -> bool {
        view.is_my_turn()
    }

    fn aids(view: &View) -> Aids {
        let menu = view.scenario.menu();
        Aids {
            no_deal: menu.no_deal.payoffs,
            on_table: view.offer.map(|trade| view.scenario.offer(trade).into()),
            offers: menu.offers.into_iter().map(Into::into).collect(),
        }
    }

    fn legal_moves(view: &View) -> Option<Vec<Action>> {
        if view.offer.is_some() {
            return Some(vec![Action::Accept, Action::Reject]);
        }
        let splits = Splits::of(view.scenario.pool());
        let trades = splits.bundles().iter().map(|&keep| view.scenario.trade_to(keep));
        Some(trades.filter(|&trade| trade != Trade::NONE).map(Action::from).chain([Action::Withdraw]).collect())
    }
}
