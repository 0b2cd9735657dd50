//! The controls that hold one value. Whatever is typed is kept, right or wrong, and the check says which.

use counteroffer_agents::Playable;
use counteroffer_engine::{GameKind, with_game};
use counteroffer_study::design::shape::{Shape, Text};
use counteroffer_study::typed_number;
use counteroffer_wording::LANGUAGES;
use leptos::prelude::*;
use serde_json::Value;

use super::editor::{Editor, element_id};
use super::{pointers, rename};
use crate::persona::Persona;
use crate::widgets::Select;

/// The builder's own language settles a number such as 1,250.
pub const LANGUAGE: &str = "en";

/// `default` is `None` if the value is required, and null if leaving it out means something of its own.
pub fn labelled(
    editor: Editor,
    shape: &'static Shape,
    pointer: &str,
    label: &str,
    help: &str,
    default: Option<Value>,
) -> AnyView {
    let is_checkbox = matches!((shape, &default), (Shape::Switch, Some(Value::Bool(_))));
    view! {
        <div
            class="field"
            class:tick=is_checkbox
            class:wide={is_checkbox || pointer.ends_with("/text") || matches!(shape, Shape::Text(Text::Markdown | Text::Address))}
        >
            <label for=element_id(pointer)>{label.to_owned()}</label>
            {control(editor, shape, pointer, None, default)}
            {(!help.is_empty()).then(|| view! { <p class="soft">{help.to_owned()}</p> })}
            {matches!(shape, Shape::Whole(_) | Shape::Number(_)).then(|| ambiguity(editor, pointer))}
            {mistakes(editor, pointer)}
        </div>
    }
    .into_any()
}

fn ambiguity(editor: Editor, pointer: &str) -> AnyView {
    let pointer = pointer.to_owned();
    let words = move || {
        let value = editor.draft.with(|draft| pointers::get(draft, &pointer));
        let [whole, fraction] = typed_number::both_readings(&value, LANGUAGE)?;
        Some(view! { <p class="cause">{format!("This can be read in two ways. Write {whole} or {fraction}.")}</p> })
    };
    words.into_any()
}

pub fn mistakes(editor: Editor, pointer: &str) -> AnyView {
    let id = format!("{}-mistakes", element_id(pointer));
    let pointer = pointer.to_owned();
    let mistakes = Memo::new(move |_| editor.mistakes(&pointer, false));
    view! {
        <div id=id aria-live="polite">
            {move || mistakes.get().into_iter().map(|cause| view! { <p class="cause">{cause}</p> }).collect_view()}
        </div>
    }
    .into_any()
}

pub fn shown(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        other => other.to_string(),
    }
}

pub fn game_at(draft: &Value, pointer: &str) -> Option<GameKind> {
    step_at(draft, pointer)?["game"].as_str()?.parse().ok()
}

/// Finds the step that a field of a step, or of a condition's change, is about.
pub fn step_at<'a>(draft: &'a Value, pointer: &str) -> Option<&'a Value> {
    let owner = draft.pointer(pointer.split("/setup").next()?)?;
    let steps = || draft["steps"].as_array().into_iter().flatten();
    let step =
        if pointer.starts_with("/steps") { Some(owner) } else { steps().find(|step| step["id"] == owner["step"]) };
    step.or_else(|| steps().find(|step| step["type"] == "games"))
}

/// `name` is for a control that has no label.
pub fn control(
    editor: Editor,
    shape: &'static Shape,
    pointer: &str,
    name: Option<String>,
    default: Option<Value>,
) -> AnyView {
    let id = element_id(pointer);
    let value = editor.get(pointer);
    let is_in_list = name.is_some();
    let described_by = format!("{id}-mistakes");
    let pointer = StoredValue::new(pointer.to_owned());
    let is_wrong = move || pointer.with_value(|pointer| !editor.mistakes(pointer, false).is_empty());
    let invalid = move || is_wrong().then_some("true");
    let set = move |value: Value| editor.set(&pointer.get_value(), value);
    let set_text = move |text: String| {
        set(match shape {
            _ if text.is_empty() && !is_in_list => Value::Null,
            Shape::Text(Text::Address | Text::Agent | Text::Name | Text::Seed | Text::Face | Text::Picture) => {
                text.trim().into()
            }
            Shape::Text(_) | Shape::Word(_) => text.into(),
            Shape::Whole(_) | Shape::Number(_) => typed_number::value(&text, LANGUAGE),
            _ => serde_json::from_str(&text).unwrap_or(text.into()),
        });
    };
    let select = |words: &'static [(&'static str, &'static str)]| {
        let usual = default.clone().unwrap_or_default();
        let chosen = Memo::new(move |_| {
            let value = editor.draft.with(|draft| pointers::get(draft, &pointer.get_value()));
            shown(if value.is_null() { &usual } else { &value })
        });
        let blank = (default == Some(Value::Null)).then_some(("", "Not set"));
        let options =
            Vec::from_iter(blank.iter().chain(words).map(|&(word, label)| (word.to_owned(), label.to_owned())));
        view! {
            <Select
                options
                chosen
                on_choose=set_text
                unlisted="Choose…"
                is_invalid=Signal::derive(is_wrong)
                attr:id=id.clone()
                attr:aria-describedby=described_by.clone()
            />
        }
        .into_any()
    };
    match (shape, &default) {
        (Shape::Switch, Some(Value::Bool(usual))) => view! {
            <input
                type="checkbox"
                id=id
                prop:checked=value.as_bool().unwrap_or(*usual)
                on:change=move |event| set(event_target_checked(&event).into())
            />
        }
        .into_any(),
        (Shape::Switch, _) => select(&[("true", "Yes"), ("false", "No")]),
        (Shape::Word(words), _) => select(words),
        (Shape::Text(Text::Markdown) | Shape::Object, _) => view! {
            <textarea
                id=id
                rows="8"
                dir="auto"
                aria-label=name
                aria-describedby=described_by
                aria-invalid=invalid
                prop:value=shown(&value)
                on:input=move |event| set_text(event_target_value(&event))
            />
        }
        .into_any(),
        _ => {
            let list = format!("{id}-choices");
            let choices = move || editor.draft.with(|draft| choices(shape, draft, &pointer.get_value()));
            let choices = Memo::new(move |_| choices());
            // Writing back to any other field would move the cursor of whoever types in it.
            let text = move || {
                if rename::is_reference(&pointer.get_value()) {
                    editor.renamed.track();
                }
                shown(&editor.get(&pointer.get_value()))
            };
            view! {
                <input
                    type="text"
                    id=id
                    list=list.clone()
                    dir="auto"
                    autocomplete="off"
                    aria-label=name
                    aria-describedby=described_by
                    aria-invalid=invalid
                    placeholder=default.as_ref().map(shown)
                    prop:value=text
                    on:input=move |event| set_text(event_target_value(&event))
                />
                <datalist id=list>
                    {move || choices.get().into_iter().map(|(word, label)| view! {
                        <option value=word>{label}</option>
                    }).collect_view()}
                </datalist>
            }
            .into_any()
        }
    }
}

/// Lists suggestions, each with what it means.
fn choices(shape: &Shape, draft: &Value, pointer: &str) -> Vec<(String, String)> {
    let found = |pattern: &str| {
        let words = pointers::find(draft, pattern).into_iter().map(|pointer| shown(&pointers::get(draft, &pointer)));
        Vec::from_iter(words.map(|word| (word, String::new())))
    };
    match shape {
        Shape::Text(Text::Agent) => {
            let profiles = game_at(draft, pointer).map(|game| with_game!(game, G => G::AGENTS)).unwrap_or_default();
            profiles.iter().map(|profile| (profile.id.into(), profile.description.into())).collect()
        }
        Shape::Text(Text::Face) => {
            let faces = Persona::all().into_iter().map(|persona| (persona.id.into(), persona.name()));
            found("/pictures/*/name").into_iter().chain(faces).collect()
        }
        _ if pointer == "/language" => {
            LANGUAGES.iter().map(|it| (it.tag.into(), format!("{}: {}", it.name_in_english, it.origin))).collect()
        }
        _ if pointer.contains("/only/") => [found("/conditions/*/name"), found("/factors/*/levels/*/name")].concat(),
        _ if pointer.ends_with("/show_if/question") => found("/steps/*/questions/*/id"),
        _ if pointer.contains("/qualifying/") => {
            found(&format!("{}/options/*", pointer.split("/qualifying").next().unwrap_or_default()))
        }
        _ if pointer.ends_with("/step") => {
            let steps = draft["steps"].as_array().into_iter().flatten();
            let with_games = steps.filter(|step| step["type"] == "games" || step["type"] == "practice");
            with_games.map(|step| (shown(&step["id"]), String::new())).collect()
        }
        _ => Vec::new(),
    }
}
