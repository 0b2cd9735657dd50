//! The tutorial's guide. Each instruction follows from the state of the game, so the player can
//! wander, undo or reload, and still be told the right next thing.

use counteroffer_engine::trails::{Chips, Square};
use leptos::prelude::*;

use super::state::ScreenState;
use crate::widgets::{ChipRow, Side, TutorialBanner};
use crate::wording::illustrated;

const STEPS: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Instruction {
    Take { missing: Chips },
    Give { spare: Chips },
    Claim,
    Send,
    Wait,
    Test { claim: Square },
    Answer { has_tested: bool },
}

impl Instruction {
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
pub fn TutorialGuide(state: ScreenState) -> impl IntoView {
    let has_tested = Memo::new(move |before| {
        before == Some(&true) || (state.walker.get() == Side::Them && state.their_offer.get().is_some())
    });
    let instruction = Memo::new(move |_| {
        let has_tested = has_tested.get();
        if !state.is_my_turn.get() {
            return Instruction::Wait;
        }
        if let Some(offer) = state.their_offer.get() {
            return match offer.message {
                Some(claim) if !has_tested => Instruction::Test { claim },
                _ => Instruction::Answer { has_tested },
            };
        }
        let draft = state.draft.get();
        let start = state.starting_chips(Side::You);
        match state.setup.with_value(|setup| setup.plan(draft, state.goal)) {
            Some(plan) if plan.missing != Chips::NONE => Instruction::Take { missing: plan.missing },
            Some(plan) if draft.covers(start) && plan.spare != Chips::NONE => Instruction::Give { spare: plan.spare },
            _ if state.message.get().is_none() => Instruction::Claim,
            _ => Instruction::Send,
        }
    });

    let words = move || {
        let name = state.name();
        let with_chips = |id, chips| {
            let pictures = [
                ("name", state.name().into_any()),
                ("square", state.goal.to_string().into_any()),
                ("chips", view! { <ChipRow chips /> }.into_any()),
            ];
            illustrated(id, pictures.into())
        };
        match instruction.get() {
            Instruction::Take { missing } => with_chips("lesson-take", missing),
            Instruction::Give { spare } => with_chips("lesson-give", spare),
            Instruction::Claim => t!("lesson-claim", name = name).into_any(),
            Instruction::Send => t!("lesson-send").into_any(),
            Instruction::Wait => t!("lesson-wait", name = name).into_any(),
            Instruction::Test { claim } => t!("lesson-test", name = name, square = claim.to_string()).into_any(),
            Instruction::Answer { has_tested: true } => t!("lesson-answer-tested", name = name).into_any(),
            Instruction::Answer { has_tested: false } => t!("lesson-answer", name = name).into_any(),
        }
    };
    view! { <TutorialBanner step=Signal::derive(move || instruction.get().step()) count=STEPS>{words}</TutorialBanner> }
}
