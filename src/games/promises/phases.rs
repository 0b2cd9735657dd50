//! The strip that says where the round stands, and what to do now.

use counteroffer_engine::Millis;
use counteroffer_engine::promises::Phase;
use leptos::prelude::*;

use super::state::{ScreenState, Task};
use crate::widgets::Countdown;

const HURRY: Millis = 10_000;

#[component]
pub fn Phases(state: ScreenState) -> impl IntoView {
    let step = |label: String, is_now: fn(Phase) -> bool| {
        view! { <li aria-current=move || state.view.with(|view| is_now(view.phase)).then_some("step")>{label}</li> }
    };
    let instruction = move || match state.task.get() {
        Task::Propose => t!("task-propose"),
        Task::Answer(offer) => {
            t!(if offer.is_counter { "task-answer-counter" } else { "task-answer" }, name = state.name(offer.by))
        }
        Task::Send if state.view.with(|view| view.deals.is_empty()) => t!("task-send-freely"),
        Task::Send if state.view.with(|view| view.deadline.is_some()) => t!("task-send-in-time"),
        Task::Send => t!("task-send"),
        Task::Move => t!("task-move"),
        Task::Wait(Some(seat)) => t!("awaiting-offer", name = state.name(seat)),
        Task::Wait(None) => t!("task-wait"),
        Task::Over => t!("game-over"),
    };
    let deadline = Memo::new(move |_| state.view.with(|view| view.deadline));
    view! {
        <section class="banner phases" aria-label=t!("phase")>
            <strong>{move || t!("round", number = state.view.with(|view| view.round))}</strong>
            <ol>
                {step(t!("phase-talk"), |phase| matches!(phase, Phase::Talk { .. }))}
                {step(t!("phase-transfer"), |phase| phase == Phase::Transfer)}
                {step(t!("phase-move"), |phase| phase == Phase::Move)}
            </ol>
            <h2 aria-live="polite">{instruction}</h2>
            {move || deadline.get().map(|deadline| view! { <Countdown deadline now=state.now warning=HURRY /> })}
        </section>
    }
}
