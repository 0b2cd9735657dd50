//! The screen of each step, and the bar above them all.

use counteroffer_study::design::{ExitReason, ScheduledStep, Step, StepKind};
use counteroffer_study::participation::{CHECK_TRIES, Mode};
use leptos::prelude::*;

use super::arrival::elsewhere;
use super::games;
use super::questions::Questions;
use super::run::{Run, Screen};
use crate::app::parts;
use crate::platform::files;
use crate::saving::{self, StorageWarning};
use crate::widgets::{Button, Dialog, Frame, FrameContext, Markdown};

pub fn screens(run: Run, frame: FrameContext, insists: RwSignal<bool>) -> AnyView {
    let screen = move || {
        let screen = run.screen.get();
        frame.tools.set_value((screen != Screen::StoodDown).then(|| Callback::new(move |()| tools(run, screen))));
        untrack(|| match screen {
            Screen::Assigning => {
                page(run, t!("one-moment"), view! { <p class="waiting" role="status">{t!("loading")}</p> }.into_any())
            }
            Screen::Step(number) => run
                .with_schedule(|schedule| schedule.get(number).map(|scheduled| scheduled.step.clone()))
                .flatten()
                .map(|own| step(run, number, own))
                .into_any(),
            Screen::Ended(exit_reason) => {
                parts::once_loaded(parts::study_ending, move |ending| (ending.screen)(run, exit_reason))
            }
            Screen::StoodDown => elsewhere(insists),
        })
    };
    on_cleanup(move || frame.tools.set_value(None));
    screen.into_any()
}

/// Progress, and the way out.
fn tools(run: Run, screen: Screen) -> AnyView {
    let count = run.with_schedule(|schedule| schedule.len()).unwrap_or(1);
    let progress = if let Screen::Step(number) = screen { Some(number + 1) } else { None }.map(|number| {
        let words = t!("step-of", number = number, count = count);
        view! { <progress value=number max=count aria-label=words.clone() /><span class="step-count">{words}</span> }
    });
    let is_preview = run.read(|own| own.mode != Mode::Live) == Some(true);
    let may_withdraw =
        screen != Screen::Ended(ExitReason::Withdrawn) && run.read(|own| own.has_consented()) == Some(true);
    let is_asking = RwSignal::new(false);
    let hosts = hosts(run);
    view! {
        {is_preview.then(|| view! { <span class="badge">{t!("preview")}</span> })}
        {progress}
        {may_withdraw.then(|| view! {
            <Button class="quiet" on_press=move || is_asking.set(true)>{t!("withdraw")}</Button>
            <Dialog title=t!("withdraw-title") open=is_asking>
                <p>{t!("withdraw-erases")}</p>
                <p>{hosts.map(|hosts| t!("withdraw-sent", hosts = hosts))}</p>
                <div class="buttons">
                    <Button on_press=move || is_asking.set(false)>{t!("withdraw-cancel")}</Button>
                    <Button class="primary danger" on_press=move || run.withdraw()>{t!("withdraw-confirm")}</Button>
                </div>
            </Dialog>
        })}
    }
    .into_any()
}

/// Those that are sent data, if any is.
pub fn hosts(run: Run) -> Option<String> {
    let hosts = run.design(|design| design.receiving_hosts(&window().location().host().unwrap_or_default()));
    (!hosts.is_empty()).then(|| hosts.join(", "))
}

pub fn page(run: Run, title: String, content: AnyView) -> AnyView {
    let banner = view! { <StorageWarning download=move || saving::download_sessions(&[run.session()]) /> };
    view! { <Frame class="page study" title banner=banner.into_any()>{content}</Frame> }.into_any()
}

fn step(run: Run, number: usize, step: Step) -> AnyView {
    let title = t!(&format!("step-{}", step.kind.tag()));
    let go_on = move || run.advance(number);
    let questions = step.kind.questions();
    let content = match step.kind {
        StepKind::Tutorial(tutorial) => return games::screen(run, number, tutorial.game),
        StepKind::Practice(step) | StepKind::Games(step) => return games::screen(run, number, step.game),
        StepKind::Consent(prose) => view! {
            <section class="card">
                <Markdown text=prose.text />
                <p class="notice">{hosts(run).map_or_else(|| t!("data-stays"), |hosts| t!("data-goes-to", hosts = hosts))}</p>
                <div class="buttons">
                    <Button on_press=move || run.end(ExitReason::NoConsent)>{t!("decline")}</Button>
                    <Button class="primary" on_press=go_on>{t!("agree")}</Button>
                </div>
            </section>
        }
        .into_any(),
        StepKind::Instructions(prose) | StepKind::Debrief(prose) | StepKind::Finish(prose) => view! {
            <section class="card"><Markdown text=prose.text /><div class="buttons"><Button class="primary" on_press=go_on>{t!("continue")}</Button></div></section>
        }
        .into_any(),
        StepKind::Survey(survey) => {
            let asked = questions.clone();
            let on_submit = Callback::new(move |()| {
                run.update(|own| own.submit(&asked, None));
                go_on();
            });
            view! { <Questions run questions on_submit>{survey.text.map(|text| view! { <Markdown text /> })}</Questions> }.into_any()
        }
        StepKind::Check(_) => {
            let attempts = RwSignal::new(run.read(|own| own.attempts(None)).unwrap_or(0));
            let asked = questions.clone();
            let on_submit = Callback::new(move |()| match run.update(|own| own.submit(&asked, None)) {
                Some(true) => go_on(),
                Some(false) if attempts.get_untracked() + 1 >= CHECK_TRIES => run.end(ExitReason::FailedCheck),
                _ => attempts.update(|attempts| *attempts += 1),
            });
            return (move || {
                let (is_retry, questions) = (attempts.get() > 0, questions.clone());
                untrack(|| page(run, title.clone(), view! { <Questions run questions on_submit>{check_heading(run, number, is_retry)}</Questions> }.into_any()))
            })
            .into_any();
        }
    };
    page(run, title, content)
}

fn check_heading(run: Run, number: usize, is_retry: bool) -> AnyView {
    let read_so_far = run.with_schedule(|schedule| {
        let text = |scheduled: &ScheduledStep| {
            if let StepKind::Instructions(prose) = &scheduled.step.kind { Some(prose.text.clone()) } else { None }
        };
        Vec::from_iter(schedule[..number].iter().filter_map(text))
    });
    let instructions = read_so_far.filter(|texts| !texts.is_empty()).map(|texts| {
        view! { <details open=is_retry><summary>{t!("read-again")}</summary>{texts.into_iter().map(|text| view! { <Markdown text /> }).collect_view()}</details> }
    });
    let note = if is_retry {
        view! { <p class="cause" role="alert">{t!("check-again")}</p> }.into_any()
    } else {
        view! { <p>{t!("check-hint")}</p> }.into_any()
    };
    view! { {note}{instructions} }.into_any()
}
