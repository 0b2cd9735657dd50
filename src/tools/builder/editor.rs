//! A draft that is being edited. Its fields are named by JSON pointers, as its mistakes are.

use std::collections::BTreeSet;

use counteroffer_study::design::{self, Problem, Study};
use leptos::prelude::*;
use serde_json::{Value, json};

use super::launch::Launch;
use super::{drafts, form};
use crate::links::Route;
use crate::platform::{files, listen};
use crate::saving::StorageWarning;
use crate::widgets::{self, Button, Frame, focus_soon};

/// This many changes can be undone.
const HISTORY: usize = 50;

#[derive(Clone, Copy)]
pub struct Editor {
    id: StoredValue<String>,
    pub draft: RwSignal<Value>,
    pub checked: Memo<Result<Study, Vec<Problem>>>,
    /// The revision is raised when the whole form must be drawn again.
    revision: RwSignal<u32>,
    /// These are the pointers of the sections that are unfolded.
    pub unfolded: RwSignal<BTreeSet<String>>,
    /// This holds the draft as it was before each removal or change of type.
    past: RwSignal<Vec<Value>>,
}

impl Editor {
    /// Gives null if there is nothing at the pointer. It is not reactive.
    pub fn get(self, pointer: &str) -> Value {
        self.draft.with_untracked(|draft| draft.pointer(pointer).cloned().unwrap_or_default())
    }

    /// Null removes the field. Whatever lies on the way and is no container is replaced by one.
    pub fn set(self, pointer: &str, value: Value) {
        self.draft.update(|draft| {
            let keys = Vec::from_iter(pointer.split('/').skip(1));
            let Some((last, way)) = keys.split_last() else { return *draft = value };
            let parent = way.iter().fold(draft, |parent, key| slot(parent, key));
            match parent.as_object_mut() {
                Some(fields) if value.is_null() => drop(fields.shift_remove(*last)),
                _ => *slot(parent, last) = value,
            }
        });
        self.draft.with_untracked(|draft| drafts::save(&self.id.get_value(), draft));
    }

    /// Sets a value so that it can be undone, for a change that loses something.
    pub fn replace(self, pointer: &str, value: Value) {
        self.past.update(|past| {
            past.push(self.get(""));
            past.drain(..past.len().saturating_sub(HISTORY));
        });
        self.set(pointer, value);
    }

    pub fn redraw(self) {
        self.revision.update(|revision| *revision += 1);
    }

    /// Lists the mistakes at the pointer, and with `within` also those below it. It is reactive.
    pub fn mistakes(self, pointer: &str, within: bool) -> Vec<String> {
        let is_here = |problem: &&Problem| {
            problem
                .pointer
                .strip_prefix(pointer)
                .is_some_and(|rest| rest.is_empty() || (within && rest.starts_with('/')))
        };
        self.checked.with(|checked| {
            checked.as_ref().err().into_iter().flatten().filter(is_here).map(|problem| problem.cause.clone()).collect()
        })
    }

    /// Unfolds the way to a field, and gives it the focus.
    pub fn go_to(self, pointer: &str) {
        let way = pointer.match_indices('/').map(|(end, _)| &pointer[..end]).chain([pointer]);
        self.unfolded.update(|unfolded| unfolded.extend(way.map(String::from)));
        focus_soon(format!("[id=\"{}\"]", element_id(pointer)));
    }
}

fn slot<'a>(parent: &'a mut Value, key: &str) -> &'a mut Value {
    match key.parse::<usize>() {
        Ok(index) if parent.get(index).is_some() => &mut parent[index],
        _ => {
            if !parent.is_object() {
                *parent = json!({});
            }
            &mut parent[key]
        }
    }
}

pub fn element_id(pointer: &str) -> String {
    format!("field{}", pointer.replace(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_', "-"))
}

pub fn download(study: &Value) {
    files::download_json(
        study["name"].as_str().filter(|name| !name.is_empty()).unwrap_or("study"),
        &format!("{study:#}\n"),
    );
}

#[component]
pub fn EditorPage(id: String) -> impl IntoView {
    let Some(draft) = drafts::load(&id).map(RwSignal::new) else {
        return view! {
            <widgets::Problem
                title="That draft is not here".to_owned()
                explanation="Drafts stay in the browser in which they were made. It may have been deleted.".to_owned()
            >
                <a class="button primary" href=Route::Drafts.href()>"Go to the drafts"</a>
            </widgets::Problem>
        }
        .into_any();
    };
    let editor = Editor {
        id: StoredValue::new(id.clone()),
        draft,
        checked: Memo::new(move |_| counteroffer_fieldwork::from_source(draft.get())),
        revision: RwSignal::new(0),
        unfolded: RwSignal::new(BTreeSet::new()),
        past: RwSignal::new(Vec::new()),
    };
    // Another tab has edited this draft.
    listen(leptos::ev::storage, move |change| {
        if change.key().is_some_and(|key| key.ends_with(&id))
            && let Some(theirs) = drafts::load(&id)
        {
            draft.set(theirs);
            editor.redraw();
        }
    });
    let undo = move || {
        let before = editor.past.write().pop();
        if let Some(before) = before {
            editor.set("", before);
        }
        editor.redraw();
    };
    let form = move || {
        editor.revision.track();
        untrack(|| form::record(editor, &design::STUDY, ""))
    };
    let tools = view! {
        <Button
            class="quiet"
            name="Undo the last removal, and what came after it".to_owned()
            enabled=Signal::derive(move || editor.past.with(|past| !past.is_empty()))
            on_press=undo
        >
            "Undo"
        </Button>
        <a href=Route::Drafts.href()>"Drafts"</a>
    };
    view! {
        <Frame
            class="page editing"
            title="Build a study".to_owned()
            tools=tools.into_any()
            banner=view! { <StorageWarning download=move || download(&editor.get("")) /> }.into_any()
        >
            <div class="workbench">
                <section class="card form" aria-label="The study">{form}</section>
                <Launch editor />
            </div>
        </Frame>
    }
    .into_any()
}
