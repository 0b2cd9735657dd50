//! What an agent has yet to say and do. Events fill it, and the agent's own actions empty it as
//! they come back, so it too is a function of the events.

use counteroffer_engine::multi_issue::{Action, Division, Favor, Offer, Remark};
use counteroffer_engine::talk::Mood;

use super::situation::Situation;

#[derive(Clone, Debug, Default)]
pub(super) struct Agenda(Vec<Action>);

impl Agenda {
    pub fn actions(&self) -> &[Action] {
        &self.0
    }

    /// Saying a thing twice in a row of replies adds nothing.
    pub fn push(&mut self, action: Action) {
        if !self.0.contains(&action) {
            self.0.push(action);
        }
    }

    pub fn say(&mut self, remark: Remark) {
        self.push(Action::Remark { remark });
    }

    pub fn show(&mut self, mood: Mood) {
        self.push(Action::Mood { mood });
    }

    pub fn favor(&mut self, favor: Favor) {
        self.push(Action::Favor { favor });
    }

    pub fn offer(&mut self, shares: Division) {
        self.push(Action::Offer { shares });
    }

    /// Accepts the partner's offer, and signs it if it is full.
    pub fn agree(&mut self, offer: &Offer, situation: &Situation) {
        if offer.by == situation.them && !offer.accepted {
            self.push(Action::Accept { offer: offer.number });
        }
        if situation.brief.is_full(&offer.shares) && !offer.signed[situation.me.index()] {
            self.push(Action::Sign { offer: offer.number });
        }
    }

    pub fn has_an_offer(&self) -> bool {
        self.0.iter().any(|action| matches!(action, Action::Offer { .. }))
    }

    /// The standing offer has changed, or is about to, so what was planned about it does not apply.
    pub fn drop_moves(&mut self) {
        self.0.retain(|action| match action {
            Action::Offer { .. }
            | Action::Accept { .. }
            | Action::Reject { .. }
            | Action::Sign { .. }
            | Action::Preparing => false,
            Action::Remark { remark } => {
                !matches!(remark, Remark::TryThis | Remark::CurtTryThis | Remark::CostsTooMuch)
            }
            _ => true,
        });
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// This action has been taken. Any before it were asides that the rules refused.
    pub fn done(&mut self, action: &Action) {
        if let Some(place) = self.0.iter().position(|planned| planned == action) {
            self.0.drain(..=place);
        }
    }
}
