//! The state that the cards and the slides of one class's page share.

use counteroffer_classroom::{ClassLink, Reference};
use counteroffer_study::design::Study;
use leptos::prelude::*;

use super::saved_class::{self, SavedClass};
use crate::platform::files;

#[derive(Clone, Copy)]
pub struct ClassState {
    pub link: StoredValue<ClassLink>,
    pub study: StoredValue<Study>,
    pub class: RwSignal<SavedClass>,
    /// There is no reference until the worker has played the lesson.
    pub reference: RwSignal<Option<Reference>>,
}

impl ClassState {
    fn key(self) -> String {
        self.study.with_value(|study| saved_class::key(&study.hash))
    }

    /// Every change goes through here, and is saved at once.
    pub fn change<T>(self, change: impl FnOnce(&mut SavedClass) -> T) -> Option<T> {
        self.class.try_update(|class| {
            let result = change(class);
            class.save(&self.key());
            result
        })
    }

    pub fn export(self) {
        let csv = self.study.with_value(|study| self.class.with_untracked(|class| class.results.to_csv(study)));
        files::download(&format!("{}.csv", self.link.with_value(ClassLink::name)), "text/csv", csv.as_bytes());
    }
}
