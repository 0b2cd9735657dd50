//! The sections of the form that hold other fields: records, lists and what folds.

use counteroffer_study::design::shape::{Field, Shape, Text, Variant};
use leptos::prelude::*;
use serde_json::Value;

use super::edit::Edit;
use super::editor::{Editor, element_id};
use super::fields::{self, mistakes};
use super::list_items::{caption, named};
use super::{key_values, picture, questionnaires, script_table};
use crate::widgets::{Button, Select};

/// The builder writes these itself.
const FIXED: [&str; 2] = ["format", "version"];

pub fn record(editor: Editor, shape: &'static Shape, pointer: &str) -> AnyView {
    let value = editor.get(pointer);
    let known = shape.fields(&value);
    let kind = if let Shape::Tagged { variants, .. } = shape {
        Some(type_picker(editor, shape, variants, pointer))
    } else {
        None
    };
    let is_known = move |key: &str| {
        (key == "type" && matches!(shape, Shape::Tagged { .. }))
            || shape.fields(&value).iter().any(|field| field.key == key)
    };
    let unknown = Vec::from_iter(
        editor
            .get(pointer)
            .as_object()
            .into_iter()
            .flat_map(|fields| fields.keys())
            .filter(|key| !is_known(key))
            .cloned(),
    );
    let remove = |key: String| {
        let pointer = pointer.to_owned();
        let label = format!("Remove “{key}”");
        let remove = move || editor.edit(Edit::SetField { record: pointer.clone(), key: key.clone(), value: None });
        view! { <Button class="pill" on_press=remove>{label}</Button> }
    };
    // A step's own fields matter most, so those that every step has go last, but for its id.
    let is_late = |field: &&Field| ["only", "repeat", "optional", "show_if", "after_games"].contains(&field.key);
    let (late, early): (Vec<&Field>, Vec<&Field>) =
        known.into_iter().filter(|field| is_offered(editor, field.key, pointer)).partition(is_late);
    view! {
        {mistakes(editor, pointer)}
        {unknown.into_iter().map(remove).collect_view()}
        {kind}
        {early.into_iter().chain(late).map(|one| field(editor, one, &format!("{pointer}/{}", one.key))).collect_view()}
    }
    .into_any()
}

/// Leaves out the fields that cannot apply to a record, unless the draft has them and they must be removed.
fn is_offered(editor: Editor, key: &str, record: &str) -> bool {
    let has = |pointer: &str| !editor.get(pointer).is_null();
    let applies = match (record, key) {
        ("", "conditions" | "design") => !has("/factors"),
        (_, "after_games") => has(&format!("{}/game", record.split("/questions").next().unwrap_or_default())),
        _ => true,
    };
    !FIXED.contains(&key) && (applies || has(&format!("{record}/{key}")))
}

fn field(editor: Editor, field: &'static Field, pointer: &str) -> AnyView {
    let help = (!field.help.is_empty()).then(|| view! { <p class="soft">{field.help}</p> });
    let owned = pointer.to_owned();
    let folded = |content: fn(Editor, &'static Field, &str) -> AnyView| {
        let content =
            move || view! { <p class="soft wide">{field.help}</p>{content(editor, field, &owned)} }.into_any();
        fold(editor, pointer, field.label.into_any(), ().into_any(), content)
    };
    match field.shape {
        Shape::Record(_) if field.key == "script" => {
            let owned = pointer.to_owned();
            let is_wanted = move || editor.draft.with(|draft| script_table::is_wanted(draft, &owned));
            let section = folded(|editor, _, pointer| script_table::fields(editor, pointer));
            view! { <div class="wide" hidden=move || !is_wanted()>{section}</div> }.into_any()
        }
        Shape::Record(_) => folded(|editor, field, pointer| record(editor, field.shape, pointer)),
        Shape::Settings => folded(|editor, _, pointer| key_values::settings(editor, pointer)),
        Shape::Wording => folded(|editor, _, pointer| key_values::wording(editor, pointer)),
        Shape::Text(Text::Picture) => picture::field(editor, field, pointer),
        Shape::List { .. } => view! {
            <fieldset class="wide list">
                <legend>{field.label}</legend>
                {help}
                {list(editor, field, pointer)}
                {questionnaires::tools(editor, field, pointer)}
            </fieldset>
        }
        .into_any(),
        shape => {
            fields::labelled(editor, shape, pointer, field.label, field.help, field.default.map(|default| default()))
        }
    }
}

/// A section's content is drawn only while it is unfolded.
fn fold(
    editor: Editor,
    pointer: &str,
    summary: AnyView,
    tools: AnyView,
    content: impl Fn() -> AnyView + Send + Sync + 'static,
) -> AnyView {
    let pointer = StoredValue::new(pointer.to_owned());
    let is_open =
        Memo::new(move |_| pointer.with_value(|pointer| editor.unfolded.with(|unfolded| unfolded.contains(pointer))));
    let count = Memo::new(move |_| pointer.with_value(|pointer| editor.mistakes(pointer, true).len()));
    let toggle = move |_| {
        if !editor.unfolded.write().remove(&pointer.get_value()) {
            editor.unfold(&pointer.get_value());
        }
    };
    view! {
        <div class="fold wide">
            <div class="fold-head">
                <button
                    type="button"
                    id=element_id(&pointer.get_value())
                    aria-expanded=move || is_open.get().to_string()
                    on:click=toggle
                >
                    <span>{summary}</span>
                    {move || (count.get() > 0).then(|| view! {
                        <span class="badge false-claim">{count.get()}" to mend"</span>
                    })}
                </button>
                {tools}
            </div>
            {move || is_open.get().then(|| view! { <div class="form">{untrack(&content)}</div> })}
        </div>
    }
    .into_any()
}

fn type_picker(editor: Editor, shape: &'static Shape, variants: &'static [Variant], pointer: &str) -> AnyView {
    let id = element_id(&format!("{pointer}/type"));
    let pointer = pointer.to_owned();
    let chosen = fields::shown(&editor.get(&pointer)["type"]);
    let choose = move |tag: String| editor.edit(Edit::retype(shape, &pointer, &editor.get(&pointer), &tag));
    let options = Vec::from_iter(variants.iter().map(|variant| (variant.tag.to_owned(), variant.label.to_owned())));
    view! {
        <div class="field">
            <label for=id.clone()>"Type"</label>
            <Select options chosen on_choose=choose unlisted="Choose…" attr:id=id />
        </div>
    }
    .into_any()
}

fn list(editor: Editor, field: &'static Field, pointer: &str) -> AnyView {
    let Shape::List { noun, item, count } = field.shape else { return ().into_any() };
    let list = StoredValue::new(pointer.to_owned());
    let length = editor.get(pointer).as_array().map_or(0, Vec::len);
    let add = move || {
        let items = editor.get(&list.get_value()).as_array().cloned().unwrap_or_default();
        // New steps go before the finish.
        let place = items.len() - usize::from(items.last().is_some_and(|last| last["type"] == "finish"));
        editor.edit(Edit::Insert { list: list.get_value(), place, item: named(item.blank(), noun, &items) });
    };
    let row = |place: usize| {
        let pointer = format!("{pointer}/{place}");
        let name = format!("{noun} {}", place + 1);
        let remove = view! {
            <Button
                class="quiet danger"
                name=format!("Remove {name}")
                on_press=move || editor.edit(Edit::Remove { list: list.get_value(), place })
            >
                "✕"
            </Button>
        };
        if !matches!(item, Shape::Record(_) | Shape::Tagged { .. }) {
            return view! {
                <div class="row">{fields::control(editor, item, &pointer, Some(name), None)}{remove}</div>
                {mistakes(editor, &pointer)}
            }
            .into_any();
        }
        let shift = |label: &'static str, words: &str, to: Option<usize>| {
            let shift =
                move || editor.edit(Edit::Move { list: list.get_value(), from: place, to: to.unwrap_or(place) });
            view! {
                <Button class="quiet" name=format!("Move {name} {words}") enabled=to.is_some() on_press=shift>
                    {label}
                </Button>
            }
        };
        let tools = view! {
            {shift("↑", "up", place.checked_sub(1))}
            {shift("↓", "down", Some(place + 1).filter(|&to| to < length))}
            {remove}
        };
        let summary = {
            let pointer = pointer.clone();
            move || {
                editor.draft.with(|draft| {
                    format!("{}. {}", place + 1, caption(item, noun, draft.pointer(&pointer).unwrap_or(&Value::Null)))
                })
            }
        };
        fold(editor, &pointer.clone(), summary.into_any(), tools.into_any(), move || record(editor, item, &pointer))
    };
    view! {
        {(0..length.min(*count.end() + 1)).map(row).collect_view()}
        {mistakes(editor, pointer)}
        <button
            type="button"
            id=element_id(pointer)
            class="button pill"
            disabled={length >= *count.end()}
            on:click=move |_| add()
        >
            "Add "
            {*noun}
        </button>
    }
    .into_any()
}
