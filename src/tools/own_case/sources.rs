//! Where a case can come from: an example, a pasted table, files or a folder.

use counteroffer_engine::contract::{Case, Scenario, case_table};
use leptos::prelude::*;
use web_sys::File;

use super::draft::CaseDraft;
use super::editor::CaseEditor;
use crate::tools::scenario_file::{self, CASE_ENDINGS, EXAMPLE_CASE, Notes};
use crate::widgets::{Button, Dialog, FileButton, Select};

const BLANK: &str = "blank";

#[component]
pub fn Sources(editor: CaseEditor) -> impl IntoView {
    let notes = RwSignal::new(Vec::new());
    // Files that cannot be opened leave the case as it is.
    let fault = RwSignal::new(None);
    let opened = RwSignal::new(Vec::new());
    let take = Callback::new(move |(source, scenarios, set_aside): (String, Vec<Scenario>, Vec<String>)| {
        editor.replace(&source, scenarios.first().map_or_else(CaseDraft::blank, CaseDraft::of));
        fault.set(None);
        notes.set(set_aside);
        opened.set(scenarios);
    });
    let open = Callback::new(move |chosen: Vec<File>| {
        leptos::task::spawn_local(async move {
            match scenario_file::open_cases(chosen).await {
                Ok(reading) => drop(take.try_run(("the one that you opened".into(), reading.scenarios, reading.notes))),
                Err(cause) => drop(fault.try_set(Some(cause))),
            }
        });
    });

    let written = Case::ALL.iter().filter_map(|case| Some((case.id().to_owned(), case.scenario()?.title)));
    let examples = Vec::from_iter([(BLANK.to_owned(), "An empty case".to_owned())].into_iter().chain(written));
    let start_from = move |id: String| {
        let scenario = Case::ALL.iter().find(|case| case.id() == id).and_then(|case| case.scenario());
        let source = if scenario.is_some() { "the example" } else { "empty" };
        take.run((source.into(), scenario.into_iter().collect(), Vec::new()));
    };
    let is_pasting = RwSignal::new(false);
    view! {
        <section class="card" aria-label="Start from">
            <p>"Type your case below, or bring a table, a workbook, or a GeniusWeb or GENIUS folder. It is kept in this browser."</p>
            <div class="buttons">
                <Select
                    name="Example".to_owned()
                    options=examples
                    chosen=String::new()
                    unlisted="Start from…"
                    on_choose=start_from
                />
                <Button on_press=move || is_pasting.set(true)>"Paste a table"</Button>
                <FileButton label=t!("open-file") accept=CASE_ENDINGS multiple=true on_open=open />
                <FileButton label=t!("open-folder") accept="" folder=true on_open=open />
                <OtherCases editor opened />
            </div>
            {move || fault.get().map(|cause| view! { <p class="cause" role="alert">{cause}</p> })}
            <Notes notes />
            <PasteDialog is_open=is_pasting take />
        </section>
    }
}

/// A folder or a file may hold several cases.
#[component]
fn OtherCases(editor: CaseEditor, opened: RwSignal<Vec<Scenario>>) -> impl IntoView {
    move || {
        let option = |(place, case): (usize, &Scenario)| (place.to_string(), format!("{}. {}", place + 1, case.title));
        let options = Vec::from_iter(opened.read().iter().enumerate().map(option));
        let chosen = RwSignal::new("0".to_owned());
        let choose = move |place: String| {
            if let Some(case) = place.parse().ok().and_then(|place: usize| opened.read_untracked().get(place).cloned())
            {
                editor.replace("another of those that you opened", CaseDraft::of(&case));
                chosen.set(place);
            }
        };
        (options.len() > 1).then(|| view! { <Select name="Opened case".to_owned() options chosen on_choose=choose /> })
    }
}

#[component]
fn PasteDialog(is_open: RwSignal<bool>, take: Callback<(String, Vec<Scenario>, Vec<String>)>) -> impl IntoView {
    let text = RwSignal::new(String::new());
    let reading = Memo::new(move |_| text.with(|text| (!text.trim().is_empty()).then(|| case_table::read(text))));
    let fault = move || Some(view! { <p class="cause" role="alert">{reading.get()?.err()?.to_string()}</p> });
    let is_read = Signal::derive(move || matches!(*reading.read(), Some(Ok(_))));
    let use_it = move || {
        if let Some(Ok(case_table::Reading { scenario, notes })) = reading.get_untracked() {
            take.run(("your table".into(), vec![scenario], notes.iter().map(ToString::to_string).collect()));
            text.set(String::new());
            is_open.set(false);
        }
    };
    view! {
        <Dialog title="Paste a table".into() open=is_open>
            <p class="soft">"The last two columns are the roles’ points. A number has a step, and a row for each end."</p>
            <textarea
                class="pasted-case"
                aria-label="Table"
                rows="9"
                spellcheck="false"
                placeholder=EXAMPLE_CASE
                prop:value=text
                on:input=move |event| text.set(event_target_value(&event))
            />
            {fault}
            <div class="buttons">
                <Button on_press=move || is_open.set(false)>"Cancel"</Button>
                <Button class="primary" enabled=is_read on_press=use_it>"Use this table"</Button>
            </div>
        </Dialog>
    }
}
