//! The last screen. The code and the way back wait for the sinks, but never for long.

mod leaving;
mod status;
mod survey;
mod words;

use counteroffer_study::delivery::Undelivered;
use counteroffer_study::design::{ExitReason, Sink};
use futures::FutureExt;
use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use self::survey::Survey;
use super::run::LiveStudy;
use super::steps::page;
use crate::platform::deferred::Deferred;
use crate::platform::listen;
use crate::widgets::when_loaded;

/// After this long without an answer, the participant gets the file and the code. Attempts go on.
const GIVE_UP_MS: u32 = 20_000;

/// The sinks that lack the data, each with its latest fault.
type Owed = Signal<Vec<(Sink, Option<Undelivered>)>>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Delivery {
    Sending,
    Failed,
    Done,
}

/// What only the end of a study needs. It is downloaded apart from the rest.
#[derive(Clone, Copy)]
pub struct Ending {
    screen: fn(LiveStudy, ExitReason) -> AnyView,
}

impl Ending {
    pub const CODE: Self = Self { screen };
}

/// If the [`Ending`] cannot be downloaded, the participant still gets the words, the file and the code.
pub fn last_screen(study: LiveStudy, reason: ExitReason) -> AnyView {
    let reload = Trigger::new();
    let screen = move || {
        reload.track();
        let ending_if_any = Deferred::new(move || (study.code.ending)().load().map(Some));
        untrack(|| {
            when_loaded(ending_if_any, move |ending| match ending {
                Some(ending) => (ending.screen)(study, reason),
                None => {
                    listen(leptos::ev::online, move |_| reload.notify());
                    card(study, reason, status::not_loaded(study, reason, reload))
                }
            })
        })
    };
    screen.into_any()
}

fn screen(study: LiveStudy, reason: ExitReason) -> AnyView {
    let is_overdue = RwSignal::new(false);
    // The timer is dropped with the page, which stops it.
    StoredValue::new_local(Timeout::new(GIVE_UP_MS, move || is_overdue.set(true)));
    let uploads = delivery_of(study.owed.into(), is_overdue);
    let are_uploads_over = Memo::new(move |_| uploads.get() != Delivery::Sending);
    let survey = Survey::tell_when(study, are_uploads_over);
    let owed = Signal::derive(move || study.owed.get().into_iter().chain(survey.owed()).collect());
    let delivery = delivery_of(owed, is_overdue);
    let last_screen = Memo::new(move |_| {
        let is_done = delivery.get() == Delivery::Done;
        study.read(|run| is_done.then(|| run.last_screen(study.is_revisit, survey.has_log()))).flatten()
    });
    let leaves = Memo::new(move |_| match delivery.get() {
        Delivery::Sending => None,
        _ => Some(last_screen.get().is_some_and(|last_screen| last_screen.leaves)),
    });
    let is_ending_jatos_run = leaving::end_jatos_run_when(study, are_uploads_over);
    leaving::leave_or_stay(study, survey, leaves, is_ending_jatos_run);

    let status = move || {
        let delivery = delivery.get();
        let last_screen = last_screen.get();
        untrack(|| match (delivery, last_screen) {
            (_, Some(last_screen)) => status::success(study, reason, last_screen),
            (Delivery::Failed, _) => status::failure(study, reason, owed),
            _ => status::sending(reason),
        })
    };
    // A survey records what it has been handed only when its Next is pressed.
    let reminder = move || {
        let is_due = survey.is_told() && leaves.get() == Some(false);
        is_due.then(|| view! { <p class="notice">{t!("go-on-in-the-survey")}</p> })
    };
    card(study, reason, (status, reminder).into_any())
}

fn delivery_of(owed: Owed, is_overdue: RwSignal<bool>) -> Memo<Delivery> {
    Memo::new(move |before: Option<&Delivery>| {
        let owed = owed.get();
        let is_hopeless = owed.iter().all(|(_, fault)| matches!(fault, Some(Undelivered::SetUp(_))));
        if owed.is_empty() {
            Delivery::Done
        } else if is_hopeless || is_overdue.get() || before == Some(&Delivery::Failed) {
            Delivery::Failed
        } else {
            Delivery::Sending
        }
    })
}

fn card(study: LiveStudy, reason: ExitReason, status: AnyView) -> AnyView {
    let card = view! {
        <section class="card">
            {words::words(study, reason)}
            <div class="delivery" role="status">{status}</div>
        </section>
    };
    page(study, t!("step-finish"), card.into_any())
}
