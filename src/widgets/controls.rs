//! Buttons, choices, steppers and figures.

use std::sync::atomic::{AtomicU32, Ordering};

use counteroffer_engine::{Millis, Points};
use leptos::html;
use leptos::prelude::*;
use web_sys::{File, FocusEvent, HtmlInputElement, HtmlSelectElement};

use crate::platform::files;
use crate::wording::Notation;

/// When it is not enabled it can still hold the focus, so a keyboard never loses its place.
#[component]
pub fn Button(
    #[prop(optional)] class: &'static str,
    /// The name for screen readers, where the content is not words.
    #[prop(optional)]
    name: Option<String>,
    #[prop(into, default = true.into())] enabled: Signal<bool>,
    #[prop(into)] on_press: Callback<()>,
    children: Children,
) -> impl IntoView {
    view! {
        <button
            type="button"
            class=format!("button {class}")
            aria-label=name.clone()
            title=name
            aria-disabled=move || (!enabled.get()).then_some("true")
            on:click=move |_| {
                if enabled.try_get_untracked() == Some(true) {
                    on_press.run(());
                }
            }
        >
            {children()}
        </button>
    }
}

/// One of a row of files, named by its label alone.
#[component]
pub fn DownloadButton(label: String, name: String, #[prop(into)] on_press: Callback<()>) -> impl IntoView {
    view! {
        <Button class="download" name on_press>
            <svg viewBox="0 0 16 16" aria-hidden="true">
                <path d="M8 2v8M4.5 7 8 10.5 11.5 7M3 13.5h10" />
            </svg>
            {label}
        </Button>
    }
}

#[component]
pub fn FileButton(
    label: String,
    accept: &'static str,
    #[prop(optional)] multiple: bool,
    #[prop(optional)] folder: bool,
    on_open: Callback<Vec<File>>,
) -> impl IntoView {
    let open = move |event| {
        let input: HtmlInputElement = event_target(&event);
        let files = Vec::from_iter(
            input.files().into_iter().flat_map(|list| (0..list.length()).filter_map(move |place| list.get(place))),
        );
        // Clearing the input lets the same file be chosen again.
        input.set_value("");
        on_open.run(files);
    };
    let input = view! { <input class="unseen" type="file" multiple=multiple accept=accept on:change=open /> };
    view! { <label class="button">{label}{input.attr("webkitdirectory", folder)}</label> }
}

/// Text to copy, by its button or by hand.
#[component]
pub fn CopyField(label: String, text: String) -> impl IntoView {
    let text = StoredValue::new(text);
    let was_copied = RwSignal::new(false);
    let copy = move || {
        let text = text.get_value();
        leptos::task::spawn_local(async move {
            was_copied.try_set(files::copy(&text).await);
        });
    };
    let select_all = |event: FocusEvent| event_target::<HtmlInputElement>(&event).select();
    view! {
        <div class="copy-field" role="group" aria-label=label.clone()>
            <label>
                {label.clone()}<input type="text" readonly translate="no" value=text.get_value() on:focus=select_all />
            </label>
            <Button on_press=copy>
                <span aria-live="polite">{move || if was_copied.get() { t!("copied") } else { t!("copy") }}</span>
            </Button>
        </div>
    }
}

/// One of a few, side by side.
#[component]
pub fn Choice<T>(
    name: String,
    options: Vec<(T, String)>,
    chosen: RwSignal<T>,
    #[prop(optional)] is_available: Option<Callback<T, bool>>,
    /// Gives each option the id under which a study logs its use.
    #[prop(optional)]
    control_id: Option<fn(T) -> &'static str>,
) -> impl IntoView
where
    T: Copy + PartialEq + Send + Sync + 'static,
{
    static GROUPS: AtomicU32 = AtomicU32::new(0);
    let group = format!("choice-{}", GROUPS.fetch_add(1, Ordering::Relaxed));
    let option = |(value, label): (T, String)| {
        view! {
            <label>
                <input
                    type="radio"
                    name=group.clone()
                    data-control=control_id.map(|id_of| id_of(value))
                    prop:checked=move || chosen.get() == value
                    disabled=move || is_available.is_some_and(|is_available| !is_available.run(value))
                    on:change=move |_| chosen.set(value)
                />
                <span>{label}</span>
            </label>
        }
    };
    view! {
        <div class="choice" role="radiogroup" aria-label=name>
            {options.into_iter().map(option).collect_view()}
        </div>
    }
}

/// One of many, in a list. A bare `select` shows its first option whatever the page holds, so use this instead: it
/// always shows `chosen`.
#[component]
pub fn Select(
    /// Each option is a value with its label.
    #[prop(into)]
    options: Signal<Vec<(String, String)>>,
    #[prop(into)] chosen: Signal<String>,
    /// If this leaves `chosen` as it is, the list goes back to it.
    #[prop(into)]
    on_choose: Callback<(String,)>,
    /// The name for screen readers, where there is no label.
    #[prop(optional)]
    name: Option<String>,
    /// These words are shown while `chosen` is none of the options.
    #[prop(optional, into)]
    unlisted: String,
    /// It is no `attr:`, because Leptos leaves such an attribute's effect running after its view is drawn again.
    #[prop(optional, into)]
    is_invalid: Signal<bool>,
    #[prop(optional)] node_ref: NodeRef<html::Select>,
) -> impl IntoView {
    let is_listed = Memo::new(move |_| options.read().iter().any(|(value, _)| *value == *chosen.read()));
    let option = move |(value, label): (String, String)| {
        view! { <option value=value.clone() prop:selected=move || *chosen.read() == value>{label}</option> }
    };
    // These are drawn apart. An effect that reads `is_listed` first can miss a change in a memo of the options.
    let stand_in = move || {
        let label = unlisted.clone();
        (!is_listed.get()).then(|| view! { <option value=chosen disabled prop:selected=true>{label}</option> })
    };
    let all_options = move || options.get().into_iter().map(option).collect_view();
    let choose = move |event| {
        let select: HtmlSelectElement = event_target(&event);
        on_choose.run((select.value(),));
        if let Some(chosen) = chosen.try_get_untracked() {
            select.set_value(&chosen);
        }
    };
    let invalid = move || is_invalid.get().then_some("true");
    view! { <select aria-label=name aria-invalid=invalid node_ref=node_ref on:change=choose>{stand_in}{all_options}</select> }
}

/// Moves through steps 0 to `last`.
#[component]
pub fn Stepper(
    name: String,
    step: RwSignal<usize>,
    last: usize,
    #[prop(into)] caption: Signal<String>,
) -> impl IntoView {
    view! {
        <div class="stepper" role="group" aria-label=name.clone()>
            <Button
                name=t!("step-back")
                enabled=Signal::derive(move || step.get() != 0)
                on_press=move || step.update(|step| *step -= 1)
            >
                <svg viewBox="0 0 16 16" aria-hidden="true">
                    <path d="M10 3 5 8l5 5" />
                </svg>
            </Button>
            <div class="stepper-track">
                <span aria-live="polite">{caption}</span>
                <input
                    type="range"
                    min="0"
                    max=last
                    aria-label=name.clone()
                    aria-valuetext=caption
                    prop:value=move || step.get()
                    on:input=move |event| step.set(event_target_value(&event).parse().unwrap_or(0).min(last))
                />
            </div>
            <Button
                name=t!("step-forward")
                enabled=Signal::derive(move || step.get() != last)
                on_press=move || step.update(|step| *step += 1)
            >
                <svg viewBox="0 0 16 16" aria-hidden="true">
                    <path d="m6 3 5 5-5 5" />
                </svg>
            </Button>
        </div>
    }
}

/// A score, with how it compares to a baseline.
#[component]
pub fn Figure(
    label: String,
    #[prop(into)] points: Signal<Option<Points>>,
    #[prop(optional)] against: Option<Points>,
    #[prop(optional)] class: &'static str,
    #[prop(optional)] notation: Notation,
) -> impl IntoView {
    let difference = move || {
        let difference = points.get()? - against?;
        Some(view! {
            <span class="change" class:up={difference > 0} class:down={difference < 0}>
                {notation.change(difference)}
            </span>
        })
    };
    view! {
        <div class=format!("figure {class}") role="group" aria-label=label.clone()>
            <span class="figure-label">{label.clone()}</span>
            <strong translate="no">{move || points.get().map_or("\u{2013}".into(), |points| notation.points(points))}</strong>
            " "
            {difference}
        </div>
    }
}

/// The time left. It turns red for the last `warning`.
#[component]
pub fn Countdown(deadline: Millis, now: Signal<Millis>, warning: Millis) -> impl IntoView {
    let seconds = Memo::new(move |_| deadline.saturating_sub(now.get()).div_ceil(1_000));
    let is_late = move || seconds.get() * 1_000 <= warning;
    view! {
        <div class="figure clock" class:late=is_late role="timer" aria-label=t!("time-left")>
            <span class="figure-label">{t!("time-left")}</span>
            <strong translate="no">{move || crate::wording::clock_time(seconds.get())}</strong>
        </div>
    }
}
