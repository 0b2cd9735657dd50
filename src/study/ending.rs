//! The last screen. The code and the way back wait for the sinks, but never for long.

use counteroffer_fieldwork::{LastScreen, StudyRun};
use counteroffer_study::delivery::Undelivered;
use counteroffer_study::design::{ExitReason, Sink, StepKind, Study};
use counteroffer_study::read;
use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use super::run::LiveStudy;
use super::steps::{page, receiving_hosts};
use crate::platform::jatos::Jatos;
use crate::platform::storage::{self, Health};
use crate::platform::{history, within};
use crate::widgets::{Button, CopyField, Markdown, Qr};

/// After this long without an answer, the participant gets the file and the code. Attempts go on.
const GIVE_UP_MS: u32 = 20_000;
/// Time to read the code before the redirect.
const REDIRECT_MS: u32 = 3_000;
const JATOS_END_MS: u32 = 5_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Delivery {
    Sending,
    Failed,
    Done,
}

/// What only the end of a study needs.
#[derive(Clone, Copy)]
pub struct Ending {
    pub(super) screen: fn(LiveStudy, ExitReason) -> AnyView,
    /// Turns a session's file into what a framing survey gets in its place.
    pub(super) survey_message: fn(&str) -> Option<String>,
}

impl Ending {
    pub const CODE: Self = Self { screen, survey_message };
}

fn survey_message(file: &str) -> Option<String> {
    let session = read::each_session(file).pop()?.ok()?;
    let study = Study::from_source(session.header.study.as_ref()?.design.clone()).ok()?;
    Some(session.survey_message(&study.design)?.to_string())
}

fn screen(study: LiveStudy, exit_reason: ExitReason) -> AnyView {
    let is_overdue = RwSignal::new(false);
    // The timer is dropped with the page, which stops it.
    StoredValue::new_local(Timeout::new(GIVE_UP_MS, move || is_overdue.set(true)));
    let delivery = Memo::new(move |before: Option<&Delivery>| match study.owed.get() {
        owed if owed.is_empty() => Delivery::Done,
        owed if is_overdue.get()
            || before == Some(&Delivery::Failed)
            || owed.iter().all(|(_, fault)| matches!(fault, Some(Undelivered::SetUp(_)))) =>
        {
            Delivery::Failed
        }
        _ => Delivery::Sending,
    });
    let status = move || {
        let delivery = delivery.get();
        untrack(|| match delivery {
            Delivery::Sending => view! {
                <p class="notice">{t!("sending")}</p>
                <progress aria-label=t!("sending") />
            }
            .into_any(),
            Delivery::Failed => view! {
                {failure(study)}
                {way_back(study, exit_reason, false)}
            }
            .into_any(),
            Delivery::Done => success(study, exit_reason),
        })
    };
    page(
        study,
        t!("step-finish"),
        view! {
            <section class="card">
                {words(study, exit_reason)}<div class="delivery" role="status">
                    {status}
                </div>
            </section>
        }
        .into_any(),
    )
}

fn words(study: LiveStudy, exit_reason: ExitReason) -> AnyView {
    let finish = study.design(|design| match &design.steps.last()?.kind {
        StepKind::Finish(prose) if exit_reason == ExitReason::Complete => Some(prose.text.clone()),
        _ => None,
    });
    let texts = finish.into_iter().chain(study.read(StudyRun::debriefs_owed).unwrap_or_default());
    let heading = match exit_reason {
        ExitReason::Complete => None,
        ExitReason::NoConsent => Some((t!("no-consent-title"), t!("no-consent"))),
        ExitReason::FailedCheck => Some((t!("failed-check-title"), t!("failed-check"))),
        ExitReason::UnusableDevice => Some((t!("unusable-device-title"), t!("unusable-device"))),
        ExitReason::Withdrawn => Some((
            t!("withdrawn-title"),
            receiving_hosts(study).map_or_else(|| t!("withdrawn"), |hosts| t!("withdrawn-sent", hosts = hosts)),
        )),
    };
    view! {
        {heading
            .map(|(title, words)| {
                view! {
                    <h2>{title}</h2>
                    <p>{words}</p>
                }
            })}
        {texts.map(|text| view! { <Markdown text /> }).collect_view()}
    }
    .into_any()
}

fn download(study: LiveStudy, class: &'static str) -> AnyView {
    view! {
        <Button class on_press=move || study.download()>
            {t!("download-my-data")}
        </Button>
    }
    .into_any()
}

fn failure(study: LiveStudy) -> AnyView {
    let site = window().location().host().unwrap_or_default();
    let causes = move || {
        let line = |(sink, fault): (Sink, Option<Undelivered>)| {
            format!(
                "{}: {}",
                sink.host(&site).unwrap_or_default(),
                fault.map_or_else(|| t!("sink-silent"), |fault| fault.to_string())
            )
        };
        Vec::from_iter(study.owed.get().into_iter().map(line)).join("\n")
    };
    view! {
        <h3>{t!("not-sent-title")}</h3>
        <p>{t!("not-sent")}</p>
        <p class="cause">{causes}</p>
        <div class="buttons">
            <Button on_press=move || study.retry_uploads()>{t!("try-again")}</Button>
            {download(study, "primary")}
        </div>
    }
    .into_any()
}

fn success(study: LiveStudy, exit_reason: ExitReason) -> AnyView {
    let Some(LastScreen { has_data, is_sent, code, needs_file, leaves, ends_jatos_run }) =
        study.read(|run| run.last_screen(study.is_revisit))
    else {
        return ().into_any();
    };
    let address = if leaves { study.read(|run| run.session().return_address(run.design())).flatten() } else { None };
    let is_ready = RwSignal::new(false);
    leptos::task::spawn_local(async move {
        if ends_jatos_run && study.update(|run, _| run.claim_end_of_run()) == Some(true) {
            within(JATOS_END_MS, async { Some(Jatos::loaded().await?.end().await) }).await;
        }
        is_ready.try_set(true);
    });
    // The timer is dropped, and so cancelled, if the participant withdraws meanwhile.
    Effect::new(move |_: Option<Option<Timeout>>| {
        if !is_ready.get() {
            return None;
        }
        let address = address.clone()?;
        Some(Timeout::new(REDIRECT_MS, move || {
            if document().query_selector("dialog[open]").is_ok_and(|open| open.is_none()) {
                drop(window().location().assign(&address));
            }
        }))
    });

    view! {
        {(has_data && is_sent)
            .then(|| {
                view! {
                    <p class="notice">
                        {if exit_reason == ExitReason::Withdrawn { t!("withdrawal-sent") } else { t!("data-sent") }}
                    </p>
                }
            })}
        {code
            .map(|code| {
                view! {
                    <p class="notice">{t!("hand-in-your-code")}</p>
                    <Qr text=code.clone() label=t!("result-code-as-qr") />
                    <CopyField label=t!("result-code") text=code />
                    {(!needs_file).then(|| view! { <div class="buttons">{download(study, "quiet")}</div> })}
                }
            })}
        {needs_file
            .then(|| {
                view! {
                    <p class="notice">{t!("send-your-file")}</p>
                    <div class="buttons">{download(study, "primary")}</div>
                }
            })}
        {way_back(study, exit_reason, leaves)}
    }
    .into_any()
}

/// The bonus, the code, and the link to the recruiter.
fn way_back(study: LiveStudy, exit_reason: ExitReason, is_automatic: bool) -> AnyView {
    let facts = study.read(|run| {
        let design = run.design();
        let bonus = if exit_reason == ExitReason::Complete { run.session().bonus(design) } else { None };
        let bonus = bonus.map(|amount| t!("your-bonus", currency = &design.bonus.currency, amount = amount));
        (design.endings.of(exit_reason).code.clone(), run.session().return_address(design), bonus)
    });
    let (code, address, bonus) = facts.unwrap_or_default();
    let start_clean = || {
        history::remember_here(None);
        drop(window().location().reload());
    };
    let is_shared = !study.is_own_link;
    view! {
        {bonus.map(|bonus| view! { <p>{bonus}</p> })}
        {code.map(|text| view! { <CopyField label=t!("your-code") text /> })}
        {(is_automatic && address.is_some()).then(|| view! { <p class="soft">{t!("returning")}</p> })}
        {(is_shared && storage::health() == Health::NearlyFull)
            .then(|| view! { <p class="soft">{t!("storage-nearly-full")}</p> })}
        <div class="buttons">
            {is_shared
                .then(|| {
                    view! {
                        <Button class="quiet" on_press=start_clean>
                            {t!("next-participant")}
                        </Button>
                    }
                })}
            {address
                .map(|address| {
                    view! {
                        <a class="button" class:primary=is_automatic href=address rel="noreferrer">
                            {t!("return")}
                        </a>
                    }
                })}
        </div>
    }
    .into_any()
}
