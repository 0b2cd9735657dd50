//! Opens a study only if it can be run.

use std::collections::BTreeMap;

use counteroffer_study::code;
use counteroffer_study::design::{Problem, StepKind, Stop, Study};
use serde_json::Value;

use super::{Bout, wording};

type Checked = Result<Study, Vec<Problem>>;

pub fn read(text: &str) -> Checked {
    Study::read(text).and_then(|study| check(study, Bout::at))
}

pub fn unpack(packed: &str) -> Checked {
    Study::unpack(packed).and_then(|study| check(study, Bout::at))
}

pub fn from_source(source: Value) -> Checked {
    Study::from_source(source).and_then(|study| check(study, Bout::at))
}

/// `bout_at` is [`Bout::at`], or the same for only those games that the study has.
pub fn check(study: Study, bout_at: fn(&Stop) -> Option<Result<Bout, Problem>>) -> Checked {
    let mut problems = wording::problems(&study.design.wording);
    let mut note = |problem: Problem| problems.extend((!problems.contains(&problem)).then_some(problem));
    // Many arms share a step and its condition, and each pair is resolved once.
    let mut deceives = BTreeMap::new();
    for arm in study.design.arms() {
        let mut undebriefed = None;
        for stop in study.design.itinerary(&arm) {
            let resolve = || match bout_at(&stop)? {
                Ok(bout) if bout.setup.as_person == Some(true) => Some("an agent is presented as a person"),
                Ok(bout) => bout.may_deceive.then_some("an agent may lie or break a promise"),
                Err(problem) => {
                    note(problem);
                    None
                }
            };
            match *deceives.entry((stop.place, stop.condition.map(|(place, _)| place))).or_insert_with(resolve) {
                Some(reason) => undebriefed = Some((&stop.step.id, reason)),
                None if matches!(stop.step.kind, StepKind::Debrief(_)) => undebriefed = None,
                None => {}
            }
        }
        if study.design.is_lesson() {
            let stops = study.design.itinerary(&arm);
            let counted = stops.iter().filter(|stop| matches!(stop.step.kind, StepKind::Games(_)));
            let games: Option<u32> = counted.map(|stop| Some(bout_at(stop)?.ok()?.count)).sum();
            if let Some(games) = games.filter(|&games| !(1..=code::MOST_GAMES).contains(&(games as usize))) {
                note(Problem::at(
                    "/steps",
                    format!("a result code holds 1 to {} games, not {games}", code::MOST_GAMES),
                ));
            }
        }
        if let Some((id, reason)) = undebriefed {
            note(Problem::at("/steps", format!("a debrief must follow \"{id}\", because {reason} there")));
        }
    }
    if problems.is_empty() { Ok(study) } else { Err(problems) }
}
