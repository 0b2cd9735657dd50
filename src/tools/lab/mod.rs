//! The Lab page: the command line's experiments, run in several workers.

mod runner;

use counteroffer_lab::experiments::{Design, Experiment, PRESETS, Report, Results, grouped};
use counteroffer_study::read;
use leptos::prelude::*;
use web_sys::File;

use self::runner::Runner;
use crate::links::Route;
use crate::platform::files;
use crate::widgets::{Button, DownloadButton, FileButton, Frame};

const FIRST_PRESET: &str = "brok-2";

/// The person's `repetitions` and `scenarios` prevail over the file's.
#[derive(Clone, Copy)]
struct Choices {
    file: RwSignal<String>,
    repetitions: RwSignal<Option<u32>>,
    /// This is the text of a file of scenarios.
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
        if !experiment.commands().is_empty() {
            return Err("It seats outside programs (exec:), which only the command line can start.".into());
        }
        Ok(experiment)
    }
}

fn preset(name: &str) -> String {
    PRESETS.iter().find(|(known, _)| *known == name).map(|&(_, file)| file.into()).unwrap_or_default()
}

/// The Lab's state outlasts the page, so that a look at another one loses no results.
#[derive(Clone, Copy)]
pub struct Lab(Choices, Runner);

impl Default for Lab {
    fn default() -> Self {
        let file = RwSignal::new(preset(FIRST_PRESET));
        Self(Choices { file, repetitions: RwSignal::new(None), scenarios: RwSignal::new(None) }, Runner::new())
    }
}

#[component]
pub fn LabPage() -> impl IntoView {
    let Lab(choices, runner) = expect_context();
    on_cleanup(move || runner.stop());
    let watch = Route::Watch(None);
    view! {
        <Frame class="page lab" title="Lab".into() tools=view! { <a href=watch.href()>"Watch"</a> }.into_any()>
            <Setup choices runner />
            <Findings runner />
        </Frame>
    }
}

#[component]
fn Setup(choices: Choices, runner: Runner) -> impl IntoView {
    let design = Memo::new(move |_| choices.file.with(|file| Design::read(file).ok()));
    let checked = Memo::new(move |_| choices.experiment());
    let option = |&(name, file): &(&'static str, &str)| {
        view! {
            <option value=name prop:selected=move || choices.file.with(|chosen| *chosen == preset(name))>
                {Design::read(file).map(|design| design.title).unwrap_or_default()}
            </option>
        }
    };
    let open = move |take: fn(Choices, String)| {
        Callback::new(move |opened: Vec<File>| {
            leptos::task::spawn_local(async move {
                let Some(file) = opened.first() else { return };
                match files::read_text(file).await {
                    Ok(text) => take(choices, text),
                    Err(cause) => runner.fault.set(Some(format!("{} {cause}", file.name()))),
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
        !runner.is_running.get()
            && checked.with(|checked| checked.as_ref().is_ok_and(|experiment| !runner.has_finished(experiment)))
    });
    let run = move || {
        if let Ok(experiment) = checked.get_untracked() {
            runner.run(experiment);
        }
    };
    let repetitions = move || Some(untrack(|| choices.repetitions.get()).unwrap_or(design.get()?.repetitions));
    let faults = move || checked.get().err().into_iter().chain(runner.fault.get());
    let label = move || {
        if runner.is_running.get() {
            "Running…"
        } else if checked.with(|checked| checked.as_ref().is_ok_and(|experiment| runner.has_begun(experiment))) {
            "Continue"
        } else {
            "Run"
        }
    };
    view! {
        <section class="card setup" aria-label="The experiment">
            <h2>"Rerun a published experiment, or your own"</h2>
            <div class="buttons">
                <label class="field">
                    "Experiment"
                    <select on:change=move |event| choices.take(preset(&event_target_value(&event)))>
                        {PRESETS.iter().map(option).collect_view()}
                        <option disabled prop:selected=is_own>"Your own file"</option>
                    </select>
                </label>
                <label class="field">
                    "Repetitions"
                    <input
                        type="number"
                        min="1"
                        prop:value=repetitions
                        on:input=move |event| {
                            choices.repetitions.set(Some(event_target_value(&event).parse().unwrap_or(0)))
                        }
                    />
                </label>
                <label class="field">
                    "Workers"
                    <input
                        type="number"
                        min="1"
                        max=runner::MOST_WORKERS
                        value=runner.workers.get_untracked()
                        on:input=move |event| runner.workers.set(event_target_value(&event).parse().unwrap_or(1))
                    />
                </label>
                <FileButton label="Open a file".into() accept=".json" on_open=open(Choices::take) />
                <FileButton
                    label="Use my scenarios".into()
                    accept=".json,.jsonl,.csv,.txt"
                    on_open=open(|choices, text| choices.scenarios.set(Some(text)))
                />
            </div>
            <p>{move || design.get().map(|design| design.about)}</p>
            <details>
                <summary>"Edit the experiment’s file"</summary>
                <textarea
                    rows="16"
                    spellcheck="false"
                    aria-label="The experiment’s file"
                    prop:value=choices.file
                    on:input=move |event| choices.file.set(event_target_value(&event))
                />
            </details>
            <div role="alert">
                {move || faults().map(|cause| view! { <p class="cause">{cause}</p> }).collect_view()}
            </div>
            <div class="buttons">
                <Button class="primary" enabled=may_run on_press=run>{label}</Button>
                <Button enabled=runner.is_running on_press=move || runner.stop()>"Stop"</Button>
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
    /// The report is in HTML.
    report: String,
}

#[component]
fn Findings(runner: Runner) -> impl IntoView {
    let shown = move || {
        runner.shown.track();
        runner.read(|results, _| {
            let report = Report::of(results);
            let experiment = results.experiment();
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
    let download = move |name: &'static str, media_type: &'static str, write: fn(&Results, &str) -> String| {
        let save = move || {
            if let Some(text) = runner.read(write) {
                files::download(name, media_type, text.as_bytes());
            }
        };
        view! { <DownloadButton label=name.into() name=format!("Download {name}") on_press=save /> }
    };
    let has_results = Memo::new(move |_| shown.with(Option::is_some));
    let text_of =
        move |pick: fn(&Shown) -> String| move || shown.with(|shown| shown.as_ref().map(pick).unwrap_or_default());
    move || {
        has_results.get().then(|| {
            view! {
                <section class="card" aria-label="Results">
                    <h2>{text_of(|shown| shown.title.clone())}</h2>
                    <progress
                        aria-label="Runs done"
                        value=text_of(|shown| shown.done.to_string())
                        max=text_of(|shown| shown.runs.to_string())
                    />
                    <div class="buttons">
                        <span>{text_of(|shown| shown.size.clone())}</span>
                        {download("games.csv", "text/csv", |results, rows| results.experiment().header() + rows)}
                        {download("report.html", "text/html", |results, _| Report::of(results).page())}
                        {download("experiment.json", "application/json", |results, _| {
                            results.experiment().design().to_json() + "\n"
                        })}
                    </div>
                    // The report escapes all the text that it is given.
                    <div class="report" inner_html=text_of(|shown| shown.report.clone()) />
                </section>
            }
        })
    }
}
