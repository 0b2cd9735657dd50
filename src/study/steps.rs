//! The screen of each step, and the bar above them all.

use counteroffer_fieldwork::{Screen, StudyRun};
use counteroffer_study::design::{Sink, StepType};
use counteroffer_study::participation::{EventKind, Mode};
use leptos::prelude::*;

use super::run::LiveStudy;
use super::{cards, ending, games, narrow_window, questions};
use crate::saving::StorageWarning;
use crate::widgets::{Button, Frame, FrameContext, Problem, prose};
use crate::wording;

/// Setting `takes_over` takes the session back from another tab.
pub fn screens(study: LiveStudy, frame: FrameContext, takes_over: RwSignal<bool>) -> AnyView {
    wording::replace(&study.design(|design| design.wording.clone()));
    study.update(|run, _| wording::with_words(|words| run.translate(words)));
    let screen = move || {
        let screen = study.screen.get();
        study.read(StudyRun::wording).inspect(wording::replace);
        frame.tools.set_value((screen != Screen::TakenOver).then(|| Callback::new(move |()| bar(study, screen))));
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
            Screen::TakenOver => open_elsewhere(takes_over),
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
    let progress = if let Screen::Step(place) = screen { Some(cards::progress(place, count)) } else { None };
    let is_preview = study.read(|run| run.participation().mode != Mode::Live) == Some(true);
    view! {
        {is_preview.then(|| view! { <span class="badge">{t!("preview")}</span> })}
        {progress}
        {move || study.may_withdraw.get().then(|| withdraw_button(study))}
    }
    .into_any()
}

fn withdraw_button(study: LiveStudy) -> AnyView {
    let sent =
        hosts_told_of_withdrawal(study).map(|hosts| t!("withdraw-sent", hosts = hosts, contact = study.contact()));
    let warnings = [t!("withdraw-erases")].into_iter().chain(sent).collect();
    cards::withdraw_button(
        study.is_asked_to_withdraw,
        warnings,
        Callback::new(move |()| _ = study.update(StudyRun::withdraw)),
    )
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

/// Draws a step that has no game.
fn step_screen(study: LiveStudy, number: usize, step_type: StepType) -> AnyView {
    let title = cards::step_title(step_type);
    let go_on = Callback::new(move |()| _ = study.update(|run, now| run.advance(number, now)));
    match step_type {
        StepType::Check => check_screen(study, number, title),
        StepType::Consent => {
            let decline = Callback::new(move |()| _ = study.update(|run, now| run.decline(number, now)));
            page(study, title, cards::consent(study.text_of(number), data_notice(study), decline, go_on))
        }
        StepType::Survey | StepType::Screener => {
            let on_submit = Callback::new(move |()| _ = study.update(|run, now| run.submit(number, now)));
            page(study, title, questions::form(study.answering(None), on_submit, prose(study.text_of(number))))
        }
        _ => {
            let note_back = move |by| _ = study.update(|run, now| run.note(EventKind::Back { to: number - by }, now));
            let pages = study.read(|run| run.pages_up_to(number)).unwrap_or_default();
            cards::reading(pages, Callback::new(note_back), go_on, move |text, buttons| {
                page(study, title.clone(), view! { <section class="card">{text}{buttons}</section> }.into_any())
            })
        }
    }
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
            let heading =
                cards::check_heading(study.read(|run| run.instructions_before(number)).unwrap_or_default(), is_retry);
            page(study, title.clone(), questions::form(study.answering(None), on_submit, heading))
        })
    };
    screen.into_any()
}
