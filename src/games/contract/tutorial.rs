//! The tutorial's guide. Each instruction follows from the state of the game.

use counteroffer_engine::contract::{Action, Package, Question, Statement, View};
use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use super::state::ScreenState;
use crate::widgets::TutorialBanner;

const STEPS: usize = 5;
/// A new instruction may scroll the page, so it waits until a slider has rested this long.
const RESTING_MS: u32 = 700;

/// Its number, the class of the control that it points at, its message, and the issue that it names.
type Instruction = (usize, &'static str, &'static str, usize);

fn instruction(view: &View, draft: &Package) -> Instruction {
    let (me, best) = (view.sheet.seat, view.sheet.best_package());
    let has_asked = view.actions().any(|done| done == (me, &Action::Ask(Question::MostImportant)));
    let their_top_issue = view.actions().find_map(|(by, action)| match *action {
        Action::Tell(Statement::MostImportant { issue }) if by != me => Some(usize::from(issue)),
        _ => None,
    });
    match their_top_issue {
        _ if !view.is_my_turn() => (4, "nothing", "lesson-offer-sent", 0),
        _ if view.table.is_some() => (5, "answers", "lesson-weigh-their-offer", 0),
        Some(issue) if draft[issue] == best[issue] => (3, "issues", "lesson-give-way", issue),
        Some(_) => (4, "send", "lesson-send", 0),
        None if has_asked => (2, "nothing", "lesson-await-answer", 0),
        None if *draft == best => (1, "issues", "lesson-move-the-price", 0),
        None => (2, "ask", "lesson-ask-what-matters", 0),
    }
}

#[component]
pub fn TutorialGuide(state: ScreenState) -> impl IntoView {
    let draft = RwSignal::new(state.draft.get_untracked());
    // Each timer is dropped, and so cancelled, by the next change or with the page.
    Effect::new(move |_: Option<Timeout>| {
        let latest = state.draft.get();
        Timeout::new(RESTING_MS, move || _ = draft.try_set(latest))
    });
    let instruction = Memo::new(move |_| state.view.with(|view| instruction(view, &draft.get())));
    let step = Signal::derive(move || instruction.with(|&(number, control, ..)| (number, control)));
    let words = move || {
        let (.., id, issue) = instruction.get();
        t!(id, name = state.name(), issue = state.sheet.read_value().issues[issue].name.clone())
    };
    view! { <TutorialBanner step count=STEPS>{words}</TutorialBanner> }
}
