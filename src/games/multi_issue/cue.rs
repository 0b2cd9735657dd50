//! The partner's latest words, with one-click replies to whatever it has asked for.

use counteroffer_engine::multi_issue::{Action, Division, Favor, Preference, Relation, Remark, View};
use leptos::prelude::*;

use super::desk::Desk;
use super::words::{good_name, sentence};
use crate::widgets::Button;

#[derive(Clone, Debug, PartialEq)]
enum Cue {
    /// Claim one more whole issue.
    Pick(Division),
    Question(Preference),
    Batna,
    Favor {
        is_owed: bool,
    },
}

/// Something new that was said aloud.
fn is_words(action: &Action) -> bool {
    !matches!(
        action,
        Action::Offer { .. } | Action::Mood { .. } | Action::Preparing | Action::Remark { remark: Remark::OverToYou }
    )
}

/// The partner's request that is still open.
fn open_cue(view: &View) -> Option<Cue> {
    let me = view.brief.seat;
    // The draft so far, while there is one.
    let mut claimed: Option<Division> = None;
    let mut cue = None;
    for (by, action) in view.actions() {
        cue = match (by == me, action, cue) {
            (true, Action::Offer { .. }, Some(Cue::Pick(_)))
            | (true, Action::Tell(_), Some(Cue::Question(_)))
            | (true, Action::TellBatna { .. }, Some(Cue::Batna))
            | (true, Action::Favor { .. }, Some(Cue::Favor { .. }))
            | (true, Action::Remark { remark: Remark::Withhold }, Some(Cue::Question(_) | Cue::Batna)) => None,
            (true, _, cue) => cue,
            (false, Action::Ask(question), _) => Some(Cue::Question(question.clone())),
            (false, Action::AskBatna, _) => Some(Cue::Batna),
            (false, Action::Favor { favor: Favor::Ask }, _) => Some(Cue::Favor { is_owed: false }),
            (false, Action::Remark { remark: Remark::CallInFavor }, _) => Some(Cue::Favor { is_owed: true }),
            (false, Action::Remark { remark }, _) if remark.invites_a_draft() => {
                Some(Cue::Pick(claimed.insert(Division::undecided(view.brief.goods.len())).clone()))
            }
            (false, Action::Remark { remark: Remark::OneAtATime | Remark::TakeItWhole | Remark::AlreadyTaken }, _) => {
                claimed.clone().map(Cue::Pick)
            }
            (false, Action::Remark { remark: Remark::FullDeal }, _) => {
                claimed = None;
                None
            }
            (false, Action::Offer { shares }, _) if claimed.is_some() => {
                claimed = Some(shares.clone());
                claimed.clone().filter(|claimed| view.brief.untouched(claimed).len() > 1).map(Cue::Pick)
            }
            // The buttons must not outlive the words that they answer.
            (false, action, cue) => cue.filter(|cue| matches!(cue, Cue::Pick(_)) || !is_words(action)),
        };
    }
    cue
}

#[component]
pub fn QuickReply(desk: Desk) -> impl IntoView {
    let cue = Memo::new(move |_| desk.view.with(open_cue));
    let latest = Memo::new(move |_| {
        desk.view.with(|view| {
            view.actions().rfind(|&(by, action)| by == desk.them && is_words(action)).map(|(_, action)| action.clone())
        })
    });
    let reply = move |label: AnyView, action: Action| {
        let send = move || match action.clone() {
            Action::Offer { shares } => desk.send(shares),
            other => desk.submit(other),
        };
        view! { <Button class="pill" on_press=send>{label}</Button> }
    };
    let replies = move |cue: Cue| {
        let brief = desk.brief.get_value();
        let withhold = (t!("remark-withhold").into_any(), Action::Remark { remark: Remark::Withhold });
        let (prompt, replies): (_, Vec<(AnyView, Action)>) = match cue {
            Cue::Pick(claimed) => {
                let pick = |place| {
                    (good_name(&brief, place), Action::Offer { shares: brief.with_whole(&claimed, place, desk.me) })
                };
                (t!("your-pick"), brief.untouched(&claimed).into_iter().map(pick).collect())
            }
            Cue::Question(question) => {
                let answer = |statement: Preference| {
                    // "Which is worth less?" is answered by naming the lesser.
                    let named = statement.issues()[usize::from(question.relation == Relation::Less)];
                    (
                        if statement.relation == Relation::Equal {
                            t!("answer-equal").into_any()
                        } else {
                            good_name(&brief, named)
                        },
                        Action::Tell(statement),
                    )
                };
                (t!("your-answer"), question.answers(brief.goods.len()).into_iter().map(answer).collect())
            }
            Cue::Batna => (
                t!("your-answer"),
                vec![(brief.batna.into_any(), Action::TellBatna { points: brief.batna.unsigned_abs() }), withhold],
            ),
            Cue::Favor { is_owed } => {
                let answers =
                    [(t!("grant"), if is_owed { Favor::Return } else { Favor::Grant }), (t!("refuse"), Favor::Refuse)];
                (t!("your-answer"), answers.map(|(label, favor)| (label.into_any(), Action::Favor { favor })).into())
            }
        };
        view! { <strong>{prompt}</strong>{replies.into_iter().map(|(label, action)| reply(label, action)).collect_view()} }
    };
    view! {
        // The chat has the same words, but on a phone it is out of sight.
        <p class="latest bubble them" aria-hidden="true" hidden=move || latest.with(Option::is_none)>
            <strong>{t!("speaker", name = desk.name())}" "</strong>
            {move || desk.brief.with_value(|brief| sentence(&latest.get()?, brief))}
        </p>
        <div class="quick-reply" role="group" aria-label=t!("quick-reply")>{move || cue.get().map(replies)}</div>
    }
}
