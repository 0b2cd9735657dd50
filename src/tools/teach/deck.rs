//! Slides that fill the screen, moved by the arrow keys, Space or a presenter's clicker.

use std::sync::Arc;

use counteroffer_classroom::Debrief;
use leptos::html;
use leptos::prelude::*;
use web_sys::{KeyboardEvent, MouseEvent};

use super::class_state::ClassState;
use super::joining;
use super::slides::{self, Slide};
use crate::platform::history;
use crate::widgets::Button;
use crate::wording;

#[derive(Clone)]
pub enum Presentation {
    Join,
    Debrief(Arc<Debrief>),
}

#[component]
pub fn Deck(state: ClassState, presentation: RwSignal<Option<Presentation>>) -> impl IntoView {
    let close = Callback::new(move |()| presentation.set(None));
    keep_in_history(move || presentation.with(Option::is_some), close);
    move || {
        let (slides, note) = match presentation.get()? {
            Presentation::Join => (vec![untrack(|| joining::slide(state))?], None),
            Presentation::Debrief(debrief) => (
                slides::of(&debrief, Some(state.link.with_value(|link| link.lesson)), None),
                slides::simulated_note(&debrief),
            ),
        };
        Some(untrack(|| slideshow(Signal::stored(slides), note, close)))
    }
}

/// Gives open slides an entry in the history. Back then closes them, and after a reload the page can open them
/// again, where it would otherwise show the students' names to the class.
pub fn keep_in_history(is_open: impl Fn() -> bool + Send + Sync + 'static, close: Callback<()>) {
    let is_open = Memo::new(move |_| is_open());
    Effect::new(move || {
        if is_open.get() {
            history::close_on_back(move || close.run(()));
        }
    });
}

/// There is always a slide. When they change, as they do while a live class plays, the one on show keeps its title.
pub fn slideshow(slides: Signal<Vec<Slide>>, note: Option<String>, close: Callback<()>) -> AnyView {
    let count = Memo::new(move |_| slides.with(Vec::len));
    let chosen = RwSignal::new((0_usize, String::new()));
    let place = Memo::new(move |_| {
        let (place, title) = chosen.get();
        let has_title = |slide: &Slide| slide.title == title;
        slides.with(|all| match all.get(place).filter(|slide| has_title(slide)) {
            Some(_) => place,
            None => all.iter().position(has_title).unwrap_or(place.min(all.len() - 1)),
        })
    });
    let turn = move |by: isize| {
        let place = place.get_untracked().saturating_add_signed(by).min(count.get_untracked() - 1);
        chosen.set((place, slides.with_untracked(|all| all[place].title.clone())));
    };
    let shown = move || slides.get().swap_remove(place.get());
    let on_key = move |event: KeyboardEvent| {
        // Space presses a button that has the focus.
        let is_on_a_button = document().active_element().is_some_and(|element| element.tag_name() == "BUTTON");
        let by = match event.key().as_str() {
            " " if is_on_a_button => return,
            " " if event.shift_key() => -1,
            " " | "ArrowRight" | "ArrowDown" | "PageDown" => 1,
            "ArrowLeft" | "ArrowUp" | "PageUp" => -1,
            "End" => isize::MAX,
            "Home" => isize::MIN,
            _ => return,
        };
        event.prevent_default();
        turn(by);
    };
    // The listener is on the window, since a control that had the focus goes with its slide.
    crate::platform::listen(leptos::ev::keydown, on_key);
    let dialog = NodeRef::<html::Dialog>::new();
    let slide_element = NodeRef::<html::Div>::new();
    Effect::new(move || {
        if let (Some(dialog), Some(slide_element)) = (dialog.get(), slide_element.get()) {
            let _ = (dialog.show_modal(), slide_element.focus());
            crate::platform::fullscreen::request(&slide_element);
        }
    });
    // After a click with the mouse, Space moves on, and does not press the same button again.
    let take_focus_back = move |event: MouseEvent| {
        if let Some(slide_element) = slide_element.try_get_untracked().flatten().filter(|_| event.detail() > 0) {
            let _ = slide_element.focus();
        }
    };
    view! {
        <dialog
            class="deck"
            aria-label=t!("slides")
            lang=wording::page_language().tag
            dir=wording::direction()
            node_ref=dialog
            on:close=move |_: web_sys::Event| { close.try_run(()); }
        >
            <div class="slide" tabindex="-1" node_ref=slide_element on:click=take_focus_back>
                <h2 aria-live="polite">{move || shown().title}</h2>
                <div class="slide-body">{move || { let body = shown().body; untrack(|| body()) }}</div>
                <div class="slide-foot">
                    <span class="simulated">{note}</span>
                    {move || (count.get() > 1).then(|| view! {
                        <Button class="quiet" name=t!("previous-slide") on_press=move || turn(-1)><span class="arrow">"←"</span></Button>
                        <span>{move || slides::part_of(place.get() + 1, count.get())}</span>
                        <Button class="quiet" name=t!("next-slide") on_press=move || turn(1)><span class="arrow">"→"</span></Button>
                    })}
                    <Button class="quiet" on_press=close>{t!("close")}</Button>
                </div>
            </div>
        </dialog>
    }
    .into_any()
}
