//! The launch check: what would not stop a study from running, but would cost its researcher.

mod hosted;
mod language;
mod length;
mod repeats;
mod scripts;

pub use length::minutes;

use std::collections::BTreeMap;

use counteroffer_engine::GameKind;
use counteroffer_engine::multi_issue::payoff_table;
use counteroffer_study::address;
use counteroffer_study::design::{Assignment, Design, ExitReason, Problem, Sink, Source, StepKind, StepType, Study};
use counteroffer_study::markdown::{self, Unshown};

/// Some servers and recruiters' forms refuse an address of more than this many characters.
const LONG_LINK: usize = 8_000;

struct Advice(Vec<Problem>);

impl Advice {
    fn warn(&mut self, is_due: bool, pointer: &str, words: &str) {
        self.0.extend(is_due.then(|| Problem::at(pointer, words)));
    }
}

pub fn advice(study: &Study) -> Vec<Problem> {
    let design = &study.design;
    let mut advice = Advice(Vec::new());
    on_steps(design, &mut advice);
    on_payoff_tables(design, &mut advice);
    advice.0.extend(scripts::advice(design));
    advice.0.extend(repeats::advice(design));
    advice.0.extend(language::advice(design));
    if design.needs_host() {
        advice.0.extend(hosted::advice(design));
    } else {
        on_sinks(design, &mut advice);
    }
    on_endings(design, &mut advice);
    advice.warn(
        design.bonus.per_point > 0.0 && design.bonus.most.is_none(),
        "/bonus/most",
        "the bonus has no upper limit",
    );
    advice.warn(
        design.bonus.per_point == 0.0 && design.bonus.least > 0.0,
        "/bonus/per_point",
        "with nothing for each point there is no bonus at all, so the least is not paid either",
    );
    advice.warn(
        study.packed().len() > LONG_LINK && !design.needs_host(),
        "",
        "the link is very long; put the study in a file beside the site, or pack the site with it",
    );
    advice.0
}

fn on_steps(design: &Design, advice: &mut Advice) {
    advice.warn(!design.has_step(StepType::Consent) && !design.is_lesson(), "/steps", "there is no consent step");
    advice.warn(
        !design.steps.iter().any(|step| step.kind.step_type().counts_games()),
        "/steps",
        "there are no games that count",
    );
    for (place, step) in design.steps.iter().enumerate() {
        let pointer = format!("/steps/{place}/text");
        let Some(text) = step.kind.text() else { continue };
        advice.warn(
            matches!(step.kind, StepKind::Consent(_) | StepKind::Debrief(_)) && text.contains("[Your"),
            &pointer,
            "it still has the template's blanks in square brackets",
        );
        let is_shown = |unshown: &Unshown| matches!(unshown, Unshown::Picture(name) if design.picture(name).is_some());
        let unshown = markdown::unshown(text).into_iter().filter(|unshown| !is_shown(unshown));
        advice.0.extend(unshown.map(|unshown| Problem::at(&pointer, on_unshown(unshown))));
    }
    let mut texts = design.steps.iter().flat_map(|step| step.kind.texts());
    advice.warn(
        !design.rich_text && texts.any(|(_, text)| text.contains("{{") || markdown::has_table(&text)),
        "/rich_text",
        "a text has a table or a value in double braces, which will show as it is typed until you switch this on",
    );
    for (place, picture) in design.pictures.iter().enumerate() {
        let Some(name) = picture.file_name() else { continue };
        advice.warn(true, &format!("/pictures/{place}/source"), &format!("put {name} beside the site's index.html"));
    }
}

fn on_unshown(unshown: Unshown) -> String {
    match unshown {
        Unshown::Link(address) => {
            format!("the link to \"{address}\" will show only its words; begin it with https://, mailto: or tel:")
        }
        Unshown::Picture(address) => format!(
            "the picture \"{address}\" will not show, because it is not the name of one of the study's pictures"
        ),
        Unshown::Marks(marks) => {
            format!("\"{marks}\" will show as it is typed; write a link as [words](https://address), with no spaces")
        }
    }
}

/// The setting `table` is always dealt in the same way, even where that misreads what was pasted into it.
fn on_payoff_tables(design: &Design, advice: &mut Advice) {
    let schedules = design.arms().into_iter().flat_map(|arm| design.schedule(&arm));
    let with_games = schedules
        .filter(|scheduled| scheduled.step.kind.games().is_some_and(|games| games.game == GameKind::MultiIssue));
    let setups = BTreeMap::from_iter(with_games.flat_map(|scheduled| scheduled.layers()));
    for (pointer, setup) in setups {
        let doubt = setup.settings.get("table").and_then(|table| payoff_table::doubt_about_setting(table));
        advice.0.extend(doubt.map(|cause| Problem::at(format!("{pointer}/settings/table"), cause)));
    }
}

fn on_sinks(design: &Design, advice: &mut Advice) {
    let remote_sinks = design.sinks.iter().filter(|sink| sink.is_remote()).count();
    advice.warn(
        !design.is_lesson() && remote_sinks == 0,
        "/sinks",
        "no data will reach you, unless participants send you their files or play on your computers",
    );
    for (place, sink) in design.sinks.iter().enumerate() {
        let pointer = format!("/sinks/{place}");
        advice.warn(
            sink.host("").is_some_and(|host| address::is_loopback(&format!("https://{host}"))),
            &pointer,
            "this address is on the participant's own computer",
        );
        match sink {
            Sink::Download {} => advice.warn(
                remote_sinks > 0,
                &pointer,
                "every participant is asked to download a file and is not taken back automatically, although another \
                 sink has their data; remove this download unless you want that",
            ),
            Sink::Qualtrics(survey) => {
                advice.warn(
                    remote_sinks == 1,
                    &pointer,
                    "Qualtrics gets nothing from those who drop out; add a second sink",
                );
                advice.warn(
                    !survey.address.contains("/jfe/form/"),
                    &format!("{pointer}/address"),
                    "paste the survey's whole link, with /jfe/form/ in it. Its host may differ from the one at which \
                     you log in, and a survey on any other host is told nothing",
                );
            }
            Sink::Datapipe(pipe) => {
                advice.warn(
                    pipe.checkpoints,
                    &pointer,
                    "each participant sends several files, so set DataPipe's session limit well above their number",
                );
                advice.warn(
                    true,
                    &pointer,
                    "leave \"Psych-DS metadata\" off in DataPipe, where it cannot be changed once data has come",
                );
                advice.warn(
                    pipe.kept_in.is_none(),
                    &format!("{pointer}/kept_in"),
                    "DataPipe passes the data on to Google Drive, Dataverse or Zenodo; name yours for the consent step",
                );
            }
            Sink::Code {} | Sink::Jatos {} | Sink::Post(_) => {}
        }
    }
    advice.warn(
        design.assignment == Assignment::Datapipe,
        "/assignment",
        &format!("switch on condition assignment in DataPipe, with {} conditions", design.arms().len()),
    );
}

fn on_endings(design: &Design, advice: &mut Advice) {
    let source = design.recruitment.source;
    let exits = design.endings.list();
    let is_unset = |reason: ExitReason| {
        let (_, exit) = &exits[reason as usize];
        exit.code.is_none() && exit.address.is_none()
    };
    advice.warn(
        matches!(source, Source::Prolific | Source::Sona | Source::Qualtrics) && is_unset(ExitReason::Complete),
        "/endings/complete",
        "there is no code or return address, so participants cannot show that they finished",
    );
    // Any study may meet a browser that is too old, or a withdrawal.
    let [consent, check, screener] =
        [StepType::Consent, StepType::Check, StepType::Screener].map(|it| design.has_step(it));
    for (reason, can_happen) in [
        (ExitReason::NoConsent, consent),
        (ExitReason::FailedCheck, check),
        (ExitReason::UnusableDevice, true),
        (ExitReason::Withdrawn, true),
        (ExitReason::ScreenedOut, screener),
    ] {
        advice.warn(
            source == Source::Prolific && can_happen && is_unset(reason),
            &format!("/endings/{}", exits[reason as usize].0),
            "there is no code for this ending",
        );
    }
    for (key, exit) in exits {
        let Some(code) = &exit.code else { continue };
        let pointer = format!("/endings/{key}/code");
        if code.contains('/') {
            advice.warn(true, &pointer, "this looks like an address, which belongs under the return address");
        } else {
            advice.warn(
                source == Source::Prolific && code.contains(|letter: char| letter.is_whitespace() || letter == '='),
                &pointer,
                "this does not look like one of Prolific's codes; paste the code alone, or its whole address",
            );
        }
    }
}
