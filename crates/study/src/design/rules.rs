//! The mistakes that a study of the right shape can still have. Those that need the agents are found in `fieldwork`.

use std::collections::BTreeSet;

use super::{Assignment, Design, PLACEHOLDERS, Problem, Sink, StepKind, Subjects, question_rules, text_values};

pub(super) fn problems(design: &Design) -> Vec<Problem> {
    let mut found = Found(Vec::new());
    order(design, &mut found);
    names(design, &mut found);
    factors(design, &mut found);
    question_rules::check(design, &mut found);
    fieldwork(design, &mut found);
    // Schedules can be worked out only for a study that is sound so far.
    if found.0.is_empty() {
        found.0 = text_values::problems(design);
    }
    found.0
}

pub(super) struct Found(Vec<Problem>);

impl Found {
    pub fn unless(&mut self, holds: bool, pointer: impl Into<String>, cause: impl ToString) {
        self.0.extend((!holds).then(|| Problem::at(pointer, cause)));
    }

    pub fn repeats<'a>(&mut self, names: impl Iterator<Item = &'a String>, pointer: impl Fn(usize) -> String) {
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
        let is_of_a_group = |name: &String| design.groups.iter().any(|group| design.is_meant_by(name, group));
        found.unless(
            !is_within || step.repeat || step.only.iter().all(is_of_a_group),
            format!("{pointer}/only"),
            "in a within-subject design, only a repeated step has a condition",
        );
    }
    if is_within {
        let blocks = design.steps.chunk_by(|a, b| a.repeat == b.repeat).filter(|run| run[0].repeat).count();
        let pointer = if design.factors.is_empty() { "/design" } else { "/factors" };
        found.unless(blocks == 1, pointer, "a within-subject design needs one unbroken block of steps that repeat");
        found.unless(
            design.conditions.len() >= 2,
            "/conditions",
            "a within-subject design needs at least 2 conditions",
        );
    }
}

fn names(design: &Design, found: &mut Found) {
    found.repeats(design.steps.iter().map(|step| &step.id), |place| format!("/steps/{place}/id"));
    found.repeats(design.pictures.iter().map(|picture| &picture.name), |place| format!("/pictures/{place}/name"));
    found.repeats(design.conditions.iter().chain(&design.groups).map(|condition| &condition.name), |place| {
        if design.factors.is_empty() { format!("/conditions/{place}/name") } else { "/factors".into() }
    });
    for (place, step) in design.steps.iter().enumerate() {
        for (index, name) in step.only.iter().enumerate() {
            let pointer = format!("/steps/{place}/only/{index}");
            let is_known = design.conditions.iter().chain(&design.groups).any(|it| design.is_meant_by(name, it));
            found.unless(is_known, &pointer, format!("there is no condition \"{name}\""));
            let owners = design.factors.iter().filter(|factor| factor.levels.iter().any(|level| level.name == *name));
            found.unless(owners.count() < 2, pointer, format!("two factors have a level \"{name}\"; rename one"));
        }
    }
    for (pointer, condition) in design.declared_conditions() {
        let is_between = design
            .factors
            .iter()
            .enumerate()
            .any(|(place, factor)| !factor.is_within() && pointer.starts_with(&format!("/factors/{place}/")));
        let reaches_all = is_between || design.design == Subjects::Between;
        let open = design.steps.iter().filter(|step| step.kind.games().is_some() && (step.repeat || reaches_all));
        let open = Vec::from_iter(open.map(|step| step.id.as_str()));
        for change in &condition.changes {
            let cause = if open.is_empty() {
                "there is no step of games for it to change".into()
            } else {
                format!("must be one of the steps that it can change: {}", open.join(", "))
            };
            let is_open = open.iter().any(|id| change.step.as_deref().is_none_or(|step| step == *id));
            found.unless(is_open, format!("{}/step", change.pointer), cause);
        }
        found.repeats(condition.values.iter().map(|value| &value.name), |index| {
            format!("{pointer}/values/{index}/name")
        });
    }
}

fn factors(design: &Design, found: &mut Found) {
    found.repeats(design.factors.iter().map(|factor| &factor.name), |place| format!("/factors/{place}/name"));
    found.unless(
        design.groups.is_empty() || !design.is_lesson(),
        "/factors",
        "a lesson's slides cannot compare factors that vary both between and within subjects",
    );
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
    let further = &design.recruitment.further_parameters;
    let pointer = |place| format!("/recruitment/further_parameters/{place}");
    found.repeats(further.iter(), pointer);
    for (place, name) in further.iter().enumerate() {
        let is_free =
            !PLACEHOLDERS.contains(&format!("{{{name}}}").as_str()) && !text_values::NAMES.contains(&name.as_str());
        found.unless(
            is_plain(name) && is_free,
            pointer(place),
            "must be letters, digits, _ and -, and no name that is ours",
        );
    }
    found.unless(
        super::language::is_tag(&design.language),
        "/language",
        "must be a language tag, such as en, de or pt-BR",
    );
    found.unless(
        design.bonus.most.is_none_or(|most| most >= design.bonus.least),
        "/bonus/most",
        "must not be below the least",
    );
    let placeholders = design.placeholders();
    for (key, exit) in design.endings.list() {
        let address = exit.address.clone().unwrap_or_default();
        let rest = placeholders.iter().fold(address, |address, placeholder| address.replace(placeholder, ""));
        found.unless(
            !rest.contains(['{', '}']),
            format!("/endings/{key}/address"),
            format!("may hold only these in braces: {}", placeholders.join(", ")),
        );
    }
}
