//! The tutorial's guide, for a duel. Each instruction follows from the state of the game.

use counteroffer_engine::Seat;
use counteroffer_engine::promises::{Deal, View};
use leptos::prelude::*;

use super::state::{ScreenState, Task};
use crate::widgets::TutorialBanner;

const STEPS: usize = 6;

/// Its number, the class of the control that it points at, and its message.
fn instruction(view: &View, task: Task, draft: Deal) -> (usize, &'static str, &'static str) {
    let need = |seat: Seat| view.needs(seat, view.hands[seat.index()].unwrap_or_default()).need;
    let mine = need(view.seat);
    let theirs = need(view.seat.other());
    match task {
        Task::Answer(_) => (3, "their-offer", "lesson-answer-freely"),
        Task::Send if !view.deals.is_empty() => (4, "send", "lesson-transfer"),
        Task::Move if !view.deals.is_empty() => (5, "send", "lesson-move"),
        Task::Wait(_) if view.round == 1 && view.deals.is_empty() => (3, "nothing", "lesson-offer-sent"),
        Task::Wait(_) if view.round == 1 => (4, "nothing", "lesson-secret"),
        _ if mine.is_empty() => (6, "walk", "lesson-walk"),
        Task::Propose if !draft.get.covers(mine) => (1, "ask-for-need", "lesson-ask-for-need"),
        Task::Propose if draft.give.is_empty() && !theirs.is_empty() => {
            (2, "offer-their-need", "lesson-offer-their-need")
        }
        Task::Propose => (3, "send", "lesson-send"),
        _ => (3, "next-round", "lesson-no-deal"),
    }
}

#[component]
pub fn TutorialGuide(state: ScreenState) -> impl IntoView {
    let instruction = Memo::new(move |_| state.view.with(|view| instruction(view, state.task.get(), state.draft())));
    let words = move || t!(instruction.get().2, name = state.name(state.me.other()));
    view! {
        <TutorialBanner step=Signal::derive(move || (instruction.get().0, instruction.get().1)) count=STEPS>
            {words}
        </TutorialBanner>
    }
}
