//! The launch check, and what can be done with a study that has no mistakes.

use counteroffer_engine::hidden_goals::HiddenGoals;
use counteroffer_study::design::{Problem, Sink, Study};
use counteroffer_study::{Session, pack};
use counteroffer_worker::{Job, JobResult};
use leptos::prelude::*;

use super::editor::{self, Editor};
use super::links::{Links, Preview};
use super::power::Power;
use crate::platform::worker::{AgentWorker, WorkerFault};
use crate::platform::{self, clock, files, network};
use crate::study::deliver;
use crate::tools::new_class::{class_study, start_class};
use crate::tools::open_room::{OpenRoom, RoomChoice};
use crate::widgets::Button;

const MOST_SIMULATED: u32 = 1_000;

#[component]
pub fn Launch(editor: Editor) -> impl IntoView {
    let is_sound = Memo::new(move |_| editor.checked.with(Result::is_ok));
    let findings = Memo::new(move |_| {
        editor.checked.with(|checked| checked.as_ref().map_or_else(Clone::clone, counteroffer_fieldwork::advice))
    });
    let verdict = move || {
        editor.checked.with(|checked| match checked {
            Ok(study) => {
                format!("It can run, and takes about {} minutes.", counteroffer_fieldwork::minutes(&study.design))
            }
            Err(problems) => format!("It cannot run yet: {} to mend.", problems.len()),
        })
    };
    let finding = move |problem: Problem| {
        let words = problem.to_string();
        view! { <li><button type="button" on:click=move |_| editor.go_to(&problem.pointer)>{words}</button></li> }
    };
    // The last sound study is kept, so that the actions keep their state while a mistake is being typed.
    let study = Memo::new(move |before: Option<&Option<Study>>| editor.checked.get().ok().or_else(|| before?.clone()));
    let has_been_sound = Memo::new(move |_| study.with(Option::is_some));
    let actions = move || {
        let first = has_been_sound.get().then(|| study.get_untracked()).flatten()?;
        let study = Signal::derive(move || study.get().unwrap_or_else(|| first.clone()));
        Some(untrack(|| {
            view! {
                <div class="ready" hidden=move || !is_sound.get()>
                    <StartButtons study />
                    <Preview study />
                    <Power study />
                    <Links study />
                    <LaunchActions study />
                </div>
            }
        }))
    };
    view! {
        <section class="card launch" aria-label="Launch check">
            <h2>"Launch check"</h2>
            <p role="status">{verdict}</p>
            <ul class="findings" class:advice=is_sound>
                {move || findings.get().into_iter().take(20).map(finding).collect_view()}
            </ul>
            {actions}
            <Button on_press=move || editor::download(&editor.get(""))>"Download the study file"</Button>
        </section>
    }
}

#[component]
fn StartButtons(study: Signal<Study>) -> impl IntoView {
    let start = move || start_class(study.get_untracked().source);
    let for_a_room = move || {
        let Study { design, source, .. } = study.get_untracked();
        if design.is_lesson() { class_study(source) } else { source }
    };
    let is_static_class =
        Memo::new(move |_| study.with(|study| study.design.is_lesson() && !study.design.needs_host()));
    view! {
        {move || is_static_class.get().then(|| view! { <Button class="primary" on_press=start>"Start a class with it"</Button> })}
        <OpenRoom label="Run it on a host".into() choices=vec![RoomChoice::new("Open the room".into(), for_a_room)] />
    }
}

/// A report tells an action's progress and then its result.
type Report = RwSignal<String>;

#[component]
fn LaunchActions(study: Signal<Study>) -> impl IntoView {
    let report = Report::new(String::new());
    let is_busy = RwSignal::new(false);
    let count = RwSignal::new("20".to_owned());
    let start =
        move |work: fn(Study, u32, Report) -> futures::future::LocalBoxFuture<'static, Result<String, String>>| {
            is_busy.set(true);
            report.set("Working…".into());
            let work = work(study.get_untracked(), count.get_untracked().trim().parse().unwrap_or(0), report);
            leptos::task::spawn_local(async move {
                report.try_set(work.await.unwrap_or_else(|cause| format!("That failed: {cause}")));
                is_busy.try_set(false);
            });
        };
    let enabled = Signal::derive(move || !is_busy.get());
    view! {
        <h3>"Before you recruit"</h3>
        <Button enabled on_press=move || start(|study, _, _| Box::pin(send_test(study)))>"Send a test file"</Button>
        <div class="row">
            <input type="text" class="short" inputmode="numeric" aria-label="How many to simulate" bind:value=count />
            <Button enabled on_press=move || start(|study, count, report| Box::pin(simulate(study, count, report)))>
                "Simulate participants"
            </Button>
        </div>
        // A lesson's codes count only from its class's link, which a packed site does not have.
        <div class="buttons" hidden=move || study.with(|study| study.design.is_lesson() || study.design.needs_host())>
            <Button enabled on_press=move || start(|study, _, _| Box::pin(download_packed(study, pack::site, "zip")))>
                "Packed site"
            </Button>
            <Button enabled on_press=move || start(|study, _, _| Box::pin(download_for_jatos(study)))>
                "JATOS archive"
            </Button>
        </div>
        <p class="notice report" role="status" aria-label="Report">{report}</p>
    }
}

async fn send_test(study: Study) -> Result<String, String> {
    let session = Session::test_file(&study, platform::random_id(), clock::now());
    let upload = counteroffer_fieldwork::Upload::of(&session, &study.design.sinks);
    let mut lines = Vec::new();
    for sink in &study.design.sinks {
        let host = sink.host("").unwrap_or_default();
        lines.push(match sink {
            Sink::Download {} | Sink::Code {} => continue,
            Sink::Jatos {} | Sink::Qualtrics(_) => {
                "JATOS and Qualtrics can be tested only from inside: open the study there with preview=send in its \
                 link."
                    .into()
            }
            _ => deliver(sink, &upload).await.map_or_else(
                |fault| format!("{host} did not take it: {fault}"),
                |()| format!("{host} has {}. Look for it there.", session.file_name()),
            ),
        });
    }
    if lines.is_empty() {
        Err("no sink is sent anything. Add one under “Where data goes”.".into())
    } else {
        Ok(lines.join("\n"))
    }
}

async fn simulate(study: Study, count: u32, report: Report) -> Result<String, String> {
    if !(1..=MOST_SIMULATED).contains(&count) {
        return Err(format!("give a number from 1 to {MOST_SIMULATED}."));
    }
    let in_words = |fault| {
        if let WorkerFault::Refused(cause) = fault {
            cause
        } else {
            "the agents stopped responding; reload, and try again.".into()
        }
    };
    let mut worker = AgentWorker::for_jobs().await.map_err(in_words)?;
    let mut sessions = Vec::new();
    for number in 0..count {
        // A request names a game for its type's sake, and this one may play any.
        let request = Job::<HiddenGoals>::Simulate { study: study.source.clone(), number, now: clock::now() };
        if let JobResult::Simulated { name, session } = worker.ask(&request).await.map_err(in_words)? {
            sessions.push((name, session.into_bytes()));
        }
        if report.try_set(format!("Simulated {} of {count}…", number + 1)).is_some() {
            return Err("the page has closed".into());
        }
    }
    files::download(&format!("{}-simulated.zip", study.design.name), "application/zip", &pack::archive(sessions));
    Ok(format!(
        "Downloaded {count} sessions, each marked as simulated. Agents played their games, and their answers are \
         random."
    ))
}

async fn download_for_jatos(study: Study) -> Result<String, String> {
    pack::check_for_jatos(&study).map_err(|cause| format!("{cause}. Add it under “Where data goes”."))?;
    download_packed(study, pack::jatos, "jzip").await
}

async fn download_packed(
    study: Study,
    pack: fn(&Study, &str, pack::Files) -> Vec<u8>,
    ending: &str,
) -> Result<String, String> {
    let fetch = async |name: &str| network::site_file(name).await.map_err(|cause| format!("{name} {cause}"));
    let page = network::site_text(pack::PAGE).await.map_err(|cause| format!("{} {cause}", pack::PAGE))?;
    let mut site = Vec::new();
    for name in [pack::needed_by(&page), pack::pictures_beside(&study, &page)].concat() {
        let bytes = fetch(&name).await?;
        site.push((name, bytes));
    }
    let name = format!("{}.{ending}", study.design.name);
    files::download(&name, "application/zip", &pack(&study, &page, site));
    Ok(format!("Downloaded {name}, with this version of the site and the study frozen together."))
}
