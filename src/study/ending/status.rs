//! Says whether the data has arrived, and gives the file, the codes and the way back.

use counteroffer_fieldwork::{LastScreen, StudyRun};
use counteroffer_study::delivery::Undelivered;
use counteroffer_study::design::{ExitReason, Sink};
use leptos::prelude::*;

use super::Owed;
use crate::platform::history;
use crate::platform::storage::{self, Health};
use crate::study::run::LiveStudy;
use crate::study::{cards, joining};
use crate::widgets::{Button, CopyField, Qr, technical_cause};

pub fn sending(reason: ExitReason) -> AnyView {
    let words = if reason == ExitReason::Withdrawn { t!("sending-withdrawal") } else { t!("sending") };
    view! {
        <p class="notice">{words.clone()}</p>
        <progress aria-label=words />
    }
    .into_any()
}

pub fn failure(study: LiveStudy, reason: ExitReason, owed: Owed) -> AnyView {
    let site = window().location().host().unwrap_or_default();
    let causes = move || {
        let line = |(sink, fault): (Sink, Option<Undelivered>)| {
            let cause = fault.map_or_else(|| t!("sink-silent"), |fault| fault.to_string());
            format!("{}: {cause}", sink.host(&site).unwrap_or_default())
        };
        Vec::from_iter(owed.get().into_iter().map(line)).join("\n")
    };
    let (title, advice) = if reason == ExitReason::Withdrawn {
        (t!("withdrawal-not-sent-title"), t!("withdrawal-not-sent", contact = study.contact()))
    } else {
        (t!("not-sent-title"), t!("not-sent", contact = study.contact(), saved = is_saved()))
    };
    view! {
        <h3>{title}</h3>
        <p>{advice}</p>
        {move || technical_cause(causes())}
        <div class="buttons">
            <Button on_press=move || study.retry_uploads()>{t!("try-again")}</Button>
            {download(study, reason, "primary")}
        </div>
        {way_back(study, reason, false)}
    }
    .into_any()
}

pub fn success(study: LiveStudy, reason: ExitReason, last_screen: LastScreen) -> AnyView {
    let LastScreen { has_data, is_sent, code, needs_file, leaves } = last_screen;
    let sent = (has_data && is_sent).then(|| {
        let words = if reason == ExitReason::Withdrawn { t!("withdrawal-sent") } else { t!("data-sent") };
        view! { <p class="notice">{words}</p> }
    });
    let result_code = code.map(|code| {
        view! {
            {study.read(|run| joining::whose_result(run.design(), run.participation()))}
            <p class="notice">{t!("hand-in-your-code")}</p>
            <Qr text=code.clone() label=t!("result-code-as-qr") />
            <CopyField label=t!("result-code") text=code />
            {(!needs_file).then(|| view! { <div class="buttons">{download(study, reason, "quiet")}</div> })}
        }
    });
    let file = needs_file.then(|| {
        view! {
            <p class="notice">{t!("send-your-file", contact = study.contact(), saved = is_saved())}</p>
            <div class="buttons">{download(study, reason, "primary")}</div>
        }
    });
    view! { {sent}{result_code}{file}{way_back(study, reason, leaves)} }.into_any()
}

/// This shows when the ending's code cannot be downloaded, so it must use none of that code.
pub fn not_loaded(study: LiveStudy, reason: ExitReason, reload: Trigger) -> AnyView {
    let has_data = study.read(|run| run.participation().has_consented()) == Some(true);
    view! {
        <p class="notice">{t!("ending-not-loaded")}</p>
        {has_data.then(|| view! { <p>{t!("ending-not-loaded-file", contact = study.contact())}</p> })}
        <div class="buttons">
            {has_data.then(|| download(study, reason, ""))}
            <Button class="primary" on_press=move || reload.notify()>{t!("try-again")}</Button>
        </div>
        {completion_code(study, reason)}
    }
    .into_any()
}

/// Says whether storage has the whole session, as the word that a message selects by.
fn is_saved() -> &'static str {
    match storage::health() {
        Health::Saved | Health::NearlyFull => "yes",
        Health::Full | Health::Blocked => "no",
    }
}

fn download(study: LiveStudy, reason: ExitReason, class: &'static str) -> AnyView {
    let label = if reason == ExitReason::Withdrawn { t!("download-withdrawal") } else { t!("download-my-data") };
    view! { <Button class on_press=move || study.download()>{label}</Button> }.into_any()
}

fn completion_code(study: LiveStudy, reason: ExitReason) -> Option<AnyView> {
    let text = study.design(|design| design.endings.of(reason).code.clone())?;
    Some(view! { <CopyField label=t!("your-code") text /> }.into_any())
}

/// The bonus, the code, and the link to the recruiter.
fn way_back(study: LiveStudy, reason: ExitReason, is_automatic: bool) -> AnyView {
    let facts = study.read(|run| {
        let design = run.design();
        let bonus = if reason == ExitReason::Complete { run.session().bonus(design) } else { None };
        let drawn = run.session().paid_game(&design.bonus);
        let bonus = bonus.map(|amount| cards::bonus_in_words(&design.bonus.currency, amount, drawn));
        (run.session().return_address(design), bonus)
    });
    let (address, bonus) = facts.unwrap_or_default();
    let code = completion_code(study, reason);
    let is_returning = is_automatic && address.is_some();
    let is_shown_once = code.is_some() && !is_returning && study.read(StudyRun::has_jatos_run) == Some(true);
    let is_shared = !study.is_own_link && study.read(StudyRun::may_start_clean) == Some(true);
    let is_nearly_full = is_shared && storage::health() == Health::NearlyFull;
    let start_clean = || {
        history::remember_here(None);
        drop(window().location().reload());
    };
    let link = address.map(|address| {
        view! { <a class="button" class:primary=is_automatic href=address rel="noreferrer">{t!("return")}</a> }
    });
    view! {
        {bonus.map(|bonus| view! { <p>{bonus}</p> })}
        {code}
        {is_shown_once.then(|| view! { <p class="soft">{t!("code-shown-once")}</p> })}
        {is_returning.then(|| view! { <p class="soft">{t!("returning")}</p> })}
        {is_nearly_full.then(|| view! { <p class="soft">{t!("storage-nearly-full")}</p> })}
        <div class="buttons">
            {is_shared.then(|| view! { <Button class="quiet" on_press=start_clean>{t!("next-participant")}</Button> })}
            {link}
        </div>
    }
    .into_any()
}
