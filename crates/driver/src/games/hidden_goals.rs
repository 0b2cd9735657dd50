//! Hidden Goals, for people and experiments.

use counteroffer_engine::hidden_goals::{GOALS, HiddenGoals};
use counteroffer_engine::{Seat, Seed};
use counteroffer_log::{Record, SeatChoice};

use super::{Accuracy, ForPeople, Measured, Preset};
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

impl Measured for HiddenGoals {
    fn accuracy(record: &Record<Self>, seat: Seat, thought: &Self::Thought) -> Accuracy {
        let truth = record.scenario.goals[seat.other().index()];
        let errors =
            |beliefs: [f64; 12]| GOALS.into_iter().zip(beliefs).map(|(goal, belief)| belief - f64::from(goal == truth));
        let brier = thought.partner_goal.map(|beliefs| errors(beliefs).map(|error| error * error).sum());
        Accuracy { brier, ..Accuracy::default() }
    }
}
