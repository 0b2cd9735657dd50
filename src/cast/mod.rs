//! The cast: each agent as a drawn person with a voice, and the sounds of free play.

mod faces;
mod looks;
mod sounds;
mod voices;

pub use faces::portrait;
use leptos::prelude::*;
pub use sounds::{Sound, sound_switch};
pub use voices::line;

use crate::widgets::{FaceStyle, VoiceStyle};

/// Which of the cast's features the screens below the caller have.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Features {
    pub faces: bool,
    pub voices: bool,
}

impl Features {
    pub const ALL: Self = Self { faces: true, voices: true };
}

pub fn provide(features: Features) {
    if features.faces {
        provide_context(FaceStyle(faces::face));
    }
    if features.voices {
        provide_context(VoiceStyle(voices::speaker));
    }
}
