//! The outline of a draft, which leads to each step and each section of the form.

use counteroffer_study::design::STUDY;
use counteroffer_study::design::shape::Shape;
use leptos::prelude::*;
use serde_json::Value;

use super::editor::{Editor, element_id};
use super::list_items::caption;

#[component]
pub fn Outline(editor: Editor) -> impl IntoView {
    let entries = Memo::new(move |_| editor.draft.with(entries));
    let entry = move |(pointer, words): (String, String)| {
        let is_step = pointer.starts_with("/steps/");
        let pointer = StoredValue::new(pointer);
        let is_open =
            move || editor.open_step().is_some_and(|place| *pointer.read_value() == format!("/steps/{place}"));
        let count = move || Some(editor.mistakes(&pointer.read_value(), true).len()).filter(|&count| count > 0);
        let open = move |_| {
            editor.go_to(&pointer.get_value());
            request_animation_frame(move || {
                let control =
                    pointer.try_get_value().and_then(|pointer| document().get_element_by_id(&element_id(&pointer)));
                let section = control.and_then(|control| control.closest(".fold, .list, .field").ok()?);
                section.inspect(|section| section.scroll_into_view());
            });
        };
        view! {
            <li class:step=is_step>
                <button type="button" aria-current=move || is_open().then_some("step") on:click=open>
                    {words}
                    {move || count().map(|count| view! { <span class="badge false-claim">{count}" to mend"</span> })}
                </button>
            </li>
        }
    };
    view! { <nav class="card outline" aria-label="Outline"><ul>{move || entries.get().into_iter().map(entry).collect_view()}</ul></nav> }
}

/// Each entry is a pointer with its words.
fn entries(draft: &Value) -> Vec<(String, String)> {
    let mut entries = vec![("/name".into(), "Name and title".into())];
    for field in STUDY.fields(draft) {
        match field.shape {
            Shape::List { noun, item, .. } if field.key == "steps" => {
                entries.push(("/steps".into(), field.label.into()));
                let steps = draft["steps"].as_array().into_iter().flatten().enumerate();
                entries.extend(steps.map(|(place, step)| (format!("/steps/{place}"), caption(item, noun, step))));
            }
            _ if field.key == "conditions" && draft["conditions"].is_null() && !draft["factors"].is_null() => {}
            Shape::List { .. } | Shape::Record(_) | Shape::Wording => {
                entries.push((format!("/{}", field.key), field.label.into()));
            }
            _ => {}
        }
    }
    entries
}
