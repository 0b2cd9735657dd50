//! Promises, for people, outside programs and experiments.

use counteroffer_agents::Playable;
use counteroffer_agents::promises::Opinion;
use counteroffer_agents::promises::personality::Personality;
use counteroffer_engine::promises::{Form, Promises, View};
use counteroffer_engine::{Seat, Seed};
use counteroffer_log::Record;
use counteroffer_stats::statistics::mean;
use serde_json::{Value, json};

use super::{Accuracy, ForPeople, ForPrograms, Measured, Preset};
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

impl Measured for Promises {
    /// Talman's Table 6 counts cooperation and reliability apart.
    fn accuracy(record: &Record<Self>, _: Seat, opinions: &Vec<Opinion>) -> Accuracy {
        let marks = |opinion: &Opinion| {
            let id = record.seats[opinion.of.index()].agent.as_deref()?.split(':').next()?;
            let truth = Personality::of_agent(id)?;
            let read = opinion.read_as?;
            Some([truth.cooperation() == read.cooperation(), truth.reliability() == read.reliability()].map(f64::from))
        };
        Accuracy { traits_right: mean(&Vec::from_iter(opinions.iter().filter_map(marks).flatten())), brier: None }
    }
}
