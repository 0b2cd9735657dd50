//! A baseline that makes random offers and random claims, and takes nothing below its no-deal score.

use counteroffer_engine::contract::{Action, Contract, Event, Package, Sheet, Statement, View};
use counteroffer_engine::{Millis, Notice, Rng};
use rand::RngExt;

use super::Declaration;
use crate::{Agent, Decision, Profile};

pub const AGENTS: &[Declaration] = &[Declaration {
    profile: Profile::random("Makes random offers and claims, but takes nothing below its no-deal score."),
    build: |_, _| Box::new(RandomAgent),
}];

const ACCEPT_CHANCE: f64 = 0.25;
const CLAIM_CHANCE: f64 = 0.2;
/// After this many draws that are worse than no deal, it offers its best package.
const DRAWS: usize = 50;

struct RandomAgent;

/// An offer binds if it is accepted, so it too must be no worse than no deal.
fn any_offer(sheet: &Sheet, rng: &mut Rng) -> Option<Package> {
    let draw = |_| Package::from_iter(sheet.issues.iter().map(|issue| rng.random_range(0..issue.values.count())));
    (0..DRAWS).map(draw).chain([sheet.best_package()]).find(|package| sheet.worth(package) >= sheet.no_deal)
}

impl Agent<Contract> for RandomAgent {
    fn observe(&mut self, _: &Notice<Event>) {}

    fn decide(&self, _: Millis, view: &View, rng: &mut Rng) -> Decision<Action> {
        let sheet = &view.sheet;
        if !view.is_my_turn() {
            return Decision::of([]);
        }
        let worthwhile = view.acceptable().filter(|offer| sheet.worth(&offer.package) >= sheet.no_deal);
        if let Some(offer) = worthwhile.filter(|_| !view.may_offer() || rng.random_bool(ACCEPT_CHANCE)) {
            return Decision::of([Action::Accept { offer: offer.number }]);
        }
        let Some(package) = any_offer(sheet, rng).filter(|_| view.may_offer()) else {
            return Decision::of([Action::Withdraw]);
        };
        let claim = Action::Tell(Statement::MostImportant { issue: rng.random_range(0..sheet.issues.len() as u8) });
        Decision::of(rng.random_bool(CLAIM_CHANCE).then_some(claim).into_iter().chain([Action::Offer { package }]))
    }
}
