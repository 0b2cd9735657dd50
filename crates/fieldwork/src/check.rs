//! Opens a study only if it can be run.

use std::collections::BTreeMap;

use counteroffer_agents::Profile;
use counteroffer_driver::MYSTERY;
use counteroffer_engine::GameKind;
use counteroffer_study::code;
use counteroffer_study::design::{Design, Problem, ScheduledStep, StepKind, Study};
use serde_json::Value;

use crate::StepPlan;
use crate::step_plan::Locator;

type Checked = Result<Study, Vec<Problem>>;

pub fn read(text: &str) -> Checked {
    Study::read(text).and_then(|study| check(study, StepPlan::at))
}

pub fn unpack(packed: &str) -> Checked {
    Study::unpack(packed).and_then(|study| check(study, StepPlan::at))
}

pub fn from_source(source: Value) -> Checked {
    Study::from_source(source).and_then(|study| check(study, StepPlan::at))
}

/// `plan_at` is [`StepPlan::at`], or the same for only those games that the study has.
pub fn check(study: Study, plan_at: impl Fn(&ScheduledStep) -> Option<Result<StepPlan, Problem>>) -> Checked {
    check_with_catalogue(study, plan_at, counteroffer_wording::CATALOGUE)
}

/// Does what [`check`] does, with the whole catalogue of any language. Only a study with words of its own needs one.
pub fn check_with_catalogue(
    study: Study,
    plan_at: impl Fn(&ScheduledStep) -> Option<Result<StepPlan, Problem>>,
    catalogue: &str,
) -> Checked {
    let mut problems = bad_wording(&study.design, catalogue);
    let mut note = |problem: Problem| problems.extend((!problems.contains(&problem)).then_some(problem));
    // Many arms share a step and its condition, and each pair is resolved once.
    let mut deceives = BTreeMap::new();
    for arm in study.design.arms() {
        let mut undebriefed = None;
        for scheduled in study.design.schedule(&arm) {
            let checked = |plan: StepPlan| check_faces(&study.design, &plan, &scheduled).map(|()| plan);
            let resolve = || match plan_at(&scheduled)?.and_then(checked) {
                Ok(step_plan) if step_plan.setup.as_person == Some(true) => Some("an agent is presented as a person"),
                Ok(step_plan) => step_plan.may_deceive.then_some("an agent may lie or break a promise"),
                Err(problem) => {
                    note(problem);
                    None
                }
            };
            match *deceives
                .entry((scheduled.place, scheduled.condition.map(|(place, _)| place)))
                .or_insert_with(resolve)
            {
                Some(reason) => undebriefed = Some((&scheduled.step.id, reason)),
                None if matches!(scheduled.step.kind, StepKind::Debrief(_)) => undebriefed = None,
                None => {}
            }
        }
        if study.design.is_lesson() {
            let schedule = study.design.schedule(&arm);
            let counted = schedule.iter().filter(|scheduled| scheduled.step.kind.step_type().counts_games());
            let plans: Option<Vec<StepPlan>> = counted.map(|scheduled| plan_at(scheduled)?.ok()).collect();
            if let Some(cause) = plans.as_deref().and_then(unfit_for_a_lesson) {
                note(Problem::at("/steps", cause));
            }
        }
        if let Some((id, reason)) = undebriefed {
            note(Problem::at("/steps", format!("a debrief must follow \"{id}\", because {reason} there")));
        }
    }
    if problems.is_empty() { Ok(study) } else { Err(problems) }
}

fn bad_wording(design: &Design, catalogue: &str) -> Vec<Problem> {
    let own = design.declared_conditions().into_iter().map(|(pointer, condition)| (pointer, &condition.wording));
    let mut problems = Vec::new();
    for (pointer, wording) in [(String::new(), &design.wording)].into_iter().chain(own) {
        let faults = counteroffer_wording::check(wording, catalogue).into_iter();
        problems.extend(faults.map(|(id, fault)| Problem::at(format!("{pointer}/wording/{id}"), fault)));
    }
    problems
}

fn check_faces(design: &Design, plan: &StepPlan, scheduled: &ScheduledStep) -> Result<(), Problem> {
    let is_known = |id: &String| id == MYSTERY || Profile::find(id).is_some() || design.picture(id).is_some();
    let Some(place) = plan.setup.faces.iter().flatten().position(|id| !is_known(id)) else { return Ok(()) };
    let cause = "must be the id of an agent, or mystery, or the name of one of the study's pictures";
    Err(Locator(scheduled).problem(|setup| setup.faces.is_some(), &format!("faces/{place}"), cause))
}

/// Says why a result code or the slides cannot hold the games of these steps.
fn unfit_for_a_lesson(plans: &[StepPlan]) -> Option<String> {
    let count = |plan: &StepPlan| plan.count as usize;
    let games: usize = plans.iter().map(count).sum();
    let contracts: usize = plans.iter().filter(|plan| plan.game == GameKind::Contract).map(count).sum();
    if !(1..=code::MOST_GAMES).contains(&games) {
        Some(format!("a result code holds 1 to {} games, not {games}", code::MOST_GAMES))
    } else if games + (code::CONTRACT_ROOM - 1) * contracts > code::MOST_GAMES {
        Some(format!(
            "a result code holds {} games, and one of Contract counts as {}",
            code::MOST_GAMES,
            code::CONTRACT_ROOM
        ))
    } else {
        let has_decimals = plans.iter().any(|plan| plan.has_decimals);
        has_decimals.then(|| "a lesson's case must have whole points; multiply them all by 10 or 100".into())
    }
}
