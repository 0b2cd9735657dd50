//! One class's page: joining, collecting and debriefing. Its address holds the whole class but its results.

use counteroffer_classroom::{ClassLink, Debrief};
use counteroffer_engine::hidden_goals::HiddenGoals;
use counteroffer_study::code::ResultCode;
use counteroffer_study::read;
use counteroffer_worker::{Job, JobResult};
use leptos::prelude::*;

use super::class_state::ClassState;
use super::collecting::Collecting;
use super::deck::{Deck, Presentation};
use super::joining::JoinCard;
use super::saved_class::{self, SavedClass};
use crate::links::Route;
use crate::platform::worker::{AgentWorker, WorkerFault};
use crate::platform::{clock, files, history, listen, storage};
use crate::play::bad_link;
use crate::saving::StorageWarning;
use crate::widgets::{Button, Frame, Problem, manual_link};
use crate::wording::translated;

const SIMULATED_STUDENTS: u32 = 24;

/// A request names a game for its type's sake, and these may play any.
async fn ask(requests: impl Iterator<Item = Job<HiddenGoals>>) -> Result<Vec<JobResult<HiddenGoals>>, WorkerFault> {
    let mut worker = AgentWorker::for_jobs().await?;
    let mut responses = Vec::new();
    for request in requests {
        responses.push(worker.ask(&request).await?);
    }
    Ok(responses)
}

#[component]
pub fn ClassPage(link: ClassLink) -> impl IntoView {
    let study = match link.study() {
        Ok(study) => study,
        Err(problems) => return bad_link(&problems[0].to_string()),
    };
    let key = saved_class::key(&study.hash);
    let class = match SavedClass::load(&key) {
        None => SavedClass::new(link.query(), study.design.title.clone(), clock::now(), history::site()),
        Some(Ok(class)) => class,
        Some(Err(stored)) => {
            return view! {
                <Problem
                    title=t!("class-damaged-title")
                    explanation=t!("class-damaged")
                >
                    <Button class="primary" on_press=move || files::download_json("class", &stored)>
                        {t!("download-class")}
                    </Button>
                </Problem>
            }
            .into_any();
        }
    };
    let title = translated(&class.title);
    let state = ClassState {
        link: StoredValue::new(link),
        study: StoredValue::new(study),
        class: RwSignal::new(class),
        reference: RwSignal::new(None),
    };
    state.change(|_| ());
    storage::ask_to_keep();
    // Another tab has collected results too.
    listen(leptos::ev::storage, move |change| {
        if change.key().as_ref() == Some(&key)
            && let Some(Ok(class)) = SavedClass::load(&key)
        {
            state.class.set(class);
        }
    });

    let fault = RwSignal::new(None::<WorkerFault>);
    let presentation = RwSignal::new(history::is_at_inner_screen().then_some(Presentation::Join));
    let load_reference = move || {
        let request = Job::Survey { study: state.study.with_value(|study| study.source.clone()) };
        leptos::task::spawn_local(async move {
            match ask([request].into_iter()).await.map(|mut responses| responses.pop()) {
                Ok(Some(JobResult::Surveyed(reference))) => {
                    state.reference.try_set(Some(reference));
                    fault.try_set(None);
                }
                other => drop(fault.try_set(Some(other.err().unwrap_or(WorkerFault::Dead)))),
            }
        });
    };
    load_reference();
    let tools = view! {
        <a href=Route::Guide(state.link.with_value(|link| link.lesson)).href()>{t!("guide")}</a>
        <a href=Route::Teach.href()>{t!("lessons")}</a>
        {manual_link("teach")}
    };
    view! {
        <Frame
            class="page teach"
            title
            tools=tools.into_any()
            banner=view! { <StorageWarning download=move || state.export() /> }.into_any()
        >
            {move || fault.get().map(|fault| view! {
                <div class="banner warning" role="alert">
                    <p>{fault.in_words()}</p>
                    <Button on_press=load_reference>{t!("try-again")}</Button>
                </div>
            })}
            <div class="pair">
                <JoinCard state presentation />
                <div class="stack"><Collecting state /><Debriefing state presentation fault /></div>
            </div>
            <Deck state presentation />
        </Frame>
    }
    .into_any()
}

#[component]
fn Debriefing(
    state: ClassState,
    presentation: RwSignal<Option<Presentation>>,
    fault: RwSignal<Option<WorkerFault>>,
) -> impl IntoView {
    let is_simulating = RwSignal::new(false);
    let is_ready = Signal::derive(move || state.reference.with(Option::is_some) && !is_simulating.get());
    let has_results = Signal::derive(move || state.class.with(|class| !class.results.slips.is_empty()));
    let present = move |results: &[ResultCode]| {
        let reference = state.reference.try_get_untracked().flatten()?;
        presentation.try_set(Some(Presentation::Debrief(
            state.study.with_value(|study| Debrief::new(study, results, reference)).into(),
        )))
    };
    let simulate = move || {
        is_simulating.set(true);
        let study = state.study.with_value(|study| study.source.clone());
        leptos::task::spawn_local(async move {
            let requests =
                (0..SIMULATED_STUDENTS).map(|number| Job::Simulate { study: study.clone(), number, now: clock::now() });
            let result = |response| match response {
                JobResult::Simulated { session, .. } => ResultCode::of(&read::each_session(&session).pop()?.ok()?).ok(),
                _ => None,
            };
            match ask(requests).await {
                Ok(responses) => drop(present(&Vec::from_iter(responses.into_iter().filter_map(result)))),
                Err(failure) => drop(fault.try_set(Some(failure))),
            }
            is_simulating.try_set(false);
        });
    };
    view! {
        <section class="card" aria-label=t!("debrief")>
            <h2>{t!("debrief-title")}</h2>
            {move || state.reference.with(Option::is_none).then(|| view! {
                <p class="soft">
                    {t!("agents-are-playing")}
                </p>
            })}
            <div class="buttons">
                <Button
                    class="primary"
                    enabled=Signal::derive(move || is_ready.get() && has_results.get())
                    on_press=move || drop(present(&state.class.get_untracked().results.slips))
                >
                    {t!("show-slides")}
                </Button>
                <Button enabled=is_ready on_press=simulate>
                    {move || if is_simulating.get() { t!("simulating") } else { t!("simulate-class") }}
                </Button>
                <Button enabled=has_results on_press=move || state.export()>{t!("download-results")}</Button>
            </div>
            <p class="soft">
                {t!("results-kept-here")}
            </p>
        </section>
    }
}
