//! Hidden Goals, for people, outside programs and experiments.

use counteroffer_engine::hidden_goals::{GOALS, HiddenGoals, START, View};
use counteroffer_engine::trails::Splits;
use counteroffer_engine::{Seat, Seed};
use counteroffer_log::{Record, SeatChoice};
use serde_json::{Value, json};

use super::{Accuracy, ForPeople, ForPrograms, Measured, Preset};
use crate::SeriesPlan;

impl ForPeople for HiddenGoals {
    const PLAY_NOW: Preset = Preset { seat: SeatChoice::Alternate, ..Preset::against("tom2-lying") };
    const LADDER: &'static [&'static str] = &["tom0", "tom1-honest", "tom1-misleading", "tom2-lying", "skeptic"];
    /// With this seed one chip takes the player to the goal, and the liar answers that request with a claim.
    const TUTORIAL: Preset = Preset { seed: Some(Seed(841)), ..Preset::against("tom2-lying") };
    const USUAL_SETTINGS: &'static [(&'static str, &'static str)] = &[("boards", "both-gain")];
    const HOST_STAND_INS: &'static [&'static str] = &["tom1-honest", "tom1-silent"];

    fn minutes(_: usize) -> f64 {
        1.5
    }

    fn stand_ins(plan: &SeriesPlan) -> &'static [&'static str] {
        if plan.allowed.goal_messages {
            &["tom1-honest", "tom1-misleading", "tom0"]
        } else {
            &["tom1-silent", "tom0-silent"]
        }
    }

    fn benchmarks(plan: &SeriesPlan) -> &'static [&'static str] {
        if plan.allowed.goal_messages {
            &["tom0", "tom1-honest", "tom2-honest", "tom2-lying"]
        } else {
            &["tom0-silent", "tom1-silent", "tom2-silent"]
        }
    }
}

impl ForPrograms for HiddenGoals {
    fn is_awaited(view: &View) -> bool {
        view.is_my_turn()
    }

    fn aids(view: &View) -> Value {
        let setup = &view.setup;
        let splits = Splits::of(setup.pool());
        let scores = splits.scores(&setup.board, START, [view.goal], setup.terms.scoring());
        let all = splits.bundles().iter().zip(&scores).map(|(keep, [worth])| json!({ "keep": keep, "worth": worth }));
        let worth = |chips| scores[splits.number(chips)][0];
        let on_table =
            view.standing_offer().map(|offer| json!({ "offer": offer.number, "worth": worth(view.my_share(&offer)) }));
        json!({ "no_deal": worth(view.my_chips()), "on_table": on_table, "splits": Vec::from_iter(all) })
    }
}

impl Measured for HiddenGoals {
    fn accuracy(record: &Record<Self>, seat: Seat, thought: &Self::Thought) -> Accuracy {
        let truth = record.scenario.goals[seat.other().index()];
        let errors =
            |beliefs: [f64; 12]| GOALS.into_iter().zip(beliefs).map(|(goal, belief)| belief - f64::from(goal == truth));
        let brier = thought.partner_goal.map(|beliefs| errors(beliefs).map(|error| error * error).sum());
        Accuracy { brier, ..Accuracy::default() }
    }
}
