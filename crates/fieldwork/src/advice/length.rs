//! Estimates how long a study takes.

use counteroffer_driver::ForPeople;
use counteroffer_engine::with_game;
use counteroffer_study::design::{Design, ScheduledStep, StepKind};

use crate::StepPlan;

/// These rates are our guesses, not measurements.
const WORDS_A_MINUTE: f64 = 200.0;
const MINUTES_A_QUESTION: f64 = 0.2;
const MINUTES_A_TUTORIAL: f64 = 2.0;

fn minutes_at(scheduled: &ScheduledStep) -> f64 {
    let parts = scheduled.step.kind.question_parts();
    let questions_after =
        |game: u32| MINUTES_A_QUESTION * parts.iter().filter(|part| part.follows(game)).count() as f64;
    match (&scheduled.step.kind, StepPlan::at(scheduled).and_then(Result::ok)) {
        (_, Some(step_plan)) => {
            let game = with_game!(step_plan.game, G => G::minutes(step_plan.agents.len() + 1));
            (0..step_plan.count).map(|number| game + questions_after(number)).sum()
        }
        (
            StepKind::Consent(prose)
            | StepKind::Instructions(prose)
            | StepKind::Debrief(prose)
            | StepKind::Finish(prose),
            _,
        ) => prose.text.split_whitespace().count() as f64 / WORDS_A_MINUTE,
        (StepKind::Tutorial(_), _) => MINUTES_A_TUTORIAL,
        _ => questions_after(0),
    }
}

/// Estimates the length of the longest arm.
pub fn minutes(design: &Design) -> u32 {
    design
        .arms()
        .iter()
        .map(|arm| design.schedule(arm).iter().map(minutes_at).sum::<f64>().ceil() as u32)
        .max()
        .unwrap_or(0)
}
