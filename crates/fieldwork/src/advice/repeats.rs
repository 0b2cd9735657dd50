//! Advice on a repeated step that plays the same scenarios again.

use counteroffer_engine::{Seed, with_game};
use counteroffer_study::design::{Design, Problem, ScheduledStep};

use crate::StepPlan;

pub(super) fn advice(design: &Design) -> Vec<Problem> {
    let schedule = design.schedule(&design.arms()[0]);
    let on_second_repeat = |second: &ScheduledStep| {
        let first = schedule.iter().find(|first| first.place == second.place)?;
        let [before, now] = [first, second].map(|scheduled| StepPlan::at(scheduled)?.ok());
        let cause = why_alike(&before?, &now?)?;
        let pointer = format!("/steps/{}/setup/new_scenarios", second.place);
        Some(Problem::at(pointer, format!("each repeat plays the same scenarios, which people may remember; {cause}")))
    };
    schedule.iter().filter(|scheduled| scheduled.repeat == 1).filter_map(on_second_repeat).collect()
}

fn why_alike(before: &StepPlan, now: &StepPlan) -> Option<&'static str> {
    // Any session will do, and any two places in it.
    let [first, second] = [before.series(Seed(0), 0), now.series(Seed(0), 1)];
    let has_same_draws = match first.scenarios.is_empty() {
        true => (first.dealing_seed, first.skipped) == (second.dealing_seed, second.skipped),
        false => first.scenarios == second.scenarios,
    };
    if has_same_draws && now.setup.new_scenarios != Some(true) {
        return Some("switch on new scenarios in each repeat, unless you mean that");
    }
    let is_dealt_alike =
        with_game!(now.game, G => first.deal::<G>(0).ok()?.scenario == second.deal::<G>(0).ok()?.scenario);
    is_dealt_alike.then_some("these settings or fixed scenarios have no others")
}
