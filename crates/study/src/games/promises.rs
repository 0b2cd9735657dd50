//! What the actions of Promises mean.

use counteroffer_engine::promises::{Account, Action, Promises, Scenario};
use counteroffer_engine::{Game, Seat};

use super::{ActionFacts, Recorded, counts, plain};

impl Recorded for Promises {
    erased_as!(Promises);

    fn facts(_: &Scenario, _: Seat, action: &Action) -> ActionFacts {
        let terms = |give, get| format!("{}|{}", counts(give), counts(get));
        let facts = match *action {
            Action::Offer { give, get, .. } => plain("offer", Some(&terms(give, get))),
            Action::Counter { give, get, .. } => plain("counter", Some(&terms(give, get))),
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

    fn promises(&self, seat: Seat) -> Option<(u32, u32)> {
        let account: Account = self.view(seat).receipts().map(|receipt| receipt.mine).collect();
        Some((account.promises, account.kept))
    }
}
