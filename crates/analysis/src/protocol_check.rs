//! Holds a session's steps and games to its study, since a game that replays may still have been added or dropped.

use std::collections::BTreeMap;

use counteroffer_engine::GameKind;
use counteroffer_fieldwork::StepPlan;
use counteroffer_study::Session;
use counteroffer_study::design::{StepType, Study};

struct ExpectedStep {
    id: String,
    step_type: StepType,
    condition: Option<String>,
    /// The game and the number of its games, for a step that has a set-up.
    games: Option<(GameKind, usize)>,
}

/// The steps of each arm, by the arm's name.
pub(crate) struct Schedules(BTreeMap<String, Vec<ExpectedStep>>);

impl Schedules {
    pub fn of(study: &Study) -> Self {
        let schedules = study.design.arms().into_iter().map(|arm| {
            let steps = study.design.schedule(&arm).into_iter().map(|scheduled| ExpectedStep {
                id: scheduled.step.id.clone(),
                step_type: scheduled.step.kind.step_type(),
                condition: scheduled.condition_name(),
                games: StepPlan::at(&scheduled).and_then(Result::ok).map(|plan| (plan.game, plan.count as usize)),
            });
            (arm.name.clone(), steps.collect())
        });
        Self(schedules.collect())
    }

    pub fn first_fault(&self, session: &Session) -> Option<String> {
        let participation = session.header.study.as_ref()?;
        let schedule = match &participation.assignment {
            Some(assigned) => self.0.get(&assigned.arm),
            None if session.games.is_empty() => self.0.values().next(),
            None => None,
        };
        let Some(schedule) = schedule else { return Some("study.assignment: the study has no such arm".into()) };
        participation.steps.iter().enumerate().find_map(|(place, reached)| {
            let next = participation.steps.get(place + 1);
            let is_like = |expected: &&ExpectedStep| {
                let is_in_turn = next.is_none_or(|next| next.number == reached.number + 1);
                let has_condition = reached.is(StepType::Consent) || reached.condition == expected.condition;
                is_in_turn && has_condition && reached.step == expected.id && reached.is(expected.step_type)
            };
            let Some(expected) = schedule.get(reached.number).filter(is_like) else {
                return Some(format!("study.steps[{place}]: it is not what the study has there"));
            };
            let end = next.map_or(session.games.len(), |next| next.first_game);
            let fits = session.games.get(reached.first_game..end).is_some_and(|played| match expected.games {
                Some((kind, count)) => {
                    played.iter().all(|game| game.kind() == kind)
                        && (played.len() == count || (next.is_none() && played.len() < count))
                }
                None => played.is_empty() || expected.step_type == StepType::Tutorial,
            });
            (!fits).then(|| format!("study.steps[{place}]: its games are not those that the study asks for"))
        })
    }
}
