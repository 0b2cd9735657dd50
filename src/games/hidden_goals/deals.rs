//! Every possible deal, plotted, and the best one that the player missed.

use counteroffer_engine::hidden_goals::Deal;
use counteroffer_stats::plot::{DealPlot, Mark};
use leptos::prelude::*;

use super::reveal::RevealState;
use crate::games::reveal_cards::DealsCard;
use crate::widgets::{Side, Trade};
use crate::wording::{self, illustrated};

#[component]
pub fn Deals(revealed: RevealState, agreed: bool) -> impl IntoView {
    let game = revealed.game.get_value();
    let name = revealed.name();
    let me = revealed.seat.index();
    let them = revealed.seat.other().index();
    let mark = |deal: Deal, class, label| Mark { at: revealed.seat.mine_first(deal.payoffs), class, label };

    let missed = game.best_missed(revealed.seat);
    let mut marks = Vec::from_iter(agreed.then(|| mark(game.result, "result", t!("mark-deal"))));
    marks.extend(missed.map(|deal| mark(deal, "missed", t!("mark-missed"))));
    marks.push(mark(game.no_deal, "no-deal", t!("no-deal")));
    // The accepted offer is marked already, as the deal.
    for &(offer, deal) in &game.offers[..game.offers.len() - usize::from(agreed)] {
        let side = revealed.side(offer.by);
        let label = match side {
            Side::You => t!("mark-your-offer", number = offer.number),
            Side::Them => t!("mark-their-offer", number = offer.number, name = &name),
        };
        marks.push(mark(deal, side.class(), label));
    }

    let plot = DealPlot {
        deals: game.possible.iter().map(|deal| revealed.seat.mine_first(deal.payoffs)).collect(),
        frontier: game.frontier.iter().map(|&payoffs| revealed.seat.mine_first(payoffs)).collect(),
        marks,
        ..DealPlot::default()
    };

    let remark = match missed {
        Some(deal) => {
            let pictures = [
                (
                    "trade",
                    view! { <Trade wording="trade-you" from=game.no_deal.hands[me] to=deal.hands[me] /> }.into_any(),
                ),
                ("more", wording::points(deal.payoffs[me] - game.result.payoffs[me]).into_any()),
                ("name", name.into_any()),
                ("theirs", wording::points(deal.payoffs[them] - game.no_deal.payoffs[them]).into_any()),
            ];
            view! {
                <h3>{t!("missed-title")}</h3>
                <p>{illustrated("missed", pictures.into())}</p>
            }
            .into_any()
        }
        None => view! {
            <h3>{t!("nothing-missed-title")}</h3>
            <p>{t!("nothing-missed", name = name)}</p>
        }
        .into_any(),
    };
    view! {
        <DealsCard plot count=game.possible.len() as u64 partner=revealed.name()>
            <div class="missed">{remark}</div>
        </DealsCard>
    }
}
