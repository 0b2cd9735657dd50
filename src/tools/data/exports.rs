//! Tables and payments to take away.

use counteroffer_analysis::export::{self, Form};
use counteroffer_study::pack;
use leptos::prelude::*;

use super::choices::{AnalysisChoices, SharedDataset};
use super::widgets::checkbox;
use super::{OpenedFiles, comparing};
use crate::platform::files;
use crate::widgets::{Button, Choice};

pub fn card(set: SharedDataset, AnalysisChoices { options, measure, .. }: AnalysisChoices) -> AnyView {
    let opened: OpenedFiles = expect_context();
    let form = RwSignal::new(Form::Exact);
    let download = move || {
        let set = set.get_untracked();
        let form = form.get_untracked();
        let comparisons = Vec::from_iter(comparing::chosen(&set, &measure.get_untracked()));
        let archive = pack::archive(export::files(&set, &opened.rejects.get_untracked(), &comparisons, form));
        files::download(&format!("{}-{}.zip", set.name(), form.id()), "application/zip", &archive);
    };
    let bonuses = move || {
        let list = export::bonuses(&set.get())?;
        let label = format!("Download {} bonuses for Prolific", list.lines().count());
        Some(view! {
            <Button on_press=move || files::download("bonuses.csv", "text/csv", list.as_bytes())>{label}</Button>
        })
    };
    let forms = Form::ALL.into_iter().zip(["R or pandas", "Spreadsheet", "Psych-DS"].map(String::from)).collect();
    let set_pseudonyms = move |is_on| options.update(|options| options.pseudonyms = is_on);
    let has_pseudonyms = Signal::derive(move || options.with(|options| options.pseudonyms));
    view! {
        <section class="card wide" aria-label="Export">
            <h3>"Export"</h3>
            <p class="soft">"Tables of sessions, games, actions, answers and participants, with their codebook."</p>
            <div class="buttons">
                <Choice name="Form".to_owned() options=forms chosen=form />
                {checkbox("Replace ids with pseudonyms", has_pseudonyms, set_pseudonyms)}
                <Button class="primary" on_press=download>"Download the tables"</Button>
                {bonuses}
            </div>
            {move || export::bonus_warning(&set.get()).map(|warning| view! { <p class="cause">{warning}</p> })}
        </section>
    }
    .into_any()
}
