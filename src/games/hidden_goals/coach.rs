//! The tutorial's coach. Each lesson follows from the state of the table, so the player can
//! wander, undo or reload, and still be told the right next thing.

use counteroffer_engine::trails::{Chips, Square};
use leptos::prelude::*;

use super::desk::Desk;
use crate::widgets::{ChipRow, CoachBanner, Side};
use crate::wording::illustrated;

const LESSONS: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Lesson {
    Take { missing: Chips },
    Give { spare: Chips },
    Claim,
    Send,
    Wait,
    Test { claim: Square },
    Answer { has_tested: bool },
}

impl Lesson {
    /// Its number, and the class of the control that it points at.
    fn step(self) -> (usize, &'static str) {
        match self {
            Self::Take { .. } => (1, "trays"),
            Self::Give { .. } => (2, "trays"),
            Self::Claim => (3, "message-picker"),
            Self::Send => (4, "send"),
            Self::Wait => (4, "nothing"),
            Self::Test { .. } => (5, "test-claim"),
            Self::Answer { .. } => (6, "their-offer"),
        }
    }
}

#[component]
pub fn Coach(desk: Desk) -> impl IntoView {
    let has_tested = Memo::new(move |before| {
        before == Some(&true) || (desk.walker.get() == Side::Them && desk.their_offer.get().is_some())
    });
    let lesson = Memo::new(move |_| {
        let has_tested = has_tested.get();
        if !desk.is_my_turn.get() {
            return Lesson::Wait;
        }
        if let Some(offer) = desk.their_offer.get() {
            return offer
                .message
                .filter(|_| !has_tested)
                .map_or(Lesson::Answer { has_tested }, |claim| Lesson::Test { claim });
        }
        let (draft, start) = (desk.draft.get(), desk.starting_chips(Side::You));
        match desk.setup.with_value(|setup| setup.plan(draft, desk.goal)) {
            Some(plan) if plan.missing != Chips::NONE => Lesson::Take { missing: plan.missing },
            Some(plan) if draft.covers(start) && plan.spare != Chips::NONE => Lesson::Give { spare: plan.spare },
            _ if desk.message.get().is_none() => Lesson::Claim,
            _ => Lesson::Send,
        }
    });

    let words = move || {
        let name = desk.name();
        let with_chips = |id, chips| {
            let pictures = [
                ("name", desk.name().into_any()),
                ("square", desk.goal.to_string().into_any()),
                ("chips", view! { <ChipRow chips /> }.into_any()),
            ];
            illustrated(id, pictures.into())
        };
        match lesson.get() {
            Lesson::Take { missing } => with_chips("lesson-take", missing),
            Lesson::Give { spare } => with_chips("lesson-give", spare),
            Lesson::Claim => t!("lesson-claim", name = name).into_any(),
            Lesson::Send => t!("lesson-send").into_any(),
            Lesson::Wait => t!("lesson-wait", name = name).into_any(),
            Lesson::Test { claim } => t!("lesson-test", name = name, square = claim.to_string()).into_any(),
            Lesson::Answer { has_tested: true } => t!("lesson-answer-tested", name = name).into_any(),
            Lesson::Answer { has_tested: false } => t!("lesson-answer", name = name).into_any(),
        }
    };
    view! { <CoachBanner step=Signal::derive(move || lesson.get().step()) count=LESSONS>{words}</CoachBanner> }
}
