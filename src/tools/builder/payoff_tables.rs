//! The setting that holds a payoff table.

use counteroffer_engine::GameKind;
use counteroffer_engine::multi_issue::payoff_table;
use counteroffer_study::design::Problem;
use leptos::prelude::*;
use serde_json::Value;

use super::editor::{Editor, element_id};
use super::fields::{game_at, mistakes, shown};
use super::pointers;
use crate::tools::table_editor::{TableEditor, TableText};
use crate::widgets::Button;

pub const KEY: &str = "table";
const SETUPS: [&str; 3] = ["/steps/*/setup", "/conditions/*/changes/*/setup", "/factors/*/levels/*/changes/*/setup"];

/// Finds the tables that would be dealt otherwise than the editor shows them.
pub fn doubts(draft: &Value) -> Vec<Problem> {
    let tables = SETUPS.iter().flat_map(|setups| pointers::find(draft, &format!("{setups}/settings/{KEY}")));
    let doubt = |pointer: String| {
        let cause = payoff_table::doubt_about_setting(draft.pointer(&pointer)?.as_str()?)?;
        Some(Problem::at(pointer, cause))
    };
    tables.filter(|pointer| game_at(draft, pointer) == Some(GameKind::MultiIssue)).filter_map(doubt).collect()
}

/// The draft gets the table as it was read, or else the text as it stands, so that nothing typed is lost.
pub fn field(editor: Editor, pointer: &str) -> AnyView {
    let id = element_id(pointer);
    let table = TableText::new(shown(&editor.get(pointer)));
    let pointer = StoredValue::new(pointer.to_owned());
    let store = move || {
        let text = table.scenarios().map_or_else(|| table.text(), |scenarios| payoff_table::write(&scenarios));
        editor.set(&pointer.get_value(), if text.trim().is_empty() { Value::Null } else { text.into() });
    };
    // The editor names the faults of a table that it cannot read. Any other mistake is in a table from a study file.
    let mending = move || {
        let is_misread = table.scenarios().is_some() && !editor.mistakes(&pointer.get_value(), false).is_empty();
        is_misread.then(|| {
            view! {
                {mistakes(editor, &pointer.get_value())}
                <Button class="pill" on_press=store>"Use the table as it is shown"</Button>
            }
        })
    };
    view! {
        <div class="field wide">
            <label for=id.clone()>{KEY}</label>
            <p class="soft">"Your own payoff table, in place of a series. Paste it from a spreadsheet, or open a file."</p>
            <TableEditor table id on_change=move || untrack(store) />
            {mending}
        </div>
    }
    .into_any()
}
