//! The screen of each step, and the bar above them all.

use counteroffer_fieldwork::{Screen, StudyRun};
use counteroffer_study::design::{Question, ScheduledStep, Sink, Step, StepKind};
use counteroffer_study::participation::Mode;
use leptos::prelude::*;

use super::questions::Questions;
use super::run::LiveStudy;
use super::{ending, games, narrow_window};
use crate::saving::StorageWarning;
use crate::widgets::{Button, Dialog, Frame, FrameContext, Markdown, Problem};

/// Setting `takes_over` takes the session back from another tab.
pub fn screens(study: LiveStudy, frame: FrameContext, takes_over: RwSignal<bool>) -> AnyView {
    let screen = move || {
        let screen = study.screen.get();
        frame.tools.set_value((screen != Screen::StoodDown).then(|| Callback::new(move |()| bar(study, screen))));
        // Before the first game, the download is kept to what that game needs.
        if study.read(|run| !run.session().games.is_empty() || !run.has_games_ahead()) == Some(true) {
            study.prefetch_the_rest();
        }
        untrack(|| match screen {
            Screen::TooNarrow => narrow_window::screen(study),
            Screen::Assigning => {
                let waiting = view! { <p class="waiting" role="status">{t!("loading")}</p> };
                page(study, t!("one-moment"), waiting.into_any())
            }
            Screen::Step(number) => {
                let step = study.read(|run| run.step().map(|scheduled| scheduled.step.clone())).flatten();
                step.map(|step| step_screen(study, number, step)).into_any()
            }
            Screen::Ended(reason) => ending::last_screen(study, reason),
            Screen::StoodDown => open_elsewhere(takes_over),
        })
    };
    on_cleanup(move || frame.tools.set_value(None));
    screen.into_any()
}

pub fn open_elsewhere(takes_over: RwSignal<bool>) -> AnyView {
    view! {
        <Problem title=t!("study-elsewhere-title") explanation=t!("study-elsewhere")>
            <Button class="primary" on_press=move || takes_over.set(true)>{t!("continue-here")}</Button>
        </Problem>
    }
    .into_any()
}

/// Shows the participant's progress, and the way to withdraw.
fn bar(study: LiveStudy, screen: Screen) -> AnyView {
    let count = study.read(|run| run.schedule().len()).unwrap_or(1);
    let progress = match screen {
        Screen::Step(place) => {
            let words = t!("step-of", number = place + 1, count = count);
            Some(view! {
                <progress value=place + 1 max=count aria-label=words.clone() />
                <span class="step-count">{words}</span>
            })
        }
        _ => None,
    };
    let is_preview = study.read(|run| run.participation().mode != Mode::Live) == Some(true);
    view! {
        {is_preview.then(|| view! { <span class="badge">{t!("preview")}</span> })}
        {progress}
        {move || study.may_withdraw.get().then(|| withdraw_button(study))}
    }
    .into_any()
}

fn withdraw_button(study: LiveStudy) -> AnyView {
    let is_asking = study.is_asked_to_withdraw;
    let sent =
        hosts_told_of_withdrawal(study).map(|hosts| t!("withdraw-sent", hosts = hosts, contact = study.contact()));
    view! {
        <Button class="quiet" on_press=move || is_asking.set(true)>{t!("withdraw")}</Button>
        <Dialog title=t!("withdraw-title") open=is_asking>
            <p>{t!("withdraw-erases")}</p>
            <p>{sent}</p>
            <div class="buttons">
                <Button on_press=move || is_asking.set(false)>{t!("withdraw-cancel")}</Button>
                <Button class="primary danger" on_press=move || _ = study.update(StudyRun::withdraw)>
                    {t!("withdraw-confirm")}
                </Button>
            </div>
        </Dialog>
    }
    .into_any()
}

/// The hosts that are sent data, as one text. `None` if no host is.
fn receiving_hosts(study: LiveStudy) -> Option<String> {
    let hosts = study.design(|design| design.receiving_hosts(&window().location().host().unwrap_or_default()));
    (!hosts.is_empty()).then(|| hosts.join(", "))
}

/// The same hosts, if there is a sink to take a note of withdrawal.
pub fn hosts_told_of_withdrawal(study: LiveStudy) -> Option<String> {
    receiving_hosts(study).filter(|_| study.design(|design| design.sinks.iter().any(Sink::is_remote)))
}

/// Tells someone who is asked for consent where their data will go, and where it will be kept.
fn data_notice(study: LiveStudy) -> String {
    let goes = receiving_hosts(study).map_or_else(|| t!("data-stays"), |hosts| t!("data-goes-to", hosts = hosts));
    let places = study.design(|design| design.storage_places().join(", "));
    if places.is_empty() { goes } else { format!("{goes} {}", t!("data-kept-in", places = places)) }
}

pub fn page(study: LiveStudy, title: String, content: AnyView) -> AnyView {
    let banner = view! { <StorageWarning download=move || study.download() /> };
    view! { <Frame class="page study" title banner=banner.into_any()>{content}</Frame> }.into_any()
}

fn step_screen(study: LiveStudy, number: usize, step: Step) -> AnyView {
    let title = t!(&format!("step-{}", step.kind.step_type().id()));
    let go_on = move || _ = study.update(|run, now| run.advance(number, now));
    let questions = step.kind.questions();
    let content = match step.kind {
        StepKind::Tutorial(tutorial) => return games::screen(study, number, tutorial.game),
        StepKind::Practice(step) | StepKind::Games(step) => return games::screen(study, number, step.game),
        StepKind::Check(_) => return check_screen(study, number, title, questions),
        StepKind::Consent(prose) => {
            let decline = move || _ = study.update(|run, now| run.decline(number, now));
            view! {
                <section class="card">
                    <Markdown text=prose.text />
                    <p class="notice">{data_notice(study)}</p>
                    <div class="buttons">
                        <Button on_press=decline>{t!("decline")}</Button>
                        <Button class="primary" on_press=go_on>{t!("agree")}</Button>
                    </div>
                </section>
            }
            .into_any()
        }
        StepKind::Instructions(prose) | StepKind::Debrief(prose) | StepKind::Finish(prose) => view! {
            <section class="card">
                <Markdown text=prose.text />
                <div class="buttons"><Button class="primary" on_press=go_on>{t!("continue")}</Button></div>
            </section>
        }
        .into_any(),
        StepKind::Survey(survey) => {
            let on_submit = Callback::new(move |()| _ = study.update(|run, now| run.submit(number, now)));
            let text = survey.text.map(|text| view! { <Markdown text /> });
            view! { <Questions study questions on_submit>{text}</Questions> }.into_any()
        }
    };
    page(study, title, content)
}

/// A wrong answer draws the check anew, with the instructions open.
fn check_screen(study: LiveStudy, number: usize, title: String, questions: Vec<Question>) -> AnyView {
    let count_attempts = move || study.read(|run| run.participation().attempts(None)).unwrap_or(0);
    let attempts = RwSignal::new(count_attempts());
    let on_submit = Callback::new(move |()| {
        study.update(|run, now| run.submit(number, now));
        if study.screen.get_untracked() == Screen::Step(number) {
            attempts.set(count_attempts());
        }
    });
    let screen = move || {
        let is_retry = attempts.get() > 0;
        let questions = questions.clone();
        untrack(|| {
            let form =
                view! { <Questions study questions on_submit>{check_heading(study, number, is_retry)}</Questions> };
            page(study, title.clone(), form.into_any())
        })
    };
    screen.into_any()
}

fn check_heading(study: LiveStudy, number: usize, is_retry: bool) -> AnyView {
    let text = |scheduled: ScheduledStep| match &scheduled.step.kind {
        StepKind::Instructions(prose) => Some(prose.text.clone()),
        _ => None,
    };
    let read_so_far = study.read(|run| Vec::from_iter(run.schedule().into_iter().take(number).filter_map(text)));
    let instructions = read_so_far.filter(|texts| !texts.is_empty()).map(|texts| {
        let texts = texts.into_iter().map(|text| view! { <Markdown text /> }).collect_view();
        view! { <details open=is_retry><summary>{t!("read-again")}</summary>{texts}</details> }
    });
    let note = if is_retry {
        view! { <p class="cause" role="alert">{t!("check-again")}</p> }.into_any()
    } else {
        view! { <p>{t!("check-hint")}</p> }.into_any()
    };
    view! { {note}{instructions} }.into_any()
}
