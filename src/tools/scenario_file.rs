//! Opens a file of scenarios, and shows what was set aside in it.

use counteroffer_engine::GameKind;
pub use counteroffer_study::scenario_file::ScenarioFile;
use leptos::prelude::*;
use web_sys::File;

use crate::platform::files;

/// A file picker offers these.
pub const ENDINGS: &str = ".json,.jsonl,.csv,.tsv,.txt,.xlsx,.xlsm,.xlsb,.xls,.ods,.zip";
const NOTES_SHOWN: usize = 20;

/// The error completes a sentence that begins with the file's name.
pub async fn open(game: GameKind, file: &File) -> Result<ScenarioFile, String> {
    ScenarioFile::read(game, &files::read_bytes(file).await?).map_err(|fault| fault.to_string())
}

#[component]
pub fn Notes(#[prop(into)] notes: Signal<Vec<String>>) -> impl IntoView {
    move || {
        let notes = notes.get();
        let more = (notes.len() > NOTES_SHOWN).then(|| format!("and {} more", notes.len() - NOTES_SHOWN));
        let lines = Vec::from_iter(notes.into_iter().take(NOTES_SHOWN).chain(more));
        (!lines.is_empty()).then(|| {
            view! {
                <ul class="set-aside" aria-label="How it was read">
                    {lines.into_iter().map(|line| view! { <li>{line}</li> }).collect_view()}
                </ul>
            }
        })
    }
}
