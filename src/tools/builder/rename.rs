//! Makes the fields that name a condition, a step, a question, a picture or an option follow when its name is changed.

use std::collections::BTreeMap;

use serde_json::Value;

use super::pointers;

/// The names and their references are patterns below the `scope`, within which a name is unique.
struct Kind {
    scope: &'static str,
    names: &'static str,
    references: &'static [&'static str],
}

const KINDS: [Kind; 6] = [
    Kind { scope: "", names: "/conditions/*/name", references: &["/steps/*/only/*"] },
    Kind { scope: "", names: "/factors/*/levels/*/name", references: &["/steps/*/only/*"] },
    Kind {
        scope: "",
        names: "/steps/*/id",
        references: &["/conditions/*/changes/*/step", "/factors/*/levels/*/changes/*/step"],
    },
    Kind { scope: "", names: "/steps/*/questions/*/id", references: &["/steps/*/questions/*/show_if/question"] },
    Kind {
        scope: "",
        names: "/pictures/*/name",
        references: &[
            "/steps/*/setup/faces/*",
            "/conditions/*/changes/*/setup/faces/*",
            "/factors/*/levels/*/changes/*/setup/faces/*",
        ],
    },
    Kind { scope: "/steps/*/questions/*", names: "/options/*", references: &["/answer", "/qualifying/*"] },
];

impl Kind {
    fn references_in(&self, scope: &str) -> Vec<String> {
        self.references.iter().map(|pattern| format!("{scope}{pattern}")).collect()
    }
}

pub fn is_reference(pointer: &str) -> bool {
    KINDS.iter().flat_map(|kind| kind.references_in(kind.scope)).any(|pattern| pointers::is_match(&pattern, pointer))
}

pub struct Rename {
    /// These are the patterns of the fields that may hold the name.
    references: Vec<String>,
    from: Value,
    to: Value,
}

impl Rename {
    /// Changes the references within a value, which is the part of a draft at the pointer.
    pub fn apply(&self, value: &mut Value, pointer: &str) {
        let patterns = self.references.iter().filter_map(|pattern| pointers::below(pattern, pointer));
        for reference in Vec::from_iter(patterns.flat_map(|pattern| pointers::find(value, pattern))) {
            if pointers::get(value, &reference) == self.from {
                pointers::set(value, &reference, self.to.clone());
            }
        }
    }
}

/// A name is changed a letter at a time, and on the way may be empty or be another's. Its references then wait.
#[derive(Default)]
pub struct Renamer {
    /// For the pointer of each such name, this is what its references still hold.
    waiting: BTreeMap<String, Value>,
}

impl Renamer {
    /// Says what must follow if this value is put into the draft.
    pub fn typed(&mut self, draft: &Value, pointer: &str, value: &Value) -> Option<Rename> {
        let kind = KINDS.iter().find(|kind| pointers::is_match(&format!("{}{}", kind.scope, kind.names), pointer))?;
        let scope = Vec::from_iter(pointer.split('/').take(kind.scope.split('/').count())).join("/");
        let others = pointers::find(draft, &format!("{scope}{}", kind.names));
        let is_own = |name: &Value| {
            let is_taken_by = |other: &String| {
                other != pointer && *name == self.waiting.get(other).cloned().unwrap_or(pointers::get(draft, other))
            };
            name.as_str().is_some_and(|name| !name.is_empty()) && !others.iter().any(is_taken_by)
        };
        let from = self.waiting.get(pointer).cloned().or(Some(pointers::get(draft, pointer)).filter(is_own))?;
        if !is_own(value) {
            self.waiting.insert(pointer.into(), from);
            return None;
        }
        self.waiting.remove(pointer);
        Some(Rename { references: kind.references_in(&scope), from, to: value.clone() })
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn after_typing(pointer: &str, texts: &[&str]) -> Value {
        let mut draft = json!({
            "steps": [
                { "id": "main", "only": ["task", "task2"] },
                { "id": "quiz", "questions": [{ "options": ["a", "b"], "answer": "a" }, { "answer": "a" }] },
            ],
            "conditions": [{ "name": "task", "changes": [{ "step": "main" }] }, { "name": "task2" }],
        });
        let mut renamer = Renamer::default();
        for &text in texts {
            let value = if text.is_empty() { Value::Null } else { text.into() };
            let rename = renamer.typed(&draft, pointer, &value);
            pointers::set(&mut draft, pointer, value);
            if let Some(rename) = rename {
                rename.apply(&mut draft, "");
            }
        }
        draft
    }

    #[test]
    fn steps_follow_a_condition_through_an_empty_name_and_that_of_another() {
        let draft = after_typing("/conditions/1/name", &["task", "tas", "", "t", "task", "task3"]);
        assert_eq!(draft["steps"][0]["only"], json!(["task", "task3"]));
    }

    #[test]
    fn changes_follow_a_step_and_a_right_answer_follows_its_own_option() {
        assert_eq!(after_typing("/steps/0/id", &["play"])["conditions"][0]["changes"][0]["step"], "play");
        let draft = after_typing("/steps/1/questions/0/options/0", &["c"]);
        assert_eq!(
            draft["steps"][1]["questions"],
            json!([{ "options": ["c", "b"], "answer": "c" }, { "answer": "a" }])
        );
    }
}
