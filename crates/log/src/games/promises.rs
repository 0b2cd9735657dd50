//! What the actions of Promises mean.

use counteroffer_engine::promises::{Account, Action, Condition, Exchanges, Promises, Scenario};
use counteroffer_engine::{Game, Seat};

use super::{ActionFacts, DealSpace, Recorded, SeatFacts, counts, plain, trade};

/// The deals are worked out only if two hands can be shared in at most this many ways.
const MOST_SPLITS: usize = 40_000;

impl Recorded for Promises {
    erased_as!(Promises);

    fn facts(_: &Scenario, _: Seat, action: &Action) -> ActionFacts {
        let facts = match *action {
            Action::Offer { give, get, .. } => plain("offer", Some(&trade(give, get))),
            Action::Counter { give, get, .. } => plain("counter", Some(&trade(give, get))),
            Action::Accept { .. } => plain("accept", None),
            Action::Reject { .. } => plain("reject", None),
            Action::Ignore { .. } => plain("ignore", None),
            Action::Done => plain("done", None),
            Action::Accuse { liar, .. } => plain("accuse", Some(&liar.to_string())),
            Action::Mood { mood, .. } => plain("mood", Some(mood.id())),
            Action::Send { ref chips } => {
                plain("send", Some(&Vec::from_iter(chips.iter().copied().map(counts)).join("|")))
            }
            Action::Step { square } => plain("step", Some(&square.to_string())),
            Action::Pass => plain("pass", None),
        };
        ActionFacts { to: action.listener(), ..facts }
    }

    fn deal_space(scenario: &Scenario, seats: [Seat; 2]) -> Option<DealSpace> {
        Some(DealSpace::new(scenario.deals_between(seats, MOST_SPLITS)?, false))
    }

    fn seat_facts(&self) -> Vec<SeatFacts> {
        let facts = |(seat, condition): (u8, Condition)| {
            let view = self.borrow_view(Seat(seat));
            let account: Account = view.receipts().map(|receipt| receipt.mine).collect();
            let theirs: Account = view.receipts().map(|receipt| receipt.theirs).collect();
            let mut exchanges = [Exchanges::default(); 4];
            view.partners().for_each(|partner| exchanges[partner.index()] = view.exchanges_with(partner));
            SeatFacts {
                dependency: Some(condition.id()),
                presentation: None,
                promises: Some((account.promises, account.kept)),
                promised_to: Some((theirs.promises, theirs.kept)),
                reached_goal: Some(view.piece().square == view.setup.goal),
                exchanges: Some(exchanges),
                benefits: view.benefits(self.scenario()),
            }
        };
        (0..).zip(self.scenario().conditions()).map(facts).collect()
    }
}
