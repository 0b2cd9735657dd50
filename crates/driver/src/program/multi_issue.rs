//! Multi-Issue, for outside programs.

use counteroffer_engine::Points;
use counteroffer_engine::multi_issue::{Action, Division, MultiIssue, Offer, View};
use schemars::JsonSchema;
use serde::Serialize;

use super::{ForPrograms, combinations};

#[derive(Serialize, JsonSchema)]
pub struct Aids {
    /// The seat gets this much with no deal.
    no_deal: Points,
    /// This is the standing offer, by either seat.
    on_table: Option<OnTable>,
}

#[derive(Serialize, JsonSchema)]
struct OnTable {
    /// This is the offer's number.
    offer: u16,
    /// This seat's share is worth this much to it.
    worth: Points,
    /// The offer gives out every unit, and this seat has not signed it.
    may_sign: bool,
}

impl ForPrograms for MultiIssue {
    type Aids = Aids;

    fn is_awaited(view: &View) -> bool {
        !view.is_over()
    }

    fn aids(view: &View) -> Aids {
        let listed = |offer: &Offer| OnTable {
            offer: offer.number,
            worth: view.brief.worth(&offer.shares),
            may_sign: view.signable().is_some(),
        };
        Aids { no_deal: view.brief.batna, on_table: view.table.as_ref().map(listed) }
    }

    /// Of the offers, it lists only those that give out every unit.
    fn legal_moves(view: &View) -> Option<Vec<Action>> {
        let splits = |units: u8| Vec::from_iter((0..=units).map(|first| [first, units - first]));
        let divisions = combinations(&Vec::from_iter(view.brief.goods.iter().map(|good| splits(good.units))))?;
        let partners = view.table.as_ref().filter(|offer| offer.by != view.brief.seat);
        let answers = [
            partners.filter(|offer| !offer.accepted).map(|offer| Action::Accept { offer: offer.number }),
            partners.map(|offer| Action::Reject { offer: offer.number }),
            view.signable().map(|offer| Action::Sign { offer: offer.number }),
            Some(Action::Withdraw),
        ];
        let offers = divisions.into_iter().map(|shares| Action::Offer { shares: Division(shares) });
        Some(offers.chain(answers.into_iter().flatten()).collect())
    }
}
