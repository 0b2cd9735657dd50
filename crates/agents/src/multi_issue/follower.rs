//! Takes part in a draft that the partner runs.

use counteroffer_engine::multi_issue::{Action, Division};

use super::agenda::Agenda;
use super::situation::Situation;
use super::voice::true_answer;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Follower {
    pub is_drafting: bool,
}

impl Follower {
    /// Returns whether the action belonged to the draft, and so needs no other reply.
    pub fn hear(&mut self, action: &Action, situation: &Situation, agenda: &mut Agenda) -> bool {
        match action {
            Action::Remark { remark } if remark.invites_a_draft() => {
                self.is_drafting = true;
                agenda.clear();
                pick(&situation.nothing(), situation, agenda);
            }
            _ if !self.is_drafting => {}
            Action::Offer { shares } if situation.brief.is_full(shares) => self.is_drafting = false,
            Action::Offer { shares } => pick(shares, situation, agenda),
            Action::Ask(question) => agenda.push(Action::Tell(true_answer(question, &situation.brief.values()))),
            _ => {}
        }
        self.is_drafting
    }

    /// The partner has stopped running its draft.
    pub fn give_up(&mut self) {
        self.is_drafting = false;
    }
}

/// The last issue is assigned without asking.
fn pick(so_far: &Division, situation: &Situation, agenda: &mut Agenda) {
    let free = situation.brief.untouched(so_far);
    if let Some(issue) = situation.ranking().into_iter().find(|issue| free.len() > 1 && free.contains(issue)) {
        agenda.offer(situation.brief.with_whole(so_far, issue, situation.me));
    }
}
