//! Hidden Goals, for outside programs.

use counteroffer_engine::Points;
use counteroffer_engine::hidden_goals::{Action, HiddenGoals, START, View};
use counteroffer_engine::trails::{Chips, Splits};
use schemars::JsonSchema;
use serde::Serialize;

use super::ForPrograms;

/// Each worth is to this seat, before any cost of offers.
#[derive(Serialize, JsonSchema)]
pub struct Aids {
    /// The seat's own chips are worth this.
    no_deal: Points,
    /// The seat could accept this offer now.
    on_table: Option<OnTable>,
    /// These are all the ways to divide the chips.
    splits: Vec<Split>,
}

#[derive(Serialize, JsonSchema)]
struct OnTable {
    /// This is the offer's number.
    offer: u16,
    worth: Points,
}

#[derive(Serialize, JsonSchema)]
struct Split {
    /// This seat would hold these chips.
    keep: Chips,
    worth: Points,
}

impl ForPrograms for HiddenGoals {
    type Aids = Aids;

    fn is_awaited(view: &View) -> bool {
        view.is_my_turn()
    }

    fn aids(view: &View) -> Aids {
        let setup = &view.setup;
        let splits = Splits::of(setup.pool());
        let scores = splits.scores(&setup.board, START, [view.goal], setup.terms.scoring());
        let worth = |chips| scores[splits.number(chips)][0];
        Aids {
            no_deal: worth(view.my_chips()),
            on_table: view.standing_offer().map(|it| OnTable { offer: it.number, worth: worth(view.my_share(&it)) }),
            splits: splits.bundles().iter().zip(&scores).map(|(&keep, &[worth])| Split { keep, worth }).collect(),
        }
    }

    fn legal_moves(view: &View) -> Option<Vec<Action>> {
        let splits = Splits::of(view.setup.pool());
        let offers = splits.bundles().iter().map(|&keep| Action::Offer { keep, message: None });
        let accept = view.standing_offer().map(|offer| Action::Accept { offer: offer.number });
        let call_out = view.claim_to_call_out().map(|_| Action::CallOut);
        Some(offers.chain(accept).chain(call_out).chain([Action::Withdraw]).collect())
    }
}
