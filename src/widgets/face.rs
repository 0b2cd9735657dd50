//! Our own faces, so that every participant sees the same picture.

use counteroffer_engine::talk::Mood;
use leptos::prelude::*;

use crate::persona::Persona;

/// The hue of a plain emoticon.
const YELLOW: u16 = 46;

/// Mouth and brows.
fn expression(mood: Mood) -> &'static str {
    match mood {
        Mood::Happy => "M-8 5Q0 14 8 5",
        Mood::Neutral => "M-6 8H6",
        Mood::Surprised => "M-3 9a3 3.6 0 1 0 6 0a3 3.6 0 1 0-6 0M-9-6.5Q-6-8.5-3.5-6.5M3.5-6.5Q6-8.5 9-6.5",
        Mood::Sad => "M-7 11Q0 4 7 11M-9.5-4.5-4-7M9.5-4.5 4-7",
        Mood::Angry => "M-6 10Q0 6 6 10M-10-7.5-3-4.5M10-7.5 3-4.5",
    }
}

pub(super) fn mood_name(mood: Mood) -> String {
    t!(&format!("mood-{}", mood.id()))
}

/// Within this context a persona is drawn by this function. A study has none, since its faces are its stimuli.
#[derive(Clone, Copy)]
pub struct FaceStyle(pub fn(Persona, Signal<Mood>) -> AnyView);

/// It is hidden from screen readers, so whatever holds it must name it. Without a persona it is an emoticon.
#[component]
pub fn Face(#[prop(into)] mood: Signal<Mood>, #[prop(optional)] persona: Option<Persona>) -> impl IntoView {
    if let Some(source) = persona.and_then(Persona::picture) {
        return view! { <img class="face" alt="" src=source /> }.into_any();
    }
    if let Some((persona, FaceStyle(draw))) = persona.zip(use_context()) {
        return draw(persona, mood);
    }
    view! {
        <svg
            class="face"
            style=format!("--hue:{}", persona.map_or(YELLOW, |persona| persona.hue))
            viewBox="-23 -24 46 46"
            aria-hidden="true"
        >
            <g class=move || format!("head {}", mood.get().id())>
                <circle class="skin" r="18" />
                {persona.map(|persona| view! { <path class="hair" d=persona.hair /> })}
                <circle class="eye" cx="-6" cy="-1.5" r="2" />
                <circle class="eye" cx="6" cy="-1.5" r="2" />
                <path class="expression" d=move || expression(mood.get()) />
            </g>
        </svg>
    }
    .into_any()
}
