//! Values in a study's texts, which are written as `{{points}}`.

use super::{Design, Problem, ScheduledStep, StepKind};

/// Every study has these values. It may also have its conditions' own, and the further parameters of its link.
pub const NAMES: [&str; 6] = ["points", "last-points", "bonus", "paid-game", "partner", "id"];
/// No condition can have this many values, so a step that uses more has an unknown one among its first.
const MOST_NAMES: usize = 250;

/// Puts in the value of each name in double braces. A name without a value stays as it was typed.
pub fn fill(text: &str, value_of: &mut dyn FnMut(&str) -> Option<String>) -> String {
    let mut pieces = text.split("{{");
    let mut filled = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        match piece.split_once("}}").and_then(|(name, rest)| Some((value_of(name.trim())?, rest))) {
            Some((value, rest)) => filled.extend([&value, rest]),
            None => filled.extend(["{{", piece]),
        }
    }
    filled
}

/// Gives the name of the first agent that the step at this place in a schedule is about. Instructions are about the
/// games that come next, and any other step is about the latest, as far as there are such.
pub fn partner(schedule: &[ScheduledStep], number: usize) -> Option<String> {
    let latest = schedule[..=number].iter().rev().find_map(ScheduledStep::games);
    let next = schedule[number..].iter().find_map(ScheduledStep::games);
    let looks_ahead = matches!(schedule[number].step.kind, StepKind::Instructions(_));
    let (_, setup) = if looks_ahead { next.or(latest) } else { latest.or(next) }?;
    setup.names?.into_iter().next()
}

impl ScheduledStep<'_> {
    /// Gives one of its condition's own values. That of a later factor wins.
    pub fn value(&self, name: &str) -> Option<&str> {
        Some(&self.condition?.1.values.iter().rfind(|value| value.name == name)?.text)
    }
}

impl StepKind {
    /// Lists all its words that may hold values, each with its pointer below the step.
    pub fn texts(&self) -> Vec<(String, String)> {
        let mut texts = Vec::from_iter(self.text().map(|text| ("text".into(), text.into())));
        for (place, question) in self.questions().into_iter().enumerate() {
            let pointer = format!("questions/{place}");
            if let super::QuestionKind::Matrix(matrix) = question.kind {
                let items = matrix.items.into_iter().enumerate();
                texts.extend(items.map(|(index, item)| (format!("{pointer}/items/{index}/text"), item.text)));
            }
            texts.push((format!("{pointer}/text"), question.text));
        }
        texts
    }
}

/// Finds the values that some participant would lack.
pub(super) fn problems(design: &Design) -> Vec<Problem> {
    let mut problems = Vec::new();
    if !design.rich_text {
        return problems;
    }
    let used = Vec::from_iter(design.steps.iter().map(|step| names_in(&step.kind)));
    let mut is_faulty = vec![false; used.len()];
    for arm in design.arms() {
        let schedule = design.schedule(&arm);
        for (number, &ScheduledStep { place, .. }) in schedule.iter().enumerate() {
            let problem = |(name, pointer): &(String, String)| {
                let cause = why_missing(design, &schedule, number, name)?;
                Some(Problem::at(format!("/steps/{place}/{pointer}"), format!("{{{{{name}}}}} {cause}")))
            };
            if !is_faulty[place]
                && let Some(problem) = used[place].iter().find_map(problem)
            {
                is_faulty[place] = true;
                problems.push(problem);
            }
        }
    }
    problems
}

/// Lists the names that a step uses, each once, with the pointer of its first use.
fn names_in(step: &StepKind) -> Vec<(String, String)> {
    let mut names: Vec<(String, String)> = Vec::new();
    for (pointer, text) in step.texts() {
        fill(&text, &mut |name| {
            if names.len() <= MOST_NAMES && names.iter().all(|(known, _)| known != name) {
                names.push((name.into(), pointer.clone()));
            }
            None
        });
    }
    names
}

fn why_missing(design: &Design, schedule: &[ScheduledStep], number: usize, name: &str) -> Option<String> {
    let counts = |scheduled: &ScheduledStep| scheduled.step.kind.step_type().counts_games();
    let is_declared = |(_, condition): &(String, &super::Condition)| condition.values.iter().any(|it| it.name == name);
    Some(match name {
        // The consent step is shown before a condition is assigned.
        _ if matches!(schedule[number].step.kind, StepKind::Consent(_)) && name != "id" => {
            "cannot be shown before consent".into()
        }
        _ if schedule[number].value(name).is_some() => return None,
        "partner" if partner(schedule, number).is_none() => {
            "needs a name for the agent, in the set-up of its games".into()
        }
        "bonus" if design.bonus.per_point == 0.0 => "needs a bonus".into(),
        "paid-game" if !design.bonus.one_game => "needs a bonus that pays one game".into(),
        "bonus" | "paid-game" if design.bonus.one_game && schedule[number..].iter().any(counts) => {
            "is known only after the last game that counts".into()
        }
        _ if NAMES.contains(&name) || design.recruitment.further_parameters.iter().any(|it| it == name) => return None,
        _ if design.declared_conditions().iter().any(is_declared) => match schedule[number].condition {
            Some((_, condition)) => format!("has no value in the condition {}", condition.name),
            None => "has no value here, because only a repeated step has a condition".into(),
        },
        _ => format!("is no value; choose from {}, a condition's values and the link's parameters", NAMES.join(", ")),
    })
}
