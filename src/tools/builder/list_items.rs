//! The names and captions of the items in the form's lists.

use counteroffer_study::design::shape::Shape;
use serde_json::Value;

use super::fields;

/// A caption quotes no value that is longer than this.
const MOST_LETTERS: usize = 30;

/// Gives a new item an id or a name that the others do not have.
pub fn named(mut item: Value, noun: &str, others: &[Value]) -> Value {
    for (number, level) in (1..).zip(item.get_mut("levels").and_then(Value::as_array_mut).into_iter().flatten()) {
        level["name"] = format!("level-{number}").into();
    }
    if let Some(key) = ["id", "name"].into_iter().find(|key| item.get(key).is_some()) {
        let mut names = (others.len() + 1..).map(|number| format!("{noun}-{number}"));
        item[key] = names.find(|name| others.iter().all(|other| other[key] != **name)).into();
    }
    item
}

/// Gives the line that stands for an item while it is folded.
pub fn caption(shape: &Shape, noun: &str, item: &Value) -> String {
    let kind = if let Shape::Tagged { variants, .. } = shape {
        variants.iter().find(|variant| item["type"] == variant.tag).map(|variant| variant.label)
    } else {
        None
    };
    let name = ["id", "name", "step"].into_iter().find_map(|key| item[key].as_str()).filter(|name| !name.is_empty());
    match (kind, name) {
        (None, _) if noun == "item" => {
            format!("{}{}", fields::shown(&item["text"]), if item["reverse"] == true { " (reverse-keyed)" } else { "" })
        }
        (None, step) if noun == "change" => match (step, changed(item).join("; ")) {
            (_, fields) if fields.is_empty() => step.unwrap_or(noun).into(),
            (Some(step), fields) => format!("{step}: {fields}"),
            (None, fields) => fields,
        },
        (Some(kind), Some(name)) if item["type"] != name => format!("{kind}: {name}"),
        (kind, name) => kind.or(name).unwrap_or(noun).into(),
    }
}

/// Lists the fields that a change sets, each with its value if that is short.
fn changed(change: &Value) -> Vec<String> {
    let describe = |(key, value): (&String, &Value)| {
        let words = match value {
            Value::Object(_) => return changed(value),
            Value::Array(items) => {
                Vec::from_iter(items.iter().map(fields::shown).filter(|item| !item.is_empty())).join(", ")
            }
            Value::Bool(is_on) => if *is_on { "on" } else { "off" }.into(),
            _ => fields::shown(value),
        };
        let name = key.replace('_', " ");
        vec![if (1..=MOST_LETTERS).contains(&words.chars().count()) { format!("{name} {words}") } else { name }]
    };
    change.as_object().into_iter().flatten().filter(|(key, _)| *key != "step").flat_map(describe).collect()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_changes_caption_says_what_it_sets() {
        let of = |change: Value| caption(&Shape::Record(&[]), "change", &change);
        assert_eq!(of(json!({ "step": "main" })), "main");
        assert_eq!(of(json!({})), "change");
        assert_eq!(of(json!({ "setup": { "agents": ["draft"] } })), "agents draft");
        assert_eq!(of(json!({ "setup": { "script": { "moods": ["", "angry"] } } })), "moods angry");
        let setup = json!({ "agents": ["social", "rational"], "delay_ms": 0, "reveal": false });
        let change = json!({ "step": "main", "setup": setup, "text": "word ".repeat(20) });
        assert_eq!(of(change), "main: agents social, rational; delay ms 0; reveal off; text");
    }
}
