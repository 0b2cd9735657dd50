//! The screen of each step, and the bar above them all.

use counteroffer_fieldwork::{Screen, StudyRun};
use counteroffer_study::design::{Sink, StepType};
use counteroffer_study::participation::{EventKind, Mode};
use leptos::prelude::*;

use super::run::LiveStudy;
use super::{ending, games, narrow_window, questions};
use crate::saving::StorageWarning;
use crate::widgets::{Button, Dialog, Frame, FrameContext, Problem};
use crate::wording;

/// Setting `takes_over` takes the session back from another tab.
pub fn screens(study: LiveStudy, frame: FrameContext, takes_over: RwSignal<bool>) -> AnyView {
    let wording_in_force = StoredValue::new(study.design(|design| design.wording.clone()));
    let screen = move || {
        let screen = study.screen.get();
        if let Some(own) = study.read(StudyRun::wording).filter(|own| *own != *wording_in_force.read_value()) {
            wording::replace(&study.design(|design| design.language.clone()), &own);
            wording_in_force.set_value(own);
        }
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
                let kind = |run: &StudyRun| run.step().map(|it| (it.step.kind.step_type(), it.step.kind.game()));
                match study.read(kind).flatten() {
                    Some((_, Some(game))) => games::screen(study, number, game),
                    Some((step_type, None)) => step_screen(study, number, step_type),
                    None => ().into_any(),
                }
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

fn step_screen(study: LiveStudy, number: usize, step_type: StepType) -> AnyView {
    let title = t!(&format!("step-{}", step_type.id()));
    let content = match step_type {
        StepType::Check => return check_screen(study, number, title),
        StepType::Consent => {
            let decline = move || _ = study.update(|run, now| run.decline(number, now));
            let agree = move || _ = study.update(|run, now| run.advance(number, now));
            view! {
                <section class="card">
                    {study.text_of(number)}
                    <p class="notice">{data_notice(study)}</p>
                    <div class="buttons">
                        <Button on_press=decline>{t!("decline")}</Button>
                        <Button class="primary" on_press=agree>{t!("agree")}</Button>
                    </div>
                </section>
            }
            .into_any()
        }
        StepType::Survey | StepType::Screener => {
            let on_submit = Callback::new(move |()| _ = study.update(|run, now| run.submit(number, now)));
            questions::form(study.answering(), None, on_submit, study.text_of(number))
        }
        StepType::Instructions | StepType::Debrief | StepType::Finish => return reading_screen(study, number, title),
        StepType::Tutorial | StepType::Practice | StepType::Games => return ().into_any(),
    };
    page(study, title, content)
}

/// Turning back shows an earlier page, and leaves the participant at the step that they have reached.
fn reading_screen(study: LiveStudy, number: usize, title: String) -> AnyView {
    let first = study.read(|run| run.first_page(number)).unwrap_or(number);
    let shown = RwSignal::new(number);
    let screen = move || {
        let place = shown.get();
        let turn_back = move || {
            shown.set(place - 1);
            study.update(|run, now| run.note(EventKind::Back { to: place - 1 }, now));
        };
        let go_on = move || match place < number {
            true => shown.set(place + 1),
            false => _ = study.update(|run, now| run.advance(number, now)),
        };
        untrack(|| {
            let back = (place > first).then(|| view! { <Button on_press=turn_back>{t!("previous-page")}</Button> });
            let card = view! {
                <section class="card">
                    {study.text_of(place)}
                    <div class="buttons">{back}<Button class="primary" on_press=go_on>{t!("continue")}</Button></div>
                </section>
            };
            page(study, title.clone(), card.into_any())
        })
    };
    screen.into_any()
}

/// A wrong answer draws the check anew, with the instructions open.
fn check_screen(study: LiveStudy, number: usize, title: String) -> AnyView {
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
        untrack(|| {
            let form = questions::form(study.answering(), None, on_submit, check_heading(study, number, is_retry));
            page(study, title.clone(), form)
        })
    };
    screen.into_any()
}

fn check_heading(study: LiveStudy, number: usize, is_retry: bool) -> AnyView {
    let types =
        study.read(|run| Vec::from_iter(run.schedule().iter().map(|scheduled| scheduled.step.kind.step_type())));
    let read_so_far = (0..number).zip(types.unwrap_or_default()).filter(|&(_, kind)| kind == StepType::Instructions);
    let texts = Vec::from_iter(read_so_far.map(|(place, _)| study.text_of(place)));
    let instructions = (!texts.is_empty())
        .then(|| view! { <details open=is_retry><summary>{t!("read-again")}</summary>{texts}</details> });
    let note = if is_retry {
        view! { <p class="cause" role="alert">{t!("check-again")}</p> }.into_any()
    } else {
        view! { <p>{t!("check-hint")}</p> }.into_any()
    };
    view! { {note}{instructions} }.into_any()
}
