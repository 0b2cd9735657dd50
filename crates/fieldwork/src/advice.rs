//! The launch check: what would not stop a study from running, but would cost its researcher.

use counteroffer_driver::ForPeople;
use counteroffer_engine::with_game;
use counteroffer_study::address;
use counteroffer_study::design::StepType;
use counteroffer_study::design::{Assignment, Design, Problem, ScheduledStep, Sink, Source, StepKind, Study};

use super::StepPlan;

/// These rates are our guesses, not measurements.
const WORDS_A_MINUTE: f64 = 200.0;
const MINUTES_A_QUESTION: f64 = 0.2;
const MINUTES_A_TUTORIAL: f64 = 2.0;
/// Some servers and recruiters' forms take no longer an address.
const LONG_LINK: usize = 8_000;

fn minutes_at(scheduled: &ScheduledStep) -> f64 {
    let questions = MINUTES_A_QUESTION * scheduled.step.kind.questions().len() as f64;
    match (&scheduled.step.kind, StepPlan::at(scheduled).and_then(Result::ok)) {
        (_, Some(step_plan)) => {
            let game = with_game!(step_plan.game, G => G::minutes(step_plan.agents.len() + 1));
            f64::from(step_plan.count) * (game + questions)
        }
        (
            StepKind::Consent(prose)
            | StepKind::Instructions(prose)
            | StepKind::Debrief(prose)
            | StepKind::Finish(prose),
            _,
        ) => prose.text.split_whitespace().count() as f64 / WORDS_A_MINUTE,
        (StepKind::Tutorial(_), _) => MINUTES_A_TUTORIAL,
        _ => questions,
    }
}

/// Estimates the length of the longest arm.
pub fn minutes(design: &Design) -> u32 {
    design
        .arms()
        .iter()
        .map(|arm| design.schedule(arm).iter().map(minutes_at).sum::<f64>().ceil() as u32)
        .max()
        .unwrap_or(0)
}

pub fn advice(study: &Study) -> Vec<Problem> {
    let design = &study.design;
    let mut advice = Vec::new();
    let mut warn =
        |is_due: bool, pointer: &str, words: &str| advice.extend(is_due.then(|| Problem::at(pointer, words)));
    let has_step = |wanted: StepType| design.steps.iter().any(|step| step.kind.step_type() == wanted);
    let source = design.recruitment.source;

    warn(!has_step(StepType::Consent) && !design.is_lesson(), "/steps", "there is no consent step");
    warn(
        !design.steps.iter().any(|step| step.kind.step_type().counts_games()),
        "/steps",
        "there are no games that count",
    );
    for (place, step) in design.steps.iter().enumerate() {
        if let StepKind::Consent(prose) | StepKind::Debrief(prose) = &step.kind {
            warn(
                prose.text.contains("[Your"),
                &format!("/steps/{place}/text"),
                "it still has the template's blanks in square brackets",
            );
        }
    }
    warn(
        !design.is_lesson() && !design.sinks.iter().any(Sink::is_remote),
        "/sinks",
        "no data will reach you, unless participants send you their files or play on your computers",
    );
    for (place, sink) in design.sinks.iter().enumerate() {
        let pointer = format!("/sinks/{place}");
        warn(
            sink.host("").is_some_and(|host| address::is_loopback(&format!("https://{host}"))),
            &pointer,
            "this address is on the participant's own computer",
        );
        warn(
            matches!(sink, Sink::Qualtrics(_)) && design.sinks.iter().filter(|sink| sink.is_remote()).count() == 1,
            &pointer,
            "Qualtrics gets nothing from those who drop out, and only a summary of a long session; add a second sink",
        );
        if let Sink::Datapipe(pipe) = sink {
            warn(
                pipe.checkpoints,
                &pointer,
                "each participant sends several files, so set DataPipe's session limit well above their number",
            );
        }
    }
    if design.assignment == Assignment::Datapipe {
        warn(
            true,
            "/assignment",
            &format!("switch on condition assignment in DataPipe, with {} conditions", design.arms().len()),
        );
    }
    let exits = design.endings.all();
    let is_unset = |place: usize| exits[place].1.code.is_none() && exits[place].1.address.is_none();
    warn(
        matches!(source, Source::Prolific | Source::Sona | Source::Qualtrics) && is_unset(0),
        "/endings/complete",
        "there is no code or return address, so participants cannot show that they finished",
    );
    for (place, can_happen) in [
        (1, has_step(StepType::Consent)),
        (2, has_step(StepType::Check)),
        (3, design.recruitment.least_width > 0),
        (4, true),
    ] {
        warn(
            source == Source::Prolific && can_happen && is_unset(place),
            &format!("/endings/{}", exits[place].0),
            "there is no code for this ending",
        );
    }
    warn(design.bonus.per_point > 0.0 && design.bonus.most.is_none(), "/bonus/most", "the bonus has no upper limit");
    warn(
        study.packed().len() > LONG_LINK,
        "",
        "the link is very long; put the study in a file beside the site, or pack the site with it",
    );
    advice
}
