//! Collects result codes that are pasted, scanned, or in files.

use counteroffer_analysis::input;
use counteroffer_classroom::{ClassResults, CollectionReport, RejectedCode, distinct_names};
use counteroffer_study::code::ResultCode;
use counteroffer_study::text::Decoded;
use counteroffer_table::workbook::{self, BadWorkbook};
use leptos::ev;
use leptos::prelude::*;
use web_sys::File;

use super::class_state::ClassState;
use super::scanner::Scanner;
use crate::platform::dropped::{self, Found};
use crate::platform::{files, listen};
use crate::widgets::{Button, ConfirmDialog, FileButton};
use crate::wording::{illustrated_with, translated};

/// More new names than this are counted, not listed.
const NAMES_TOLD: usize = 3;

fn in_words(CollectionReport { new, repeats, rejected }: CollectionReport) -> String {
    let parts = [
        (1..=NAMES_TOLD).contains(&new.len()).then(|| t!("added-names", names = new.join(", "))),
        (new.len() > NAMES_TOLD).then(|| t!("added-students", count = new.len())),
        (repeats > 0).then(|| t!("counted-already", count = repeats)),
        (rejected > 0).then(|| t!("left-out-count", count = rejected)),
    ];
    let said = Vec::from_iter(parts.into_iter().flatten()).join(" ");
    if said.is_empty() { t!("no-code-found") } else { said }
}

fn text_of(bytes: &[u8]) -> Result<String, BadWorkbook> {
    if workbook::is_workbook(bytes) {
        return Ok(Vec::from_iter(workbook::sheets(bytes)?.into_iter().map(|sheet| sheet.text)).join("\n"));
    }
    // Older spreadsheets save in other encodings, in which a code is still plain letters.
    Ok(Decoded::of(bytes).text.to_string())
}

/// Reads results from session files, or from any text with codes in it.
async fn found_in(Found { path, file, is_named }: Found) -> Vec<Result<ResultCode, RejectedCode>> {
    let reject = |cause: String| RejectedCode { source: path.clone(), cause };
    let bytes = match file {
        Some(file) => files::read_bytes(&file).await,
        None => Err(t!("file-unreadable")),
    };
    let bytes = match bytes {
        Ok(bytes) => bytes,
        Err(cause) => return vec![Err(reject(cause))],
    };
    let sessions = Vec::from_iter(input::chunks(&path, &bytes, is_named).iter().flat_map(input::InputChunk::sessions));
    let codes = match text_of(&bytes) {
        Ok(text) => ClassResults::find(&text),
        Err(fault) => return vec![Err(reject(fault.to_string()))],
    };
    if sessions.iter().all(Result::is_err) && !codes.is_empty() {
        return codes;
    }
    let result = |session: Result<_, input::UnreadableInput>| {
        session.map_err(|fault| fault.cause).and_then(|session| ResultCode::of(&session)).map_err(reject)
    };
    sessions.into_iter().map(result).collect()
}

#[component]
pub fn Collecting(state: ClassState) -> impl IntoView {
    let pasted = RwSignal::new(String::new());
    let report = RwSignal::new(String::new());
    let is_scanning = RwSignal::new(false);
    let is_ready = Signal::derive(move || state.reference.with(Option::is_some));
    let take = move |found: Vec<Result<ResultCode, RejectedCode>>| {
        let Some(reference) = state.reference.try_get_untracked().flatten() else {
            return drop(report.try_set(t!("class-still-loading")));
        };
        let collected =
            state.study.with_value(|study| state.change(|class| class.results.take(found, study, &reference)));
        report.set(in_words(collected.unwrap_or_default()));
    };
    let add = move || take(ClassResults::find(&pasted.try_update(std::mem::take).unwrap_or_default()));
    let open = async move |files: Vec<Found>| {
        let mut found = Vec::new();
        for file in files {
            found.extend(found_in(file).await);
        }
        take(found);
    };
    listen(ev::dragover, |event| event.prevent_default());
    listen(ev::drop, move |event| {
        event.prevent_default();
        let found = dropped::of(&event);
        leptos::task::spawn_local(async move { open(found.await).await });
    });
    let pick = Callback::new(move |files: Vec<File>| {
        leptos::task::spawn_local(async move { open(files.into_iter().map(dropped::picked).collect()).await })
    });
    view! {
        <section class="card" aria-label=t!("collect")>
            <h2>{t!("collect-title")}</h2>
            <label class="field">
                {t!("paste-codes")}
                <textarea rows="3" spellcheck="false" bind:value=pasted />
            </label>
            <div class="buttons">
                <Button
                    class="primary"
                    enabled=Signal::derive(move || is_ready.get() && pasted.with(|text| !text.is_empty()))
                    on_press=add
                >
                    {t!("add-codes")}
                </Button>
                <Button enabled=is_ready on_press=move || is_scanning.update(|is_on| *is_on = !*is_on)>
                    {move || if is_scanning.get() { t!("stop-camera") } else { t!("start-camera") }}
                </Button>
                <FileButton label=t!("open-files") accept=input::ENDINGS multiple=true on_open=pick />
            </div>
            {move || is_scanning.get().then(|| view! {
                <Scanner on_read=Callback::new(move |text: String| take(ClassResults::find(&text))) />
            })}
            <p role="status">{report}</p>
            <Students state />
            <Rejects state />
        </section>
    }
}

#[component]
fn Students(state: ClassState) -> impl IntoView {
    let to_delete = RwSignal::new(None::<(ResultCode, String)>);
    let is_asking = RwSignal::new(false);
    let results = Memo::new(move |_| state.class.with(|class| class.results.slips.clone()));
    let student = move |(result, name): (ResultCode, String)| {
        let is_marked = result.is_simulated && !result.nickname.starts_with("simulated");
        let label = if is_marked { t!("simulated-student", name = &name) } else { name.clone() };
        let ask = move || {
            to_delete.set(Some((result.clone(), name.clone())));
            is_asking.set(true);
        };
        view! {
            <li><Button class="pill" name=t!("remove-student", name = &label) on_press=ask><bdi>{label}</bdi>" ×"</Button></li>
        }
    };
    let students = move || {
        let results = results.get();
        let names = distinct_names(&results);
        results.into_iter().zip(names).map(student).collect_view()
    };
    let remove = move || {
        if let Some((removed, _)) = to_delete.get_untracked() {
            state.change(|class| class.results.slips.retain(|result| *result != removed));
        }
        is_asking.set(false);
    };
    view! {
        <h3>{move || t!("results-count", count = results.with(Vec::len))}</h3>
        <ul class="roll">{students}</ul>
        <ConfirmDialog title=t!("remove-title") open=is_asking cancel=t!("keep") confirm=t!("remove") on_confirm=remove>
            <p>{move || to_delete.get().map(|(_, name)| t!("remove-words", name = name))}</p>
        </ConfirmDialog>
    }
}

#[component]
fn Rejects(state: ClassState) -> impl IntoView {
    let rejects = Memo::new(move |_| state.class.with(|class| class.results.rejects.clone()));
    let line = |RejectedCode { source, cause }| {
        let source = vec![("source", view! { <strong><bdi>{translated(&source)}</bdi></strong> }.into_any())];
        view! { <li class="cause">{illustrated_with("left-out-because", vec![("cause", translated(&cause).into())], source)}</li> }
    };
    move || {
        let rejects = Some(rejects.get()).filter(|rejects| !rejects.is_empty())?;
        Some(view! {
            <div class="card-head">
                <h3>{t!("left-out")}</h3>
                <Button class="quiet" on_press=move || { state.change(|class| class.results.rejects.clear()); }>
                    {t!("clear-list")}
                </Button>
            </div>
            <ul class="rejects" aria-label=t!("left-out") tabindex="0">{rejects.into_iter().map(line).collect_view()}</ul>
        })
    }
}
