//! What an agent says beyond its moves. The words follow from what both seats saw, and change nothing in the game.

use counteroffer_engine::trails::Square;
use leptos::prelude::*;

use super::{Bubble, Side};
use crate::persona::Partner;

/// An occasion to speak. Each text is the id of a message that has one or more lines to choose from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cue {
    /// The line takes the place of the agent's stock words.
    Instead(String),
    /// The line follows what has just happened.
    After(&'static str),
    /// The agent says once more that this is its goal.
    Goal(Square),
}

/// Gives the next line for a cue.
pub type Speaker = Callback<Cue, String>;

/// Within this context agents have voices. A study has none unless it asks, since its words are its stimuli.
#[derive(Clone, Copy)]
pub struct VoiceStyle(pub fn(&Partner) -> Option<Speaker>);

/// What the agents remember as a game begins.
#[derive(Clone, Copy)]
pub struct SeriesSoFar {
    pub games: usize,
    /// This is the id of a greeting that fits how the last game ended.
    pub greeting: &'static str,
}

/// One partner's voice through one game. Without a [`VoiceStyle`], and for a person, it says nothing.
#[derive(Clone, Copy)]
pub struct Voice {
    speaker: Option<Speaker>,
    name: StoredValue<String>,
    /// This is its latest line, with the place in the history that prompted it. A greeting has no place.
    latest: RwSignal<Option<(Option<usize>, String)>>,
}

impl Voice {
    pub fn of(partner: &Partner) -> Self {
        let speaker = use_context().and_then(|VoiceStyle(speaker)| speaker(partner));
        Self { speaker, name: StoredValue::new(partner.name.clone()), latest: RwSignal::new(None) }
    }

    pub fn speaks(self) -> bool {
        self.speaker.is_some()
    }

    /// `own` is a greeting that the game knows better than [`SeriesSoFar`] does.
    pub fn greeting(self, own: Option<&'static str>) -> Option<AnyView> {
        let id = own.or(use_context().map(|SeriesSoFar { greeting, .. }| greeting))?;
        let line = self.speaker?.run(Cue::After(id));
        self.latest.set(Some((None, line.clone())));
        Some(self.bubble(line))
    }

    /// Draws the entry at one place of a history with the voice's line. Entries must be drawn in order.
    pub fn with_line(self, place: usize, cue: Option<Cue>, entry: AnyView) -> AnyView {
        let Some((speaker, cue)) = self.speaker.zip(cue) else { return entry };
        let entry = (!matches!(cue, Cue::Instead(_))).then_some(entry);
        let line = speaker.run(cue);
        self.latest.set(Some((Some(place), line.clone())));
        (entry, self.bubble(line)).into_any()
    }

    /// Gives its latest line, if that was prompted at this place of the history or later. With no place, any line will do.
    pub fn said_since(self, place: Option<usize>) -> Option<String> {
        self.latest.get().filter(|&(prompted, _)| prompted >= place).map(|(_, line)| line)
    }

    fn bubble(self, line: String) -> AnyView {
        view! { <Bubble side=Side::Them speaker=self.name.get_value()><span class="voiced">{line}</span></Bubble> }
            .into_any()
    }
}
