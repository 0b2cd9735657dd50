//! A draft that is being edited. Its fields are named by JSON pointers, as its mistakes are.

use std::collections::BTreeSet;

use counteroffer_study::design::{Problem, Study};
use counteroffer_wording::{ENGLISH, Language};
use leptos::prelude::*;
use serde_json::Value;

use super::edit::{Edit, Edited, History};
use super::rename::Renamer;
use super::{drafts, payoff_tables, pointers};
use crate::platform::files;
use crate::widgets::focus_soon;

const STEPS: &str = "/steps/*";

#[derive(Clone, Copy)]
pub struct Editor {
    id: StoredValue<String>,
    pub draft: RwSignal<Value>,
    pub checked: Memo<Result<Study, Vec<Problem>>>,
    /// The revision is raised when the whole form must be drawn again.
    pub revision: RwSignal<u32>,
    /// These are the pointers of the sections that are unfolded.
    pub unfolded: RwSignal<BTreeSet<String>>,
    history: RwSignal<History>,
    renamer: StoredValue<Renamer>,
    /// This is told when fields have followed a name that was changed elsewhere.
    pub renamed: Trigger,
    /// This says how the last download or load of the messages went. It outlasts the form, which a load draws again.
    pub message_table_report: RwSignal<Option<Result<String, String>>>,
}

impl Editor {
    pub fn new(id: String, draft: RwSignal<Value>) -> Self {
        Self {
            id: StoredValue::new(id),
            draft,
            checked: Memo::new(move |_| check(draft.get())),
            revision: RwSignal::new(0),
            unfolded: RwSignal::new(BTreeSet::new()),
            history: RwSignal::default(),
            renamer: StoredValue::default(),
            renamed: Trigger::new(),
            message_table_report: RwSignal::new(None),
        }
    }

    /// Gives null if there is nothing at the pointer. It is not reactive.
    pub fn get(self, pointer: &str) -> Value {
        self.draft.with_untracked(|draft| pointers::get(draft, pointer))
    }

    /// Takes what was typed or picked in a field. Null removes the field.
    pub fn set(self, pointer: &str, value: Value) {
        if pointer.starts_with("/wording/") {
            self.keep_translation();
        }
        let rename = self.draft.with_untracked(|draft| self.renamer.write_value().typed(draft, pointer, &value));
        self.draft.update(|draft| pointers::set(draft, pointer, value));
        if let Some(rename) = rename {
            self.draft.update(|draft| rename.apply(draft, ""));
            self.history.update(|history| history.rename(&rename));
            self.renamed.notify();
        }
        self.save();
    }

    /// By default a study's first words of its own would switch our translation off.
    fn keep_translation(self) {
        let has_no_words = self.get("/wording").as_object().is_none_or(serde_json::Map::is_empty);
        let shipped = self.get("/language").as_str().and_then(Language::of);
        if has_no_words && self.get("/use_translation").is_null() && shipped.is_some_and(|it| it.tag != ENGLISH) {
            self.draft.update(|draft| pointers::set(draft, "/use_translation", true.into()));
        }
    }

    /// Makes an edit that can be undone.
    pub fn edit(self, edit: Edit) {
        self.restructure(|history, draft| history.apply(edit, draft));
    }

    pub fn can_undo(self) -> bool {
        self.history.with(History::can_undo)
    }

    pub fn can_redo(self) -> bool {
        self.history.with(History::can_redo)
    }

    pub fn undo(self) {
        self.restructure(History::undo);
    }

    pub fn redo(self) {
        self.restructure(History::redo);
    }

    /// Takes the draft as another tab has saved it, to which the edits made here may not apply.
    pub fn take_over(self, draft: Value) {
        self.draft.set(draft);
        self.history.set(History::default());
        self.redraw();
    }

    fn restructure(self, change: impl FnOnce(&mut History, &mut Value) -> Option<Edited>) {
        let Some(Edited { within, go_to }) = change(&mut self.history.write(), &mut self.draft.write()) else { return };
        self.save();
        if let Some(list) = within {
            self.unfolded.update(|unfolded| unfolded.retain(|open| !open.starts_with(&format!("{list}/"))));
        }
        self.redraw();
        self.go_to(&go_to);
    }

    fn save(self) {
        self.draft.with_untracked(|draft| drafts::save(&self.id.get_value(), draft));
    }

    fn redraw(self) {
        self.renamer.set_value(Renamer::default());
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
        way.for_each(|section| self.unfold(section));
        focus_soon(format!("[id=\"{}\"]", element_id(pointer)));
    }

    /// One step is open at a time, and that is the one which the preview shows.
    pub fn unfold(self, pointer: &str) {
        self.unfolded.update(|unfolded| {
            if pointers::is_match(STEPS, pointer) {
                unfolded.retain(|open| !pointers::is_match(STEPS, open));
            }
            unfolded.insert(pointer.into());
        });
    }

    /// Gives the place of the step that is being edited. It is reactive.
    pub fn open_step(self) -> Option<usize> {
        self.unfolded.read().iter().find_map(|open| open.strip_prefix("/steps/")?.parse().ok())
    }
}

/// A study whose table may be misread still runs, as it always has, but the builder hands out no new link to it.
fn check(draft: Value) -> Result<Study, Vec<Problem>> {
    let doubts = payoff_tables::doubts(&draft);
    let study = counteroffer_fieldwork::from_source(draft)?;
    if doubts.is_empty() { Ok(study) } else { Err(doubts) }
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
