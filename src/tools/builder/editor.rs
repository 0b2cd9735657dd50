//! A draft that is being edited. Its fields are named by JSON pointers, as its mistakes are.

use std::collections::BTreeSet;

use counteroffer_study::design::{Problem, Study};
use leptos::prelude::*;
use serde_json::{Value, json};

use super::drafts;
use crate::platform::files;
use crate::widgets::focus_soon;

/// This many changes can be undone.
const HISTORY: usize = 50;

#[derive(Clone, Copy)]
pub struct Editor {
    id: StoredValue<String>,
    pub draft: RwSignal<Value>,
    pub checked: Memo<Result<Study, Vec<Problem>>>,
    /// The revision is raised when the whole form must be drawn again.
    pub revision: RwSignal<u32>,
    /// These are the pointers of the sections that are unfolded.
    pub unfolded: RwSignal<BTreeSet<String>>,
    /// This holds the draft as it was before each removal or change of type.
    past: RwSignal<Vec<Value>>,
}

impl Editor {
    pub fn new(id: String, draft: RwSignal<Value>) -> Self {
        Self {
            id: StoredValue::new(id),
            draft,
            checked: Memo::new(move |_| counteroffer_fieldwork::from_source(draft.get())),
            revision: RwSignal::new(0),
            unfolded: RwSignal::new(BTreeSet::new()),
            past: RwSignal::new(Vec::new()),
        }
    }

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

    pub fn can_undo(self) -> bool {
        self.past.with(|past| !past.is_empty())
    }

    pub fn undo(self) {
        let before = self.past.write().pop();
        if let Some(before) = before {
            self.set("", before);
        }
        self.redraw();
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
