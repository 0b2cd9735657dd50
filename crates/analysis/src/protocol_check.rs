//! Holds a session's steps and games to its study, since a game that replays may still have been added or dropped.

use std::collections::BTreeMap;

use counteroffer_engine::GameKind;
use counteroffer_fieldwork::StepPlan;
use counteroffer_study::Session;
use counteroffer_study::design::Study;

struct Due {
    step: String,
    kind: &'static str,
    condition: Option<String>,
    games: Option<(GameKind, usize)>,
}

/// By arm.
pub(crate) struct Schedules(BTreeMap<String, Vec<Due>>);

impl Schedules {
    pub fn of(study: &Study) -> Self {
        let schedules = study.design.arms().into_iter().map(|arm| {
            let schedule = study.design.schedule(&arm).into_iter().map(|scheduled| Due {
                step: scheduled.step.id.clone(),
                kind: scheduled.step.kind.tag(),
                condition: scheduled.condition_name(),
                games: StepPlan::at(&scheduled)
                    .and_then(Result::ok)
                    .map(|step_plan| (step_plan.game, step_plan.count as usize)),
            });
            (arm.name.clone(), schedule.collect())
        });
        Self(schedules.collect())
    }

    pub fn first_fault(&self, session: &Session) -> Option<String> {
        let own = session.header.study.as_ref()?;
        let due = match &own.assignment {
            Some(assigned) => self.0.get(&assigned.arm),
            None => self.0.values().next().filter(|_| session.games.is_empty()),
        };
        let Some(due) = due else { return Some("study.assignment: the study has no such arm".into()) };
        own.steps.iter().enumerate().find_map(|(place, visit)| {
            let next = own.steps.get(place + 1);
            let is_like = |due: &&Due| {
                let is_in_turn = next.is_none_or(|next| next.number == visit.number + 1);
                let has_condition = visit.kind == "consent" || visit.condition == due.condition;
                is_in_turn && has_condition && visit.step == due.step && visit.kind == due.kind
            };
            let Some(due) = due.get(visit.number).filter(is_like) else {
                return Some(format!("study.steps[{place}]: it is not what the study has there"));
            };
            let played = session.games.get(visit.first_game..next.map_or(session.games.len(), |next| next.first_game));
            let fits = played.is_some_and(|played| match due.games {
                Some((kind, count)) => {
                    played.iter().all(|game| game.kind() == kind)
                        && (played.len() == count || (next.is_none() && played.len() < count))
                }
                None => played.is_empty() || due.kind == "tutorial",
            });
            (!fits).then(|| format!("study.steps[{place}]: its games are not those that the study asks for"))
        })
    }
}
