//! The text of a table, with a button that opens a file into it, beside how it was read.

use leptos::prelude::*;
use web_sys::File;

use super::scenario_file::Notes;
use crate::widgets::FileButton;

/// `id` is that of the text area, for its label. The children show the reading.
#[component]
pub fn TableFrame(
    id: String,
    text: RwSignal<String>,
    example: &'static str,
    on_type: Callback<String>,
    endings: &'static str,
    #[prop(optional)] several_files: bool,
    on_open: Callback<Vec<File>>,
    file_fault: RwSignal<Option<String>>,
    #[prop(optional)] file_notes: Option<RwSignal<Vec<String>>>,
    children: Children,
) -> impl IntoView {
    view! {
        <div class="table-editor">
            <div>
                <textarea
                    id=id
                    rows="9"
                    spellcheck="false"
                    placeholder=example
                    prop:value=text
                    on:input=move |event| on_type.run(event_target_value(&event))
                />
                <FileButton label=t!("open-file") accept=endings multiple=several_files on_open />
                {move || file_fault.get().map(alert)}
                {file_notes.map(|notes| view! { <Notes notes /> })}
            </div>
            <div aria-live="polite">{children()}</div>
        </div>
    }
}

pub fn alert(fault: String) -> AnyView {
    view! { <p class="cause" role="alert">{fault}</p> }.into_any()
}
