//! Advice on a study that seats other participants or connected agents.

use counteroffer_study::design::{Design, Fallback, Problem, Source};

use crate::StepPlan;

pub(super) fn advice(design: &Design) -> Vec<Problem> {
    let steps = design.distinct_steps().into_iter();
    let plans = Vec::from_iter(steps.filter_map(|scheduled| Some((scheduled.place, StepPlan::at(&scheduled)?.ok()?))));
    let names_no_service = |plan: &StepPlan| {
        let rules = &plan.setup.remote;
        plan.remote.programs().next().is_some()
            && rules.allows_typing(plan.setup.chat != Some(false))
            && rules.text_goes_to.is_none()
    };
    let mut advice = Vec::new();
    if let Some((place, _)) = plans.iter().find(|(_, plan)| names_no_service(plan) && !design.is_lesson()) {
        let cause = "a connected agent reads what participants type. If it uses a language model, name that service in \
                     remote.text_goes_to, so that the consent step says so";
        advice.push(Problem::at(format!("/steps/{place}"), cause));
    }
    let with_people = Vec::from_iter(plans.into_iter().filter(|(_, plan)| plan.remote.people() > 1));
    for plans in with_people.chunk_by(|a, b| a.0 == b.0) {
        let (place, first) = &plans[0];
        if plans.iter().any(|(_, plan)| plan.seat != first.seat) {
            let cause = "people are grouped within their condition, and the host deals out the seats, so a condition \
                         cannot give a role";
            advice.push(Problem::at(format!("/steps/{place}"), cause));
        }
    }
    if with_people.is_empty() || design.is_lesson() {
        return advice;
    }
    if design.bonus.per_minute_waited == 0.0 {
        advice.push(Problem::at("/bonus/per_minute_waited", "participants are not paid for waiting for partners"));
    }
    let may_end = with_people.iter().any(|(_, plan)| plan.setup.remote.after_wait == Some(Fallback::End));
    for (key, exit, can_happen) in
        [("no_partner", &design.endings.no_partner, may_end), ("absent", &design.endings.absent, true)]
    {
        if can_happen && design.recruitment.source == Source::Prolific && exit.code.is_none() && exit.address.is_none()
        {
            advice.push(Problem::at(format!("/endings/{key}"), "there is no code for this ending"));
        }
    }
    advice
}
