//! A coach that opens with its best package, and then moves one issue half way to the partner's offer in each round.

use counteroffer_engine::contract::{Action, Contract, Event, Package, View};
use counteroffer_engine::{Millis, Notice, Rng};

use crate::{Agent, Decision, Reason, Reasoning};

pub(super) struct Coach;

/// Returns the cheapest concession that still beats both no deal and the partner's offer.
fn next_offer(view: &View) -> Option<Package> {
    let sheet = &view.sheet;
    let theirs = view.acceptable().map(|offer| offer.package);
    let sure = theirs.map_or(sheet.no_deal, |package| sheet.worth(&package).max(sheet.no_deal));
    let candidates = match view.last_offer_by(sheet.seat).zip(theirs) {
        Some((own, theirs)) => {
            let conceded = |issue: usize| match sheet.issues[issue].values.scale() {
                Some(_) => own.with(issue, own[issue].midpoint(theirs[issue])),
                None => own.with(issue, theirs[issue]),
            };
            (0..own.len()).map(conceded).filter(|package| *package != own).collect()
        }
        None => vec![sheet.best_package()],
    };
    candidates.into_iter().filter(|package| sheet.worth(package) > sure).max_by_key(|package| sheet.worth(package))
}

impl Agent<Contract> for Coach {
    fn observe(&mut self, _: &Notice<Event>) {}

    fn decide(&self, _: Millis, view: &View, _: &mut Rng) -> Decision<Action> {
        let worthwhile = view.acceptable().filter(|offer| view.sheet.worth(&offer.package) >= view.sheet.no_deal);
        Decision::of(view.is_my_turn().then(|| match (next_offer(view).filter(|_| view.may_offer()), worthwhile) {
            (Some(package), _) => Action::Offer { package },
            (None, Some(offer)) => Action::Accept { offer: offer.number },
            (None, None) => Action::Withdraw,
        }))
    }

    fn justify(&self, view: &View, chosen: &Action) -> Option<Reasoning<Action>> {
        let sure = ("sure", view.sheet.no_deal.into());
        let reason = match chosen {
            Action::Accept { .. } => {
                Reason::new("why-agree", &[("worth", view.sheet.worth(&view.table?.package).into()), sure])
            }
            Action::Withdraw => Reason::new("hint-walk-away", &[sure]),
            _ => Reason::new("hint-concede", &[]),
        };
        Some(reason.alone())
    }
}
