//! Advice on scripts that can be played, but hardly as they were meant.

use std::collections::BTreeMap;

use counteroffer_agents::script::{BadScript, Script, ScriptPart};
use counteroffer_study::design::{Design, Problem};

use crate::script::{has, is_scripted};
use crate::step_plan::Locator;
use crate::{ScriptCase, StepPlan};

pub(super) fn advice(design: &Design) -> Vec<Problem> {
    let mut advice = Vec::new();
    let mut is_followed: BTreeMap<String, bool> = BTreeMap::new();
    for scheduled in design.arms().iter().flat_map(|arm| design.schedule(arm)) {
        let Some(Ok(step)) = StepPlan::at(&scheduled) else { continue };
        for (pointer, setup) in scheduled.layers() {
            if ScriptPart::ALL.into_iter().any(|part| has(&setup.script, part)) {
                *is_followed.entry(pointer).or_default() |= step.agents.iter().any(is_scripted);
            }
        }
        let doubt = on_offers(&step).map(|doubt| Locator(&scheduled).script_problem(doubt));
        advice.extend(doubt.filter(|problem| !advice.contains(problem)));
    }
    let unused = is_followed.into_iter().filter(|(_, is_followed)| !is_followed);
    advice.extend(unused.map(|(pointer, _)| {
        Problem::at(format!("{pointer}/script"), "nobody follows this script; choose the agent scripted")
    }));
    advice
}

fn on_offers(step: &StepPlan) -> Option<BadScript> {
    let script = step.agents.iter().find_map(Script::of)?.ok()?;
    let case = ScriptCase::of(step)?;
    let gains = case.gains(&script).ok()?;
    if let Some(round) = gains.iter().position(|&[gain, _]| gain < 0.0) {
        let cause = "this offer is worse for the agent than no deal, and it will make it all the same";
        return Some(ScriptPart::Offers.fault(Some(round), cause));
    }
    // The offer after the last round is never made, but the last answer is judged by it.
    let rounds = case.rounds().filter(|rounds| gains.len() > rounds + 1)?;
    Some(ScriptPart::Offers.fault(Some(rounds), format!("the game ends before this offer, after {rounds} rounds")))
}
