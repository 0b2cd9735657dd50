//! What the partner has asked for and not yet had, and the replies to it.

use super::{Action, Brief, Division, Favor, Preference, Remark, View};

#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    /// Claim one more whole issue, in a draft that has got this far.
    Pick(Division),
    Question(Preference),
    Batna,
    Favor {
        is_owed: bool,
    },
}

impl Request {
    /// The actions that answer it, and add nothing else.
    pub fn replies(&self, brief: &Brief) -> Vec<Action> {
        match self {
            Self::Pick(claimed) => {
                let pick = |issue| Action::Offer { shares: brief.with_whole(claimed, issue, brief.seat) };
                brief.untouched(claimed).into_iter().map(pick).collect()
            }
            Self::Question(question) => question.answers(brief.goods.len()).into_iter().map(Action::Tell).collect(),
            Self::Batna => {
                vec![
                    Action::TellBatna { points: brief.batna.unsigned_abs() },
                    Action::Remark { remark: Remark::Withhold },
                ]
            }
            Self::Favor { is_owed } => {
                let yes = if *is_owed { Favor::Return } else { Favor::Grant };
                [yes, Favor::Refuse].map(|favor| Action::Favor { favor }).into()
            }
        }
    }
}

impl Action {
    /// Whether it says something new in words.
    pub fn is_spoken(&self) -> bool {
        !matches!(
            self,
            Self::Offer { .. } | Self::Mood { .. } | Self::Preparing | Self::Remark { remark: Remark::OverToYou }
        )
    }
}

impl View {
    pub fn open_request(&self) -> Option<Request> {
        let me = self.brief.seat;
        // This holds the draft so far, while there is one.
        let mut claimed: Option<Division> = None;
        let mut request = None;
        for (by, action) in self.actions() {
            request = match (by == me, action, request) {
                (true, Action::Offer { .. }, Some(Request::Pick(_)))
                | (true, Action::Tell(_), Some(Request::Question(_)))
                | (true, Action::TellBatna { .. }, Some(Request::Batna))
                | (true, Action::Favor { .. }, Some(Request::Favor { .. }))
                | (true, Action::Remark { remark: Remark::Withhold }, Some(Request::Question(_) | Request::Batna)) => {
                    None
                }
                (true, _, request) => request,
                (false, Action::Ask(question), _) => Some(Request::Question(question.clone())),
                (false, Action::AskBatna, _) => Some(Request::Batna),
                (false, Action::Favor { favor: Favor::Ask }, _) => Some(Request::Favor { is_owed: false }),
                (false, Action::Remark { remark: Remark::CallInFavor }, _) => Some(Request::Favor { is_owed: true }),
                (false, Action::Remark { remark }, _) if remark.invites_a_draft() => {
                    Some(Request::Pick(claimed.insert(Division::undecided(self.brief.goods.len())).clone()))
                }
                (
                    false,
                    Action::Remark { remark: Remark::OneAtATime | Remark::TakeItWhole | Remark::AlreadyTaken },
                    _,
                ) => claimed.clone().map(Request::Pick),
                (false, Action::Remark { remark: Remark::FullDeal }, _) => {
                    claimed = None;
                    None
                }
                (false, Action::Offer { shares }, _) if claimed.is_some() => {
                    claimed = Some(shares.clone());
                    claimed.clone().filter(|claimed| self.brief.untouched(claimed).len() > 1).map(Request::Pick)
                }
                // A request lapses when the partner says something else.
                (false, action, request) => {
                    request.filter(|request| matches!(request, Request::Pick(_)) || !action.is_spoken())
                }
            };
        }
        request
    }
}
