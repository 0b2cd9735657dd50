//! The draft on the page: it is kept on the device, and its last removal can be undone.

use counteroffer_engine::contract::{Case, Scenario};
use leptos::prelude::*;

use super::draft::CaseDraft;
use crate::platform::storage;

const KEY: &str = "counteroffer:own-case";

#[derive(Clone, Copy)]
pub struct CaseEditor {
    pub draft: ReadSignal<CaseDraft>,
    set_draft: WriteSignal<CaseDraft>,
    pub scenario: Memo<Result<Scenario, String>>,
    pub has_issues: Memo<bool>,
    /// This tells what was last removed, with the draft as it was. Any later edit clears it, so undoing loses no typing.
    removal: RwSignal<Option<(String, CaseDraft)>>,
}

impl CaseEditor {
    pub fn open() -> Self {
        let kept = storage::get(KEY).and_then(|json| serde_json::from_str(&json).ok());
        let example = || Case::UsedCar.scenario().as_ref().map_or_else(CaseDraft::blank, CaseDraft::of);
        let (draft, set_draft) = signal(kept.unwrap_or_else(example));
        let scenario = Memo::new(move |_| draft.read().scenario());
        let has_issues = Memo::new(move |_| !draft.read().issues.is_empty());
        Self { draft, set_draft, scenario, has_issues, removal: RwSignal::new(None) }
    }

    /// A file may arrive after the page has been left, and then nothing happens.
    pub fn edit(self, change: impl FnOnce(&mut CaseDraft)) {
        if self.set_draft.try_update(change).is_some() {
            self.removal.set(None);
            storage::set(KEY, &serde_json::json!(*self.draft.read_untracked()).to_string());
        }
    }

    /// Makes a change that loses something. `words` say what it did.
    pub fn remove(self, words: String, change: impl FnOnce(&mut CaseDraft)) {
        let Some(before) = self.draft.try_get_untracked() else { return };
        self.edit(change);
        self.removal.set(Some((words, before)));
    }

    pub fn replace(self, source: &str, new: CaseDraft) {
        self.remove(format!("The case is now {source}."), |draft| *draft = new);
    }

    pub fn last_removal(self) -> Option<String> {
        self.removal.read().as_ref().map(|(words, _)| words.clone())
    }

    pub fn undo(self) {
        if let Some((_, before)) = self.removal.get_untracked() {
            self.edit(|draft| *draft = before);
        }
    }
}
