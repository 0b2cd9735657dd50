//! Ends the run in JATOS, and takes the participant back to the recruiter or on in the survey.
//!
//! Both wait while the participant is being asked whether to withdraw, and are called off if they do.

use counteroffer_fieldwork::{JatosEnding, StudyRun};
use counteroffer_study::design::Sink;
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;

use super::survey::{NextButton, Survey};
use crate::platform::jatos::Jatos;
use crate::platform::within;
use crate::study::cards::REDIRECT_MS;
use crate::study::run::LiveStudy;

/// The redirect waits this long for JATOS to answer.
const JATOS_END_MS: u32 = 5_000;
const RECHECK_MS: u32 = 500;

fn is_dialog_open() -> bool {
    document().query_selector("dialog[open]").is_ok_and(|open| open.is_some())
}

/// The signal that it gives is true while JATOS is being told.
pub fn end_jatos_run_when(study: LiveStudy, are_uploads_over: Memo<bool>) -> RwSignal<bool> {
    let is_ending = RwSignal::new(false);
    let is_due = Memo::new(move |_| {
        are_uploads_over.get() && study.owed.with(|owed| owed.iter().all(|(sink, _)| *sink != Sink::Jatos {}))
    });
    Effect::new(move || {
        if is_due.get() && study.read(StudyRun::has_jatos_run) == Some(true) {
            is_ending.set(true);
            leptos::task::spawn_local(async move {
                while is_dialog_open() {
                    TimeoutFuture::new(RECHECK_MS).await;
                }
                if !is_ending.is_disposed() {
                    within(JATOS_END_MS, end_jatos_run(study)).await;
                    is_ending.try_set(false);
                }
            });
        }
    });
    is_ending
}

async fn end_jatos_run(study: LiveStudy) -> Option<bool> {
    let jatos = Jatos::loaded().await?;
    Some(match study.update(|run, _| run.claim_jatos_ending(&jatos.ids()))?? {
        JatosEnding::End { successful, message } => jatos.end(successful, &message).await,
        JatosEnding::Abort { message } => jatos.abort(&message).await,
    })
}

/// `leaves` is `None` while data is being sent, and then says whether the page goes on by itself.
pub fn leave_or_stay(study: LiveStudy, survey: Survey, leaves: Memo<Option<bool>>, is_busy: RwSignal<bool>) {
    Effect::new(move || match leaves.get() {
        None => {}
        Some(false) => survey.next_button.set(NextButton::Show),
        Some(true) => leptos::task::spawn_local(leave(study, survey, is_busy)),
    });
}

async fn leave(study: LiveStudy, survey: Survey, is_busy: RwSignal<bool>) {
    TimeoutFuture::new(REDIRECT_MS).await;
    while is_dialog_open() || is_busy.try_get_untracked() == Some(true) {
        TimeoutFuture::new(RECHECK_MS).await;
    }
    if is_busy.is_disposed() {
        return;
    }
    survey.next_button.set(NextButton::Click);
    if let Some(address) = study.read(|run| run.session().return_address(run.design())).flatten() {
        drop(window().location().assign(&address));
    }
}
