//! Tables to take away.

use counteroffer_analysis::export::{self, Form};
use counteroffer_analysis::workbook;
use leptos::prelude::*;

use super::choices::{AnalysisChoices, SharedDataset};
use super::widgets::checkbox;
use super::{OpenedFiles, comparing};
use crate::platform::files;
use crate::widgets::{Button, Choice};

pub fn card(set: SharedDataset, choices: AnalysisChoices) -> AnyView {
    let options = choices.options;
    let opened: OpenedFiles = expect_context();
    let form = RwSignal::new(Form::Exact);
    let fault = RwSignal::new(None);
    let hand_over = move |name: String, media_type: &str, written: Result<Vec<u8>, String>| {
        let downloaded = written.map(|bytes| files::download(&name, media_type, &bytes));
        fault.set(downloaded.err().map(|cause| format!("Nothing was downloaded: {cause}.")));
    };
    let download_tables = move || {
        let set = set.get_untracked();
        let form = form.get_untracked();
        let comparisons = untrack(|| comparing::chosen(&set, choices));
        let archive = export::zip(&export::contents(&set, &opened.rejects.get_untracked(), &comparisons, form));
        let name = format!("{}-{}.zip", set.name(), form.id());
        hand_over(name, "application/zip", archive.map_err(|fault| fault.to_string()));
    };
    let download_workbook = move || {
        let set = set.get_untracked();
        let written = workbook::of(&set).map_err(|fault| fault.to_string());
        hand_over(format!("{}.xlsx", set.name()), workbook::MEDIA_TYPE, written);
    };
    let forms = Form::ALL.into_iter().zip(["R or pandas", "Spreadsheet", "Psych-DS"].map(String::from)).collect();
    let set_pseudonyms = move |is_on| options.update(|options| options.pseudonyms = is_on);
    let has_pseudonyms = Signal::derive(move || options.with(|options| options.pseudonyms));
    view! {
        <section class="card wide" aria-label="Export">
            <h3>"Export"</h3>
            <p class="soft">
                "Tables of sessions, games, actions, answers and participants, with their codebook. For Excel, take \
                 the workbook: it keeps an id such as 00123 as it is."
            </p>
            <div class="buttons">
                <Choice name="Form".to_owned() options=forms chosen=form />
                {checkbox("Replace ids with pseudonyms", has_pseudonyms, set_pseudonyms)}
                <Button class="primary" on_press=download_tables>"Download the tables"</Button>
                <Button on_press=download_workbook>"Download an Excel workbook"</Button>
            </div>
            {move || fault.get().map(|fault| view! { <p class="cause" role="alert">{fault}</p> })}
        </section>
    }
    .into_any()
}
