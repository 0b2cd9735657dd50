//! Downloads the messages that the study uses as a table, and loads the table once it is corrected or translated.

use counteroffer_fieldwork::MessageTable;
use counteroffer_study::design::{Design, Study};
use leptos::prelude::*;
use web_sys::File;

use super::edit::Edit;
use super::editor::Editor;
use crate::platform::files;
use crate::widgets::{Button, FileButton};
use crate::wording::language::{self, Extent};

/// Fetches the catalogue that the study's table starts from.
async fn catalogue_of(design: &Design) -> Result<String, String> {
    let Some(start) = MessageTable::starts_from(design) else { return Ok(String::new()) };
    let fault = || format!("Our {} could not be fetched. Check your connection.", start.name_in_english);
    language::load(start.tag.into(), Extent::All).await.ok_or_else(fault)?;
    Ok(language::source(start.tag))
}

/// A mistake in the wording does not stop these, since the table is one way to mend it.
fn study_of(editor: Editor) -> Result<Study, String> {
    Study::from_source(editor.get("")).map_err(|_| "Mend the mistakes that the launch check lists first.".into())
}

async fn download(editor: Editor) -> Result<String, String> {
    let Study { design, .. } = study_of(editor)?;
    let table = MessageTable::new(&design, &catalogue_of(&design).await?).to_csv();
    let name = format!("{}-messages-{}.csv", design.name, design.language);
    files::download(&name, "text/csv", table.as_bytes());
    Ok(format!("Downloaded {name}. Write in its last column, and keep all that is in braces."))
}

async fn load(editor: Editor, file: File) -> Result<String, String> {
    let not_loaded = |cause: String| format!("Nothing was loaded from {}:\n{cause}", file.name());
    let bytes = files::read_bytes(&file).await.map_err(not_loaded)?;
    let catalogue = catalogue_of(&study_of(editor)?.design).await?;
    // The draft may have changed while the catalogue was on its way.
    let Study { design, source, .. } = study_of(editor)?;
    let loaded = MessageTable::new(&design, &catalogue).load(&bytes, source.clone()).map_err(not_loaded)?;
    for key in ["use_translation", "wording"].into_iter().filter(|&key| loaded.source[key] != source[key]) {
        editor.edit(Edit::SetField { record: String::new(), key: key.into(), value: Some(loaded.source[key].clone()) });
    }
    let notes = String::from_iter(loaded.notes.iter().map(|note| format!("\nIn it, {note}.")));
    Ok(format!("Loaded {}. It has words of its own for {} of the messages.{notes}", file.name(), loaded.count))
}

pub fn buttons(editor: Editor) -> AnyView {
    let outcome = editor.message_table_report;
    let on_download =
        move || leptos::task::spawn_local(async move { _ = outcome.try_set(Some(download(editor).await)) });
    let on_open = Callback::new(move |files: Vec<File>| {
        let Some(file) = files.into_iter().next() else { return };
        leptos::task::spawn_local(async move { _ = outcome.try_set(Some(load(editor, file).await)) });
    });
    let report = move || match outcome.get()? {
        Ok(words) => Some(view! { <p class="notice report" role="status">{words}</p> }),
        Err(words) => Some(view! { <p class="cause" role="alert">{words}</p> }),
    };
    view! {
        <div class="wide">
            <div class="buttons">
                <Button on_press=on_download>"Download the messages"</Button>
                <FileButton label="Load the messages".into() accept=".csv,.tsv,.txt,.xlsx" on_open />
            </div>
            {report}
        </div>
    }
    .into_any()
}
