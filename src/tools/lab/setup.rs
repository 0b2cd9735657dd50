//! The card that chooses an experiment and runs it. It asks before edits or runs are lost.

use counteroffer_lab::experiments::{Design, PRESETS, grouped};
use leptos::prelude::*;
use web_sys::File;

use super::choices::{Choices, ExperimentFile, Scenarios, preset};
use super::runner::{MOST_WORKERS, Runner};
use crate::platform::files;
use crate::tools::scenario_file::{self, Notes, ScenarioFile};
use crate::widgets::{Button, ConfirmDialog, Dialog, FileButton, Select};

#[component]
pub fn Setup(choices: Choices, runner: Runner) -> impl IntoView {
    let design = Memo::new(move |_| choices.design().ok());
    view! {
        <section class="card setup" aria-label="The experiment">
            <h2>"Rerun a published experiment, or your own"</h2>
            <Fields choices runner design />
            <p>{move || design.get().map(|design| design.about)}</p>
            <details>
                <summary>"Edit the experiment’s file"</summary>
                <textarea
                    rows="16"
                    spellcheck="false"
                    aria-label="The experiment’s file"
                    prop:value=move || choices.file.with(|file| file.text.clone())
                    on:input=move |event| choices.edit(event_target_value(&event))
                />
            </details>
            <RunButtons choices runner />
        </section>
    }
}

#[component]
fn Fields(choices: Choices, runner: Runner, design: Memo<Option<Design>>) -> impl IntoView {
    let next_file = StoredValue::new(String::new());
    let is_asking = RwSignal::new(false);
    let replace_file = move || {
        choices.take(next_file.get_value());
        is_asking.set(false);
    };
    let choose = move |text: String| {
        next_file.set_value(text);
        if choices.file.with_untracked(ExperimentFile::is_edited) { is_asking.set(true) } else { replace_file() }
    };
    let download_edits = move || files::download_json("experiment", &choices.file.get_untracked().text);
    let chosen = Memo::new(move |_| choices.file.with(ExperimentFile::preset).unwrap_or_default().to_owned());
    let title = |file: &str| Design::read(file).map(|design| design.title).unwrap_or_default();
    let options = Vec::from_iter(PRESETS.iter().map(|&(name, file)| (name.to_owned(), title(file))));
    let choose = Callback::new(choose);
    let refuse = move |file: &File, cause: String| runner.fault.set(Some(format!("{} {cause}", file.name())));
    let open_experiment = move |opened: Vec<File>| {
        leptos::task::spawn_local(async move {
            let Some(file) = opened.first() else { return };
            match files::read_text(file).await {
                Ok(text) => _ = choose.try_run(text),
                Err(cause) => refuse(file, cause),
            }
        });
    };
    let open_scenarios = move |opened: Vec<File>| {
        let game = untrack(|| choices.design()?.game());
        leptos::task::spawn_local(async move {
            let Some(file) = opened.first() else { return };
            let Ok(game) = game else { return refuse(file, "can be read once the experiment names its game".into()) };
            match scenario_file::open(game, file).await {
                Ok(ScenarioFile { text, notes }) => choices.use_scenarios(Scenarios { name: file.name(), text, notes }),
                Err(cause) => refuse(file, cause),
            }
        });
    };
    let scenarios_in_use = move || {
        let (name, notes) =
            choices.scenarios.with(|own| own.as_ref().map(|own| (own.name.clone(), own.notes.clone())))?;
        Some(view! { <p class="soft">"The scenarios are from "<bdi>{name}</bdi>"."</p><Notes notes /> })
    };
    // An emptied field stands for 0, which the experiment refuses with its reason.
    let repetitions = move || {
        let repetitions = design.with(|design| design.as_ref().map_or(0, |design| design.repetitions));
        if repetitions == 0 { String::new() } else { repetitions.to_string() }
    };
    view! {
        <div class="buttons">
            <label class="field">
                "Experiment"
                <Select
                    options
                    chosen
                    unlisted="Your own file"
                    on_choose=move |name: String| choose.run(preset(&name))
                />
            </label>
            <label class="field">
                "Repetitions"
                <input
                    type="number"
                    min="1"
                    disabled=move || design.with(Option::is_none)
                    prop:value=repetitions
                    on:input=move |event| choices.set_repetitions(event_target_value(&event).parse().unwrap_or(0))
                />
            </label>
            <label class="field">
                "Workers"
                <input
                    type="number"
                    min="1"
                    max=MOST_WORKERS
                    value=runner.workers.get_untracked()
                    on:input=move |event| runner.workers.set(event_target_value(&event).parse().unwrap_or(1))
                />
            </label>
            <FileButton label="Open a file".into() accept=".json" on_open=Callback::new(open_experiment) />
            <FileButton
                label="Use my scenarios".into()
                accept=scenario_file::ENDINGS
                on_open=Callback::new(open_scenarios)
            />
        </div>
        {scenarios_in_use}
        <Dialog title="Replace your edits?".to_owned() open=is_asking>
            <p>"You have edited this experiment’s file, and the other experiment would take its place."</p>
            <div class="buttons">
                <Button on_press=move || is_asking.set(false)>"Keep"</Button>
                <Button on_press=download_edits>"Download my file"</Button>
                <Button class="primary danger" on_press=replace_file>"Replace"</Button>
            </div>
        </Dialog>
    }
}

#[component]
fn RunButtons(choices: Choices, runner: Runner) -> impl IntoView {
    let checked = Memo::new(move |_| choices.experiment());
    let size = move || {
        let experiment = checked.get().ok()?;
        Some(format!("{} runs, {} games in all", grouped(experiment.runs().into()), grouped(experiment.games())))
    };
    let may_run = Signal::derive(move || {
        !runner.is_running.get()
            && checked.with(|checked| checked.as_ref().is_ok_and(|experiment| !runner.has_finished(experiment)))
    });
    let label = move || {
        if runner.is_running.get() {
            "Running…"
        } else if checked.with(|checked| checked.as_ref().is_ok_and(|experiment| runner.has_begun(experiment))) {
            "Continue"
        } else {
            "Run"
        }
    };
    let is_asking = RwSignal::new(false);
    let run = move || {
        is_asking.set(false);
        if let Ok(experiment) = checked.get_untracked() {
            runner.run(experiment);
        }
    };
    let run_or_ask = move || {
        let loses_runs = checked.get_untracked().is_ok_and(|experiment| runner.would_lose_runs(&experiment));
        if loses_runs { is_asking.set(true) } else { run() }
    };
    let faults = move || checked.get().err().into_iter().chain(runner.fault.get());
    view! {
        <div role="alert">{move || faults().map(|cause| view! { <p class="cause">{cause}</p> }).collect_view()}</div>
        <div class="buttons">
            <Button class="primary" enabled=may_run on_press=run_or_ask>{label}</Button>
            <Button enabled=runner.is_running on_press=move || runner.stop()>"Stop"</Button>
            <p class="soft">{size}</p>
        </div>
        <ConfirmDialog title="Replace the results?".to_owned() open=is_asking cancel="Keep" confirm="Replace" on_confirm=run>
            <p>
                "The results on this page are from another experiment, or from another version of Counteroffer. \
                 Download them first if you need them."
            </p>
        </ConfirmDialog>
    }
}
