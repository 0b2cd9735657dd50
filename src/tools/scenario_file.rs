//! Opens a file of scenarios, and shows what was set aside in it.

use counteroffer_engine::GameKind;
use counteroffer_study::domains::{self, BadDomain, NamedFile, Reading};
pub use counteroffer_study::scenario_file::ScenarioFile;
use counteroffer_study::scenario_file::read_cases;
use leptos::prelude::*;
use web_sys::File;

use crate::platform::{dropped, files};

/// A file picker offers these.
pub const ENDINGS: &str = ".json,.jsonl,.csv,.tsv,.txt,.xlsx,.xlsm,.xlsb,.xls,.ods,.zip";
/// A case of Contract may also be the files of a GENIUS domain.
pub const CASE_ENDINGS: &str = ".json,.jsonl,.csv,.tsv,.txt,.xlsx,.xlsm,.xlsb,.xls,.ods,.zip,.xml";
pub const EXAMPLE_CASE: &str = "issue,option,step,Buyer,Seller\nPrice,$6000,50,3800,-2200\n,$12000,,-2200,3800\n\
                                Winter tyres,Included,,400,-150\n,Not included,,0,0\nNo deal,,,0,0\n";
const NOTES_SHOWN: usize = 20;

/// The error completes a sentence that begins with the file's name.
pub async fn open(game: GameKind, file: &File) -> Result<ScenarioFile, String> {
    ScenarioFile::read(game, &files::read_bytes(file).await?).map_err(|fault| fault.to_string())
}

/// Opens one file of cases, or the files or the folder of some domains. The error names its file.
pub async fn open_cases(chosen: Vec<File>) -> Result<Reading, String> {
    let found = chosen.into_iter().map(dropped::picked);
    let wanted = found.filter(|found| found.is_named || domains::is_candidate(&found.path));
    let wanted = Vec::from_iter(wanted.filter_map(|found| Some((found.path, found.file?))));
    let bytes: f64 = wanted.iter().map(|(_, file)| file.size()).sum();
    if wanted.len() > domains::MOST_FILES || bytes as u64 > domains::MOST_BYTES {
        return Err(BadDomain::too_much().to_string());
    }
    let mut named = Vec::new();
    for (name, file) in wanted {
        let bytes = files::read_bytes(&file).await.map_err(|cause| t!("file-fault", file = &name, cause = cause))?;
        named.push(NamedFile { name, bytes });
    }
    read_cases(named)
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
