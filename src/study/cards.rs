//! What a study's screens look like, whether the page runs the study or a host does.

use counteroffer_engine::{Ending, Points};
use counteroffer_study::delivery::usable_id;
use counteroffer_study::design::{ExitReason, StepType};
use counteroffer_study::markdown::Node;
use leptos::prelude::*;

use crate::widgets::{Button, ConfirmDialog, Figure, prose};
use crate::wording::{self, Notation};

/// A participant has this long to read the code before the redirect.
pub const REDIRECT_MS: u32 = 3_000;

pub fn step_title(step_type: StepType) -> String {
    t!(&format!("step-{}", step_type.id()))
}

/// The game's number counts from 0.
pub fn game_title(step_type: StepType, game: u32, count: u32) -> String {
    t!(&format!("step-{}", step_type.id()), number = game + 1, count = count)
}

/// The words for whoever gets the data.
pub fn contact(is_lesson: bool) -> String {
    if is_lesson { t!("your-teacher") } else { t!("the-researcher") }
}

/// The step's place counts from 0.
pub fn progress(place: usize, count: usize) -> AnyView {
    let words = t!("step-of", number = place + 1, count = count);
    view! { <progress value=place + 1 max=count aria-label=words.clone() /><span class="step-count">{words}</span> }
        .into_any()
}

/// `warnings` say what a withdrawal does.
pub fn withdraw_button(is_asking: RwSignal<bool>, warnings: Vec<String>, withdraw: Callback<()>) -> AnyView {
    view! {
        <Button class="quiet" on_press=move || is_asking.set(true)>{t!("withdraw")}</Button>
        <ConfirmDialog title=t!("withdraw-title") open=is_asking cancel=t!("withdraw-cancel") confirm=t!("withdraw-confirm") on_confirm=withdraw>
            {warnings.into_iter().map(|words| view! { <p>{words}</p> }).collect_view()}
        </ConfirmDialog>
    }
    .into_any()
}

pub fn consent(text: Vec<Node>, data_notice: String, decline: Callback<()>, agree: Callback<()>) -> AnyView {
    view! {
        <section class="card">
            {prose(text)}
            <p class="notice">{data_notice}</p>
            <div class="buttons">
                <Button on_press=decline>{t!("decline")}</Button>
                <Button class="primary" on_press=agree>{t!("agree")}</Button>
            </div>
        </section>
    }
    .into_any()
}

/// Shows the last of some pages. Turning back shows an earlier one, and leaves the participant at the step that they
/// have reached. `on_back` is told by how many pages they are behind it. `in_frame` makes a screen of a page's text,
/// and of its buttons.
pub fn reading(
    pages: Vec<Vec<Node>>,
    on_back: Callback<usize>,
    go_on: Callback<()>,
    in_frame: impl Fn(AnyView, AnyView) -> AnyView + Send + Sync + 'static,
) -> AnyView {
    let last = pages.len().saturating_sub(1);
    let shown = RwSignal::new(last);
    let screen = move || {
        let place = shown.get();
        let turn_back = move || {
            shown.set(place - 1);
            on_back.run(last + 1 - place);
        };
        let turn_on = move || if place < last { shown.set(place + 1) } else { go_on.run(()) };
        untrack(|| {
            let back = (place > 0).then(|| view! { <Button on_press=turn_back>{t!("previous-page")}</Button> });
            let buttons = view! { <div class="buttons">{back}<Button class="primary" on_press=turn_on>{t!("continue")}</Button></div> };
            in_frame(prose(pages.get(place).cloned().unwrap_or_default()), buttons.into_any())
        })
    };
    screen.into_any()
}

/// After a wrong answer the instructions are open.
pub fn check_heading(instructions: Vec<Vec<Node>>, is_retry: bool) -> AnyView {
    let texts = Vec::from_iter(instructions.into_iter().map(prose));
    let instructions = (!texts.is_empty())
        .then(|| view! { <details open=is_retry><summary>{t!("read-again")}</summary>{texts}</details> });
    let note = if is_retry {
        view! { <p class="cause" role="alert">{t!("check-again")}</p> }.into_any()
    } else {
        view! { <p>{t!("check-hint")}</p> }.into_any()
    };
    view! { {note}{instructions} }.into_any()
}

pub fn heading_after_game() -> AnyView {
    view! { <h2>{t!("about-that-game")}</h2> }.into_any()
}

/// This takes the place of a reveal.
pub fn own_score(ending: Ending, score: Points, notation: Notation, next: AnyView) -> AnyView {
    view! {
        <section class="card" aria-label=t!("result")>
            <h2>{t!(&format!("ended-{}", ending.id()))}</h2>
            <Figure label=t!("total-you") points=Some(score) class="you" notation />
            <div class="buttons">{next}</div>
        </section>
    }
    .into_any()
}

pub fn narrow_window(give_up: Callback<()>) -> AnyView {
    view! {
        <section class="card">
            <h2>{t!("unusable-device-title")}</h2>
            <p>{t!("widen-the-window")}</p>
            <div class="buttons"><Button on_press=give_up>{t!("cannot-widen")}</Button></div>
        </section>
    }
    .into_any()
}

/// Asks for an id or a nickname, of so many letters at most. `above` goes above the question.
pub fn id_form(prompt: String, most: usize, above: AnyView, on_id: Callback<String>) -> AnyView {
    let typed = RwSignal::new(String::new());
    let submit = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        if let Some(id) = usable_id(&typed.get_untracked()) {
            on_id.run(id);
        }
    };
    view! {
        <form class="card" on:submit=submit>
            {above}
            <label class="question">
                <span>{prompt}</span>
                <input type="text" required maxlength=most autocomplete="off" autocapitalize="off" spellcheck="false" bind:value=typed />
            </label>
            <div class="buttons"><button class="button primary">{t!("continue")}</button></div>
        </form>
    }
    .into_any()
}

/// The title and the words for an ending that needs no word on where the data is.
pub fn words_for(reason: ExitReason) -> Option<(String, String)> {
    match reason {
        ExitReason::FailedCheck => Some((t!("failed-check-title"), t!("failed-check"))),
        ExitReason::ScreenedOut => Some((t!("screened-out-title"), t!("screened-out"))),
        _ => None,
    }
}

/// Says what the bonus is, and which game was drawn for it if one was.
pub fn bonus_in_words(currency: &str, amount: String, paid_game: Option<usize>) -> String {
    let drawn = paid_game.map(|game| t!("paid-game", number = game + 1));
    Vec::from_iter(drawn.into_iter().chain([t!("your-bonus", currency = currency, amount = wording::number(&amount))]))
        .join(" ")
}

/// Gives one of a study's own texts. It stays as its author wrote it, unless it may be ours, as a lesson's may.
pub fn own_text(text: &str, may_be_ours: bool) -> String {
    if may_be_ours { wording::translated(text) } else { text.into() }
}
