//! The edits that can be undone. Each is undone by its opposite, so whatever was typed since then stays.

use counteroffer_study::design::shape::Shape;
use serde_json::{Value, json};

use super::pointers;
use super::rename::Rename;

/// This many edits can be undone.
const MOST_UNDONE: usize = 100;

/// `list` and `record` are pointers.
#[derive(Clone, Debug)]
pub enum Edit {
    Insert {
        list: String,
        place: usize,
        item: Value,
    },
    Remove {
        list: String,
        place: usize,
    },
    Move {
        list: String,
        from: usize,
        to: usize,
    },
    /// `None` removes the field.
    SetField {
        record: String,
        key: String,
        value: Option<Value>,
    },
    /// The record becomes `value`, except that the `shared` fields keep what they hold.
    Retype {
        record: String,
        value: Value,
        shared: Vec<&'static str>,
    },
}

/// Says where an edit was made.
pub struct Edited {
    /// This is the pointer of a list whose items have changed places.
    pub within: Option<String>,
    pub go_to: String,
}

impl Edit {
    /// Gives a record another type, keeping the fields that both types have.
    pub fn retype(shape: &Shape, record: &str, before: &Value, tag: &str) -> Self {
        let after = json!({ "type": tag });
        // The questions of a check and of a screener each have a shape of their own.
        let has_own_shape = |tag: &Value| *tag == "check" || *tag == "screener";
        let is_alike =
            |key: &str| key != "questions" || !(has_own_shape(&before["type"]) || has_own_shape(&after["type"]));
        let had = |key: &str| before.get(key).is_some() || shape.fields(before).iter().any(|field| field.key == key);
        let keys = shape.fields(&after).into_iter().map(|field| field.key);
        let shared = keys.filter(|key| is_alike(key) && had(key)).collect();
        Self::Retype { record: record.into(), value: shape.completed(after), shared }
    }

    /// Returns the opposite edit, or `None` if this one does not fit the draft.
    fn apply(self, draft: &mut Value) -> Option<(Self, Edited)> {
        let items = |draft: &Value, list: &str| pointers::get(draft, list).as_array().cloned().unwrap_or_default();
        let store = |draft: &mut Value, list: &str, items: Vec<Value>, place: Option<usize>| {
            pointers::set(draft, list, if items.is_empty() { Value::Null } else { items.into() });
            Edited { within: Some(list.into()), go_to: place.map_or(list.into(), |place| format!("{list}/{place}")) }
        };
        match self {
            Self::Insert { list, place, item } => {
                let mut items = items(draft, &list);
                let place = place.min(items.len());
                items.insert(place, item);
                let edited = store(draft, &list, items, Some(place));
                Some((Self::Remove { list, place }, edited))
            }
            Self::Remove { list, place } => {
                let mut items = items(draft, &list);
                let item = (place < items.len()).then(|| items.remove(place))?;
                let edited = store(draft, &list, items, None);
                Some((Self::Insert { list, place, item }, edited))
            }
            Self::Move { list, from, to } => {
                let mut items = items(draft, &list);
                items.get(from.max(to))?;
                items.swap(from, to);
                let edited = store(draft, &list, items, Some(to));
                Some((Self::Move { list, from: to, to: from }, edited))
            }
            Self::SetField { record, key, value } => {
                let fields = draft.pointer_mut(&record)?.as_object_mut()?;
                let before = match value {
                    Some(value) => fields.insert(key.clone(), value),
                    None => fields.shift_remove(&key),
                };
                let edited = Edited { within: None, go_to: record.clone() };
                Some((Self::SetField { record, key, value: before }, edited))
            }
            Self::Retype { record, mut value, shared } => {
                let before = pointers::get(draft, &record);
                for key in &shared {
                    if let Some(held) = before.get(key).filter(|&held| held != "") {
                        pointers::set(&mut value, &format!("/{key}"), held.clone());
                    }
                }
                pointers::set(draft, &record, value);
                let edited = Edited { within: None, go_to: format!("{record}/type") };
                Some((Self::Retype { record, value: before, shared }, edited))
            }
        }
    }
}

#[derive(Default)]
pub struct History {
    /// The latest edit is last in both.
    to_undo: Vec<Edit>,
    to_redo: Vec<Edit>,
}

impl History {
    pub fn apply(&mut self, edit: Edit, draft: &mut Value) -> Option<Edited> {
        let (opposite, edited) = edit.apply(draft)?;
        self.to_undo.push(opposite);
        self.to_undo.drain(..self.to_undo.len().saturating_sub(MOST_UNDONE));
        self.to_redo.clear();
        Some(edited)
    }

    pub fn can_undo(&self) -> bool {
        !self.to_undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.to_redo.is_empty()
    }

    pub fn undo(&mut self, draft: &mut Value) -> Option<Edited> {
        let (opposite, edited) = self.to_undo.pop()?.apply(draft)?;
        self.to_redo.push(opposite);
        Some(edited)
    }

    pub fn redo(&mut self, draft: &mut Value) -> Option<Edited> {
        let (opposite, edited) = self.to_redo.pop()?.apply(draft)?;
        self.to_undo.push(opposite);
        Some(edited)
    }

    /// What comes back must use the names of that time.
    pub fn rename(&mut self, rename: &Rename) {
        for edit in self.to_undo.iter_mut().chain(&mut self.to_redo) {
            match edit {
                Edit::Insert { list, place, item } => rename.apply(item, &format!("{list}/{place}")),
                Edit::Retype { record, value, .. } => rename.apply(value, record),
                Edit::Remove { .. } | Edit::Move { .. } | Edit::SetField { .. } => {}
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use counteroffer_study::design::STUDY;

    use super::super::rename::Renamer;
    use super::*;

    fn draft() -> Value {
        json!({
            "title": "Old",
            "steps": [{ "id": "a", "type": "consent", "text": "A" }, { "id": "b", "only": ["x"] }, { "id": "c" }],
            "conditions": [{ "name": "x" }],
        })
    }

    fn ids(draft: &Value) -> String {
        draft["steps"].as_array().unwrap().iter().map(|step| step["id"].as_str().unwrap()).collect()
    }

    #[test]
    fn undoing_a_removal_brings_back_only_the_step_and_can_be_redone() {
        let (mut draft, mut history) = (draft(), History::default());
        history.apply(Edit::Remove { list: "/steps".into(), place: 1 }, &mut draft);
        pointers::set(&mut draft, "/title", "New".into());
        pointers::set(&mut draft, "/steps/1/id", "d".into());
        history.undo(&mut draft);
        assert_eq!((ids(&draft).as_str(), &draft["title"]), ("abd", &json!("New")));
        history.redo(&mut draft);
        assert_eq!((ids(&draft).as_str(), history.can_redo()), ("ad", false));
    }

    #[test]
    fn what_was_typed_into_an_undone_step_comes_back_with_it() {
        let (mut draft, mut history) = (draft(), History::default());
        history.apply(Edit::Insert { list: "/steps".into(), place: 0, item: json!({ "id": "n" }) }, &mut draft);
        history.apply(Edit::Move { list: "/steps".into(), from: 0, to: 1 }, &mut draft);
        pointers::set(&mut draft, "/steps/1/id", "z".into());
        let states = [History::undo, History::undo, History::redo, History::redo].map(|step| {
            step(&mut history, &mut draft);
            ids(&draft)
        });
        assert_eq!(states, ["zabc", "abc", "zabc", "azbc"]);
    }

    #[test]
    fn undoing_a_change_of_type_keeps_the_fields_that_both_types_have() {
        let steps = STUDY.fields(&Value::Null).into_iter().find(|field| field.key == "steps").unwrap();
        let Shape::List { item: shape, .. } = steps.shape else { panic!("steps are a list") };
        let (mut draft, mut history) = (draft(), History::default());
        history.apply(Edit::retype(shape, "/steps/0", &draft["steps"][0], "tutorial"), &mut draft);
        assert_eq!(draft["steps"][0], json!({ "id": "a", "type": "tutorial", "game": "hidden-goals" }));
        pointers::set(&mut draft, "/steps/0/id", "first".into());
        history.undo(&mut draft);
        assert_eq!(draft["steps"][0], json!({ "id": "first", "type": "consent", "text": "A" }));
    }

    #[test]
    fn a_step_that_comes_back_has_followed_a_rename() {
        let (mut draft, mut history) = (draft(), History::default());
        history.apply(Edit::Remove { list: "/steps".into(), place: 1 }, &mut draft);
        history.rename(&Renamer::default().typed(&draft, "/conditions/0/name", &"y".into()).unwrap());
        history.undo(&mut draft);
        assert_eq!(draft["steps"][1]["only"], json!(["y"]));
    }
}
