//! Players' pieces, which slide over a board.

use counteroffer_engine::talk::Mood;
use counteroffer_engine::trails::Square;
use gloo_timers::callback::Interval;
use leptos::prelude::*;

use super::Face;
use crate::persona::Persona;

const STEP_MS: u32 = 450;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Token {
    pub square: Square,
    pub name: String,
    /// `None` for the player's own.
    pub face: Option<Persona>,
    pub is_frozen: bool,
}

/// Counts the steps of a walk at a piece's pace, from 0 to `last`.
pub fn steps_up_to(last: usize) -> ReadSignal<usize> {
    let (step, set_step) = signal(0);
    // The timer is dropped with the page, which stops it.
    StoredValue::new_local(Interval::new(STEP_MS, move || {
        set_step.maybe_update(|step| std::mem::replace(step, last.min(*step + 1)) < last)
    }));
    step
}

/// The pieces go inside a board. `tokens` must keep their number and order.
#[component]
pub fn Pieces(#[prop(into)] tokens: Signal<Vec<Token>>) -> impl IntoView {
    let piece = move |(place, Token { name, face, .. }): (usize, Token)| {
        let token = Memo::new(move |_| tokens.with(|tokens| tokens[place].clone()));
        let is_crowded =
            move || tokens.with(|all| all.iter().filter(|other| other.square == all[place].square).count() > 1);
        let style = move || {
            let Square { row, column } = token.get().square;
            format!(
                "--row:{row};--column:{column};--right:{};--lower:{}",
                [0, 1, 1, 0][place % 4],
                [0, 1, 0, 1][place % 4]
            )
        };
        let label = move || token.with(|token| t!("piece-on", name = &token.name, square = token.square.to_string()));
        view! {
            <div
                class="piece"
                class:own=face.is_none()
                class:crowded=is_crowded
                class:frozen=move || token.get().is_frozen
                style=style
                role="img"
                aria-label=label
                title=label
            >
                {match face {
                    Some(persona) => view! { <Face mood=Mood::Happy persona /> }.into_any(),
                    None => name.into_any(),
                }}
            </div>
        }
    };
    tokens.get_untracked().into_iter().enumerate().map(piece).collect_view()
}
