//! Reads and writes a draft by JSON pointers. A pattern is a pointer in which `*` stands for any place in a list.

use serde_json::{Value, json};

/// Gives null if there is nothing at the pointer.
pub fn get(draft: &Value, pointer: &str) -> Value {
    draft.pointer(pointer).cloned().unwrap_or_default()
}

/// Null removes the field. Whatever lies on the way and is no container is replaced by one.
pub fn set(draft: &mut Value, pointer: &str, value: Value) {
    let keys = Vec::from_iter(pointer.split('/').skip(1));
    let Some((last, way)) = keys.split_last() else { return *draft = value };
    let parent = way.iter().fold(draft, |parent, key| slot(parent, key));
    match parent.as_object_mut() {
        Some(fields) if value.is_null() => drop(fields.shift_remove(*last)),
        _ => *slot(parent, last) = value,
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

/// Returns what is left of the pattern below the pointer, if the pointer is on its way.
pub fn below<'a>(pattern: &'a str, pointer: &str) -> Option<&'a str> {
    pointer.split('/').skip(1).try_fold(pattern, |rest, key| {
        let rest = rest.strip_prefix('/')?;
        let (wanted, rest) = rest.split_at(rest.find('/').unwrap_or(rest.len()));
        (wanted == key || wanted == "*").then_some(rest)
    })
}

pub fn is_match(pattern: &str, pointer: &str) -> bool {
    below(pattern, pointer) == Some("")
}

/// Lists the pointers of the values that a pattern finds.
pub fn find(draft: &Value, pattern: &str) -> Vec<String> {
    let Some((list, rest)) = pattern.split_once("/*") else {
        return Vec::from_iter(draft.pointer(pattern).map(|_| pattern.to_owned()));
    };
    let length = draft.pointer(list).and_then(Value::as_array).map_or(0, Vec::len);
    (0..length).flat_map(|place| find(draft, &format!("{list}/{place}{rest}"))).collect()
}
