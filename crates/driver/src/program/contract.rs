//! Contract, for outside programs.

use counteroffer_engine::Points;
use counteroffer_engine::contract::{Action, Contract, Package, SheetIssue, View};
use schemars::JsonSchema;
use serde::Serialize;

use super::{ForPrograms, combinations};

#[derive(Serialize, JsonSchema)]
pub struct Aids {
    /// The seat gets this much with no deal.
    no_deal: Points,
    /// The seat could accept this offer now.
    on_table: Option<OnTable>,
    /// It is false out of turn, and after the final offer.
    may_offer: bool,
    /// Rounds are counted from 1.
    round: u16,
    /// These are the seat's points for each value of each issue. A package is worth their sum.
    points: Vec<Vec<Points>>,
}

#[derive(Serialize, JsonSchema)]
struct OnTable {
    /// This is the offer's number.
    offer: u16,
    /// The package is worth this much to this seat.
    worth: Points,
}

impl ForPrograms for Contract {
    type Aids = Aids;

    fn is_awaited(view: &View) -> bool {
        view.is_my_turn()
    }

    fn aids(view: &View) -> Aids {
        let sheet = &view.sheet;
        Aids {
            no_deal: sheet.no_deal,
            on_table: view.acceptable().map(|it| OnTable { offer: it.number, worth: sheet.worth(&it.package) }),
            may_offer: view.may_offer(),
            round: view.round(),
            points: sheet.issues.iter().map(SheetIssue::all_points).collect(),
        }
    }

    fn legal_moves(view: &View) -> Option<Vec<Action>> {
        let values = Vec::from_iter(view.sheet.issues.iter().map(|issue| Vec::from_iter(0..issue.values.count())));
        let packages = if view.may_offer() { combinations(&values)? } else { Vec::new() };
        let offers = packages.into_iter().map(|values| Action::Offer { package: Package::from_iter(values) });
        let accept = view.acceptable().map(|offer| Action::Accept { offer: offer.number });
        Some(offers.chain(accept).chain([Action::Withdraw]).collect())
    }
}
