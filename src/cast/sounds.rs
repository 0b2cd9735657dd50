//! Small sounds, made with Web Audio. They are off until a player switches them on.

use std::cell::LazyCell;

use leptos::prelude::*;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, OscillatorType};

use crate::platform::storage;

const KEY: &str = "counteroffer:sound";
/// These are the times, in seconds, from one note to the next, and for one to die away.
const NOTE_GAP: f64 = 0.11;
const NOTE_LENGTH: f64 = 0.25;
const VOLUME: f32 = 0.12;

#[derive(Clone, Copy)]
pub enum Sound {
    Chip,
    OwnMove,
    TheirMove,
    Deal,
    NoDeal,
    Stars(u8),
}

impl Sound {
    /// The notes are in hertz.
    fn notes(self) -> &'static [f32] {
        match self {
            Self::Chip => &[1175.0],
            Self::OwnMove => &[392.0, 523.0],
            Self::TheirMove => &[659.0],
            Self::Deal => &[523.0, 659.0, 784.0, 1047.0],
            Self::NoDeal => &[330.0, 247.0],
            Self::Stars(count) => &[784.0, 988.0, 1319.0][..usize::from(count.min(3))],
        }
    }

    /// A browser that cannot play it stays silent.
    pub fn play(self) {
        thread_local! {
            static AUDIO: LazyCell<Option<AudioContext>> = LazyCell::new(|| AudioContext::new().ok());
        }
        if is_on() {
            AUDIO.with(|audio| _ = audio.as_ref().map(|audio| play_notes(audio, self.notes())));
        }
    }
}

fn is_on() -> bool {
    storage::get(KEY).is_some()
}

fn play_notes(audio: &AudioContext, notes: &[f32]) -> Result<(), JsValue> {
    // After a reload, a browser holds sound back until the first press.
    let _ = audio.resume()?;
    for (place, &hertz) in (0_u8..).zip(notes) {
        let start = audio.current_time() + NOTE_GAP * f64::from(place);
        let (tone, volume) = (audio.create_oscillator()?, audio.create_gain()?);
        tone.set_type(OscillatorType::Triangle);
        tone.frequency().set_value(hertz);
        volume
            .gain()
            .set_value_at_time(VOLUME, start)?
            .exponential_ramp_to_value_at_time(0.001, start + NOTE_LENGTH)?;
        tone.connect_with_audio_node(&volume)?.connect_with_audio_node(&audio.destination())?;
        tone.start_with_when(start)?;
        tone.stop_with_when(start + NOTE_LENGTH)?;
    }
    Ok(())
}

pub fn sound_switch() -> AnyView {
    let is_pressed = RwSignal::new(is_on());
    let toggle = move |_| {
        if is_pressed.get_untracked() {
            storage::remove(&[KEY.into()])
        } else {
            storage::set(KEY, "on")
        }
        is_pressed.set(is_on());
        Sound::OwnMove.play();
    };
    let marks = move || if is_pressed.get() { "M13 7q2 3 0 6M15.5 4.5q4 5.5 0 11" } else { "M13.5 7.5l5 5m0-5-5 5" };
    view! {
        <button type="button" class="button quiet sound" aria-label=t!("sound") title=t!("sound") aria-pressed=move || is_pressed.get().to_string() on:click=toggle>
            <svg viewBox="0 0 20 20" aria-hidden="true"><path d="M2 7.5h3.5L10 4v12l-4.5-3.5H2Z" /><path d=marks /></svg>
        </button>
    }
    .into_any()
}
