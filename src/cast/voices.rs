//! Picks an agent's lines, in its own manner and never the same one twice running.

use std::collections::BTreeMap;

use counteroffer_agents::script;
use leptos::prelude::*;

use crate::persona::{Partner, Persona};
use crate::widgets::{Cue, SeriesSoFar, Speaker};

/// It goes by the face, so that a mystery's words do not give it away.
fn manner(persona: Persona) -> &'static str {
    match persona.id {
        "tom2-lying" | "tom1-misleading" | "suspect" | "bluffer" | "trickster" | "mystery" | "multi-personality"
        | "personality-hm" | "personality-ll" | "peer-f" | "peer-g" | "random" => "sly",
        "competitor" | "boulware" | "tit-for-tat" | "nash-equilibrium" | "personality-lh" | "personality-lm"
        | "peer-a" | "peer-e" | "peer-h" | "peer-i" => "blunt",
        "tom2-honest" | "skeptic" | "tom2-silent" | "tom1-silent" | "draft" | "favor-trader" | "linear" | "micro"
        | "rational" | "adaptive" | "personality-mh" | "peer-d" => "dry",
        _ => "warm",
    }
}

/// Gives all that a persona may say on a cue.
fn lines(persona: Persona, cue: &Cue) -> Vec<String> {
    let (id, square) = match cue {
        Cue::Instead(id) => (id.as_str(), String::new()),
        Cue::After(id) => (*id, String::new()),
        Cue::Goal(square) => ("says-goal", square.to_string()),
    };
    t!(id, who = persona.id, manner = manner(persona), square = square).lines().map(String::from).collect()
}

/// `turn` counts the times that it has had this cue.
pub fn line(persona: Persona, cue: &Cue, turn: usize) -> String {
    let mut lines = lines(persona, cue);
    if lines.is_empty() { String::new() } else { lines.swap_remove(turn % lines.len()) }
}

struct Memory {
    persona: Persona,
    /// Each game of a series starts one line further on.
    games: usize,
    turns: BTreeMap<String, usize>,
    latest: String,
}

impl Memory {
    fn next_line(&mut self, cue: &Cue) -> String {
        let turn = self.turns.entry(line(self.persona, cue, 0)).or_insert(self.games);
        let line = line(self.persona, cue, *turn);
        *turn += 1;
        self.latest = if line == self.latest { t!("says-again", line = line) } else { line };
        self.latest.clone()
    }
}

/// A person speaks for themselves, and a scripted agent says only what its script has.
pub fn speaker(partner: &Partner) -> Option<Speaker> {
    if partner.is_person() || partner.identity.id == script::ID {
        return None;
    }
    let games = use_context().map_or(0, |SeriesSoFar { games, .. }| games);
    let memory =
        StoredValue::new(Memory { persona: partner.face, games, turns: BTreeMap::new(), latest: String::new() });
    Some(Callback::new(move |cue| memory.write_value().next_line(&cue)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cues() -> impl Iterator<Item = Cue> {
        let ids = include_str!("../../wording/en/voices.ftl").lines().filter_map(|line| Some(line.split_once(" =")?.0));
        ids.filter(|id| !["says-hello", "says-again"].contains(id)).map(Cue::After)
    }

    #[test]
    fn every_persona_has_several_lines_for_each_occasion_and_a_greeting_of_its_own() {
        let speakers =
            Vec::from_iter(Persona::all().into_iter().filter(|it| it.profile.is_some() && it.id != script::ID));
        for (&persona, cue) in speakers.iter().flat_map(|persona| cues().map(move |cue| (persona, cue))) {
            assert!(lines(persona, &cue).len() >= 3, "{} on {cue:?}", persona.id);
        }
        let greetings = speakers.iter().map(|&persona| (line(persona, &Cue::After("says-hello"), 0), persona.id));
        assert_eq!(BTreeMap::from_iter(greetings).len(), speakers.len());
    }

    #[test]
    fn no_line_comes_twice_running_even_where_there_is_only_one() {
        let persona = Persona::of("competitor");
        let mut memory = Memory { persona, games: 0, turns: BTreeMap::new(), latest: String::new() };
        let all = cues().chain([Cue::Instead("remark-you-first".into())]);
        let said = Vec::from_iter(all.flat_map(|cue| [(); 7].map(|()| memory.next_line(&cue))));
        assert!(said.len() > 200 && said.windows(2).all(|pair| pair[0] != pair[1]));
    }
}
