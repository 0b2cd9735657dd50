//! Pastes a matrix's items from a spreadsheet, saves a matrix for other studies, and adds a saved one.

use counteroffer_fieldwork::QUESTIONNAIRES;
use counteroffer_study::design::shape::{Field, Shape};
use counteroffer_study::questionnaire;
use leptos::prelude::*;
use serde_json::Value;

use super::edit::Edit;
use super::editor::Editor;
use super::fields::shown;
use crate::platform::storage;
use crate::tools::scenario_file::Notes;
use crate::widgets::{Button, Dialog, Select};

const DEFAULT_ID: &str = "matrix";
const PREFIX: &str = "counteroffer:questionnaire:";
/// These belong to one study, and are not saved with a questionnaire.
const NOT_SAVED: [&str; 2] = ["show_if", "after_games"];
const EXAMPLE: &str = "text\treverse\nI could rely on my partner.\nMy partner tried to mislead me.\tyes";

/// Gives the tools that go under a list, if it is of items or of questions.
pub fn tools(editor: Editor, field: &'static Field, pointer: &str) -> Option<AnyView> {
    match (field.key, field.shape) {
        ("items", _) => Some(for_items(editor, pointer.strip_suffix("/items")?)),
        ("questions", Shape::List { item: Shape::Tagged { .. }, .. }) => Some(saved_ones(editor, pointer)),
        _ => None,
    }
}

fn for_items(editor: Editor, question: &str) -> AnyView {
    let question = StoredValue::new(question.to_owned());
    let typed_id = move || shown(&editor.get(&question.get_value())["id"]);
    let id = move || Some(typed_id()).filter(|id| !id.is_empty()).unwrap_or(DEFAULT_ID.into());
    let is_open = RwSignal::new(false);
    let text = RwSignal::new(String::new());
    let reading =
        Memo::new(move |_| text.with(|text| (!text.trim().is_empty()).then(|| questionnaire::read(text, &id()))));
    let use_them = move || {
        let Some(Ok(reading)) = reading.get_untracked() else { return };
        let record = question.get_value();
        if typed_id().is_empty() {
            editor.set(&format!("{record}/id"), id().into());
        }
        // A key needs a scale, so the matrix is given one if it has none.
        let lacks_a_scale = |item: &Value| item["reverse"] == true && item["scale"].is_null();
        if editor.get(&record)["scale"].is_null() && reading.items.iter().any(lacks_a_scale) {
            editor.set(&format!("{record}/scale"), id().into());
        }
        is_open.set(false);
        editor.edit(Edit::SetField { record, key: "items".into(), value: Some(reading.items.into()) });
    };
    let as_read = move || {
        Some(match reading.get()? {
            Ok(questionnaire::Reading { items, notes }) => {
                let reversed = items.iter().filter(|item| item["reverse"] == true).count();
                view! { <p>{format!("Items: {}. Reverse-keyed: {reversed}.", items.len())}</p><Notes notes /> }
                    .into_any()
            }
            Err(cause) => view! { <p class="cause" role="alert">{cause}</p> }.into_any(),
        })
    };
    let report = RwSignal::new(String::new());
    let save = move || {
        let mut matrix = editor.get(&question.get_value());
        NOT_SAVED.iter().for_each(|key| _ = matrix.as_object_mut().map(|fields| fields.shift_remove(*key)));
        storage::set(&format!("{PREFIX}{}", id()), &matrix.to_string());
        report.set(format!("It is saved in this browser as {}, in place of any earlier one of that id.", id()));
    };
    let is_read = Signal::derive(move || matches!(*reading.read(), Some(Ok(_))));
    view! {
        <div class="buttons list-tools">
            <Button class="pill" on_press=move || is_open.set(true)>"Paste the items"</Button>
            <Button class="pill" on_press=save>"Save for other studies"</Button>
        </div>
        <p class="soft" role="status">{report}</p>
        <Dialog title="Paste the items".into() open=is_open>
            <p class="soft">
                "Head the statements with “text”. You may add the columns “reverse”, “id” and “scale”, or end a \
                 reverse-keyed item with (R). These replace the items that the matrix has."
            </p>
            <textarea class="pasted-case" aria-label="Pasted items" rows="9" placeholder=EXAMPLE bind:value=text />
            <div aria-live="polite">{as_read}</div>
            <div class="buttons">
                <Button on_press=move || is_open.set(false)>"Cancel"</Button>
                <Button class="primary" enabled=is_read on_press=use_them>"Use these items"</Button>
            </div>
        </Dialog>
    }
    .into_any()
}

fn saved_ones(editor: Editor, list: &str) -> AnyView {
    let own = storage::keys_under(PREFIX)
        .into_iter()
        .map(|key| (key.clone(), format!("{}, which you saved", &key[PREFIX.len()..])));
    let ours = QUESTIONNAIRES.map(|(title, _)| (title.to_owned(), format!("{title} (ours, not validated)")));
    let options = Vec::from_iter(own.chain(ours));
    let list = list.to_owned();
    let add = move |key: String| {
        let shipped = QUESTIONNAIRES.into_iter().find(|(title, _)| *title == key).map(|(_, json)| json.to_owned());
        if let Some(item) = shipped.or_else(|| storage::get(&key)).and_then(|json| serde_json::from_str(&json).ok()) {
            editor.edit(Edit::Insert { list: list.clone(), place: usize::MAX, item });
        }
    };
    view! {
        <div class="list-tools">
            <Select name="Add a saved matrix".to_owned() options chosen=String::new() unlisted="Add a questionnaire…" on_choose=add />
        </div>
    }
    .into_any()
}
