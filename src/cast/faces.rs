//! Draws a persona as a person with a face that moves.

use counteroffer_engine::talk::Mood;
use leptos::prelude::*;

use super::looks::Look;
use crate::persona::Persona;

pub fn face(persona: Persona, mood: Signal<Mood>) -> AnyView {
    draw(persona, mood, "face cast", "-28 -29 56 56")
}

/// A head and shoulders, large and with no background. It is hidden from screen readers.
pub fn portrait(persona: Persona, mood: Signal<Mood>) -> AnyView {
    draw(persona, mood, "portrait cast", "-34 -32 68 72")
}

/// All the mouths have the same curves, so that a browser can turn one into another.
fn mouth(mood: Mood) -> &'static str {
    match mood {
        Mood::Happy => "M-6.5 7.5Q0 9.5 6.5 7.5Q0 17-6.5 7.5Z",
        Mood::Neutral => "M-4.5 9.5Q0 10.5 4.5 9Q0 10.5-4.5 9.5Z",
        Mood::Surprised => "M-2.6 10.5Q0 4 2.6 10.5Q0 17-2.6 10.5Z",
        Mood::Sad => "M-5 12Q0 7 5 12Q0 7.5-5 12Z",
        Mood::Angry => "M-5.5 11.5Q0 6 5.5 11.5Q0 11-5.5 11.5Z",
    }
}

/// The head is a circle of radius 18 around the origin.
fn draw(persona: Persona, mood: Signal<Mood>, class: &'static str, view_box: &'static str) -> AnyView {
    let Look { skin, hair, haircut, extra } = Look::of(persona);
    let style = format!("--hue:{};--skin:{skin};--hair:{hair}", persona.hue);
    view! {
        <svg class=class style=style viewBox=view_box aria-hidden="true">
            <path class=haircut.class d=haircut.back />
            <path class="neck" d="M-6 12H6V28H-6Z" />
            <path class="cloth" d="M-30 40C-30 27-18 24-6 22.5Q0 29 6 22.5C18 24 30 27 30 40Z" />
            <g class=move || format!("head {}", mood.get().id())>
                <path class="skin" d="M-17 0a3.4 3.6 0 1 0 0 5ZM17 0a3.4 3.6 0 1 1 0 5Z" />
                <circle class="skin" r="18" />
                <path class="eyes" d="M-8.5 0a2 2.2 0 1 0 4 0a2 2.2 0 1 0-4 0M4.5 0a2 2.2 0 1 0 4 0a2 2.2 0 1 0-4 0" />
                <path class=extra.class d=extra.path />
                <path class="nose" d="M-1.5 4.6Q0 5.8 1.5 4.6" />
                <path class="mouth" d=move || mouth(mood.get()) />
                <path class=haircut.class d=haircut.front />
                <path class="brow left" d="M-10-4.8Q-6.5-6.4-3.5-5.2" />
                <path class="brow right" d="M10-4.8Q6.5-6.4 3.5-5.2" />
            </g>
        </svg>
    }
    .into_any()
}
