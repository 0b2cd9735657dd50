//! The mistakes that a study of the right shape can still have. Those that need the agents are found in the lab.

use std::collections::BTreeSet;

use super::PLACEHOLDERS;
use super::{Assignment, Design, Problem, QuestionKind, Sink, StepKind, Subjects};

pub(super) fn problems(design: &Design) -> Vec<Problem> {
    let mut found = Found(Vec::new());
    order(design, &mut found);
    names(design, &mut found);
    questions(design, &mut found);
    fieldwork(design, &mut found);
    found.0
}

struct Found(Vec<Problem>);

impl Found {
    fn unless(&mut self, holds: bool, pointer: impl Into<String>, cause: impl ToString) {
        self.0.extend((!holds).then(|| Problem::at(pointer, cause)));
    }

    fn repeats<'a>(&mut self, names: impl Iterator<Item = &'a String>, pointer: impl Fn(usize) -> String) {
        let mut seen = BTreeSet::new();
        names.enumerate().for_each(|(place, name)| {
            self.unless(seen.insert(name), pointer(place), format!("\"{name}\" is used twice"))
        });
    }
}

fn order(design: &Design, found: &mut Found) {
    let last = design.steps.len() - 1;
    let is_within = design.design == Subjects::Within;
    for (place, step) in design.steps.iter().enumerate() {
        let pointer = format!("/steps/{place}");
        let is_plain = step.only.is_empty() && !step.repeat;
        match step.kind {
            StepKind::Consent(_) => {
                found.unless(place == 0 && is_plain, &pointer, "consent must be the first step, once and for everyone")
            }
            StepKind::Finish(_) => {
                found.unless(place == last && is_plain, &pointer, "finish must be the last step, once and for everyone")
            }
            _ => found.unless(place < last, "/steps", "the last step must be a finish"),
        }
        found.unless(
            is_within || !step.repeat,
            format!("{pointer}/repeat"),
            "only a within-subject design repeats steps",
        );
        found.unless(
            !is_within || step.repeat || step.only.is_empty(),
            format!("{pointer}/only"),
            "in a within-subject design, only a repeated step has a condition",
        );
    }
    if is_within {
        let blocks = design.steps.chunk_by(|a, b| a.repeat == b.repeat).filter(|run| run[0].repeat).count();
        found.unless(blocks == 1, "/design", "a within-subject design needs one unbroken block of steps that repeat");
        found.unless(
            design.conditions.len() >= 2,
            "/conditions",
            "a within-subject design needs at least 2 conditions",
        );
    }
}

fn names(design: &Design, found: &mut Found) {
    found.repeats(design.steps.iter().map(|step| &step.id), |place| format!("/steps/{place}/id"));
    found.repeats(design.conditions.iter().map(|condition| &condition.name), |place| {
        format!("/conditions/{place}/name")
    });
    for (place, step) in design.steps.iter().enumerate() {
        for (index, name) in step.only.iter().enumerate() {
            let is_known = design.conditions.iter().any(|condition| condition.name == *name);
            found.unless(is_known, format!("/steps/{place}/only/{index}"), format!("there is no condition \"{name}\""));
        }
    }
    for (place, condition) in design.conditions.iter().enumerate() {
        for (index, change) in condition.changes.iter().enumerate() {
            let open = design
                .steps
                .iter()
                .filter(|step| step.kind.games().is_some() && (step.repeat || design.design == Subjects::Between));
            let open = Vec::from_iter(open.map(|step| step.id.as_str()));
            let cause = if open.is_empty() {
                "there is no step of games for it to change".into()
            } else {
                format!("must be one of the steps that it can change: {}", open.join(", "))
            };
            found.unless(
                open.iter().any(|id| change.step.as_deref().is_none_or(|step| step == *id)),
                format!("/conditions/{place}/changes/{index}/step"),
                cause,
            );
        }
    }
}

fn questions(design: &Design, found: &mut Found) {
    for (place, step) in design.steps.iter().enumerate() {
        let (questions, pointer) =
            (step.kind.questions(), |index: usize, key: &str| format!("/steps/{place}/questions/{index}/{key}"));
        found.repeats(questions.iter().map(|question| &question.id), |index| pointer(index, "id"));
        for (index, question) in questions.iter().enumerate() {
            let mut ordered = |least: i64, most: i64| {
                found.unless(least < most, pointer(index, "most"), format!("must be above the least, {least}"))
            };
            match &question.kind {
                QuestionKind::Slider(slider) => ordered(slider.least, slider.most),
                QuestionKind::Number(number) => ordered(number.least, number.most),
                QuestionKind::Attention(quiz) => found.unless(
                    quiz.options.contains(&quiz.answer),
                    pointer(index, "answer"),
                    "must be one of the options, word for word",
                ),
                _ => {}
            }
            found.repeats(question.options().iter(), |option| pointer(index, &format!("options/{option}")));
        }
    }
}

fn fieldwork(design: &Design, found: &mut Found) {
    let has = |wanted: fn(&Sink) -> bool| design.sinks.iter().any(wanted);
    match design.assignment {
        Assignment::Datapipe => found.unless(
            has(|sink| matches!(sink, Sink::Datapipe(_))),
            "/assignment",
            "DataPipe's counter needs DataPipe among the sinks",
        ),
        Assignment::Jatos => found.unless(
            has(|sink| matches!(sink, Sink::Jatos {})),
            "/assignment",
            "JATOS's counter needs JATOS among the sinks",
        ),
        Assignment::Link | Assignment::Random => {}
    }
    let is_plain = |name: &str| {
        name.chars().all(|letter| letter.is_ascii_alphanumeric() || "_-".contains(letter))
            && !["condition", "preview", "step", "file"].contains(&name.to_ascii_lowercase().as_str())
    };
    found.unless(
        design.recruitment.parameter.as_deref().is_none_or(is_plain),
        "/recruitment/parameter",
        "must be letters, digits, _ and -, and not condition, preview, step or file",
    );
    found.unless(
        design.language.len() <= 35
            && design
                .language
                .split('-')
                .all(|part| (1..=8).contains(&part.len()) && part.chars().all(|letter| letter.is_ascii_alphanumeric())),
        "/language",
        "must be a language tag, such as en, de or pt-BR",
    );
    found.unless(
        design.bonus.most.is_none_or(|most| most >= design.bonus.least),
        "/bonus/most",
        "must not be below the least",
    );
    for (key, exit) in design.endings.all() {
        let rest = PLACEHOLDERS
            .iter()
            .fold(exit.address.clone().unwrap_or_default(), |address, placeholder| address.replace(placeholder, ""));
        found.unless(
            !rest.contains(['{', '}']),
            format!("/endings/{key}/address"),
            format!("may hold only these in braces: {}", PLACEHOLDERS.join(", ")),
        );
    }
}
