//! Promises, for people and for outside programs.

use counteroffer_agents::Playable;
use counteroffer_engine::Seed;
use counteroffer_engine::promises::{Form, Promises, View};
use serde_json::{Value, json};

use super::{ForPeople, ForPrograms, Preset};
use crate::SeriesPlan;

/// The form that the plan's agents are limited to, if any is.
fn only_form(plan: &SeriesPlan) -> Option<Form> {
    plan.lineup.agents.iter().find_map(|spec| Promises::profile(spec)?.only_form)
}

impl ForPeople for Promises {
    const PLAY_NOW: Preset = Preset::against("purb");
    const TUTORIAL: Preset = Preset { seed: Some(Seed(1)), settings: &[("first", "0")], ..Self::PLAY_NOW };
    const SETTINGS_WITHOUT_AGENTS: &'static [(&'static str, &'static str)] = &[("form", "duel")];

    fn minutes(seats: usize) -> f64 {
        1.5 * seats as f64
    }

    fn stand_ins(plan: &SeriesPlan) -> &'static [&'static str] {
        match only_form(plan) {
            Some(Form::Group) => &["personality-hh", "personality-mm", "personality-lm"],
            Some(Form::Duel) => &["purb", "purb", "random"],
            None => &["random"],
        }
    }

    fn benchmarks(plan: &SeriesPlan) -> &'static [&'static str] {
        match only_form(plan) {
            Some(Form::Group) => &["personality-ll", "personality-hh", "multi-personality"],
            Some(Form::Duel) => &["random", "purb"],
            None => &["random"],
        }
    }
}

impl ForPrograms for Promises {
    fn is_awaited(view: &View) -> bool {
        view.is_awaited()
    }

    fn aids(view: &View) -> Value {
        let needs = view.needs(view.seat, view.hand());
        json!({
            "need": needs.need,
            "spare": needs.spare,
            "promised": view.promised_parcels(),
            "planned_move": view.planned_move(),
        })
    }
}
