//! The Lab page: the command line's experiments, run in several workers.

mod bench;

use counteroffer_lab::experiments::{Design, Experiment, PRESETS, Report, grouped};
use counteroffer_study::read;
use leptos::prelude::*;
use web_sys::File;

use self::bench::Bench;
use crate::links::Route;
use crate::platform::files;
use crate::widgets::{Button, DownloadButton, FileButton, Frame};

const FIRST_PRESET: &str = "brok-2";

/// What the person has chosen. `repetitions` and `scenarios` prevail over the file's.
#[derive(Clone, Copy)]
struct Choices {
    file: RwSignal<String>,
    repetitions: RwSignal<Option<u32>>,
    /// The text of a file.
    scenarios: RwSignal<Option<String>>,
}

impl Choices {
    fn take(self, file: String) {
        self.file.set(file);
        self.repetitions.set(None);
        self.scenarios.set(None);
    }

    fn experiment(self) -> Result<Experiment, String> {
        let mut design = self.file.with(|file| Design::read(file)).map_err(|cause| format!("The file: {cause}"))?;
        design.repetitions = self.repetitions.get().unwrap_or(design.repetitions);
        if let Some(text) = self.scenarios.get() {
            design.scenarios =
                read::scenario_values(design.game()?, &text).map_err(|fault| format!("The scenarios: {fault}"))?;
        }
        let experiment = Experiment::new(design).map_err(|cause| format!("The experiment cannot run: {cause}"))?;
        match experiment.commands().is_empty() {
            true => Ok(experiment),
            false => Err("It seats outside programs (exec:), which only the command line can start.".into()),
        }
    }
}

fn preset(name: &str) -> String {
    PRESETS.iter().find(|(known, _)| *known == name).map(|&(_, file)| file.into()).unwrap_or_default()
}

/// It outlasts the page, so that a look at another one loses no results.
#[derive(Clone, Copy)]
pub struct Lab(Choices, Bench);

impl Default for Lab {
    fn default() -> Self {
        let file = RwSignal::new(preset(FIRST_PRESET));
        Self(Choices { file, repetitions: RwSignal::new(None), scenarios: RwSignal::new(None) }, Bench::new())
    }
}

#[component]
pub fn LabPage() -> impl IntoView {
    let Lab(choices, bench) = expect_context();
    on_cleanup(move || bench.stop());
    let watch = Route::Watch(None);
    view! {
        <Frame class="page lab" title="Lab".into() tools=view! { <a href=watch.href()>"Watch"</a> }.into_any()>
            <Setup choices bench />
            <Findings bench />
        </Frame>
    }
}

#[component]
fn Setup(choices: Choices, bench: Bench) -> impl IntoView {
    let design = Memo::new(move |_| choices.file.with(|file| Design::read(file).ok()));
    let checked = Memo::new(move |_| choices.experiment());
    let option = |&(name, file): &(&'static str, &str)| {
        view! { <option value=name prop:selected=move || choices.file.with(|chosen| *chosen == preset(name))>{Design::read(file).map(|design| design.title).unwrap_or_default()}</option> }
    };
    let open = move |take: fn(Choices, String)| {
        Callback::new(move |opened: Vec<File>| {
            leptos::task::spawn_local(async move {
                let Some(file) = opened.first() else { return };
                match files::read_text(file).await {
                    Ok(text) => take(choices, text),
                    Err(cause) => bench.fault.set(Some(format!("{} {cause}", file.name()))),
                }
            });
        })
    };
    let is_own = move || choices.file.with(|chosen| PRESETS.iter().all(|(_, file)| file != chosen));
    let size = move || {
        checked.with(|checked| {
            checked.as_ref().ok().map(|experiment| {
                format!("{} runs, {} games in all", grouped(experiment.runs().into()), grouped(experiment.games()))
            })
        })
    };
    let may_run = Signal::derive(move || {
        !bench.is_running.get()
            && checked.with(|checked| checked.as_ref().is_ok_and(|experiment| !bench.has_finished(experiment)))
    });
    let label = move || {
        if bench.is_running.get() {
            "Running…"
        } else if checked.with(|checked| checked.as_ref().is_ok_and(|experiment| bench.has_begun(experiment))) {
            "Continue"
        } else {
            "Run"
        }
    };
    view! {
        <section class="card setup" aria-label="The experiment">
            <h2>"Rerun a published experiment, or your own"</h2>
            <div class="buttons">
                <label class="field">"Experiment"
                    <select on:change=move |event| choices.take(preset(&event_target_value(&event)))>
                        {PRESETS.iter().map(option).collect_view()}
                        <option disabled prop:selected=is_own>"Your own file"</option>
                    </select>
                </label>
                <label class="field">"Repetitions"
                    <input type="number" min="1" prop:value=move || design.get().map(|design| untrack(|| choices.repetitions.get()).unwrap_or(design.repetitions))
                        on:input=move |event| choices.repetitions.set(Some(event_target_value(&event).parse().unwrap_or(0))) />
                </label>
                <label class="field">"Workers"
                    <input type="number" min="1" max=bench::MOST_WORKERS value=bench.workers.get_untracked()
                        on:input=move |event| bench.workers.set(event_target_value(&event).parse().unwrap_or(1)) />
                </label>
                <FileButton label="Open a file".into() accept=".json" on_open=open(Choices::take) />
                <FileButton label="Use my scenarios".into() accept=".json,.jsonl,.csv,.txt" on_open=open(|choices, text| choices.scenarios.set(Some(text))) />
            </div>
            <p>{move || design.get().map(|design| design.about)}</p>
            <details>
                <summary>"Edit the experiment’s file"</summary>
                <textarea rows="16" spellcheck="false" aria-label="The experiment’s file" prop:value=choices.file on:input=move |event| choices.file.set(event_target_value(&event)) />
            </details>
            <div role="alert">{move || checked.get().err().into_iter().chain(bench.fault.get()).map(|cause| view! { <p class="cause">{cause}</p> }).collect_view()}</div>
            <div class="buttons">
                <Button class="primary" enabled=may_run on_press=move || checked.get_untracked().into_iter().for_each(|experiment| bench.run(experiment))>{label}</Button>
                <Button enabled=bench.is_running on_press=move || bench.stop()>"Stop"</Button>
                <p class="soft">{size}</p>
            </div>
        </section>
    }
}

#[derive(PartialEq)]
struct Shown {
    title: String,
    size: String,
    done: u32,
    runs: u32,
    /// HTML.
    report: String,
}

#[component]
fn Findings(bench: Bench) -> impl IntoView {
    let shown = move || {
        bench.shown.track();
        bench.read(|results, _| {
            let (report, experiment) = (Report::of(results), results.experiment());
            Shown {
                title: experiment.design().title.clone(),
                size: report.size(),
                done: results.runs(),
                runs: experiment.runs(),
                report: report.to_string(),
            }
        })
    };
    let shown = Memo::new(move |_| shown());
    let download = move |name: &'static str,
                         media_type: &'static str,
                         write: fn(&counteroffer_lab::experiments::Results, &str) -> String| {
        let save =
            move || bench.read(write).into_iter().for_each(|text| files::download(name, media_type, text.as_bytes()));
        view! { <DownloadButton label=name.into() name=format!("Download {name}") on_press=save /> }
    };
    let has_results = Memo::new(move |_| shown.with(Option::is_some));
    let part =
        move |pick: fn(&Shown) -> String| move || shown.with(|shown| shown.as_ref().map(pick).unwrap_or_default());
    move || {
        has_results.get().then(|| {
            view! {
                <section class="card" aria-label="Results">
                    <h2>{part(|shown| shown.title.clone())}</h2>
                    <progress aria-label="Runs done" value=part(|shown| shown.done.to_string()) max=part(|shown| shown.runs.to_string()) />
                    <div class="buttons">
                        <span>{part(|shown| shown.size.clone())}</span>
                        {download("games.csv", "text/csv", |results, rows| results.experiment().header() + rows)}
                        {download("report.html", "text/html", |results, _| Report::of(results).page())}
                        {download("experiment.json", "application/json", |results, _| results.experiment().design().to_json() + "\n")}
                    </div>
                    // The report escapes all the text that it is given.
                    <div class="report" inner_html=part(|shown| shown.report.clone()) />
                </section>
            }
        })
    }
}
