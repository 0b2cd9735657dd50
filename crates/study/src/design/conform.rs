//! Holds a value to its shape. It finds every mistake, not only the first, and fills in the defaults.

use serde_json::{Map, Value};

use super::Problem;
use super::shape::{Shape, Text};
use crate::formats::address;

pub(super) fn conform(shape: &Shape, value: &mut Value, pointer: &str, problems: &mut Vec<Problem>) {
    if let Err(cause) = try_conform(shape, value, pointer, problems) {
        problems.push(Problem::at(pointer, cause));
    }
}

fn try_conform(shape: &Shape, value: &mut Value, pointer: &str, problems: &mut Vec<Problem>) -> Result<(), String> {
    let require = |holds: bool, wanted: &str, value: &Value| {
        if holds { Ok(()) } else { Err(format!("must be {wanted}, not {}", brief(value))) }
    };
    match shape {
        Shape::Text(kind) => {
            if value.is_number() {
                *value = value.to_string().into();
            }
            if let (Text::Address, Some(pasted)) = (kind, value.as_str()) {
                *value = pasted.trim().into();
            }
            check_text(*kind, value.as_str().ok_or_else(|| format!("must be text, not {}", brief(value)))?)
        }
        Shape::Whole(range) => {
            let wanted = format!("a whole number from {} to {}", range.start(), range.end());
            require(value.as_i64().is_some_and(|number| range.contains(&number)), &wanted, value)
        }
        Shape::Number(range) => {
            let wanted = format!("a number from {} to {}", range.start(), range.end());
            require(value.as_f64().is_some_and(|number| range.contains(&number)), &wanted, value)
        }
        Shape::Switch => require(value.is_boolean(), "true or false", value),
        Shape::Word(words) => word(value, words.iter().map(|&(word, _)| word)),
        Shape::List { noun, item, count } => {
            let found = brief(value);
            let items = value.as_array_mut().ok_or_else(|| format!("must be a list, not {found}"))?;
            if items.len() > *count.end() {
                return Err(format!("has {} {noun}s, and the limit is {}", items.len(), count.end()));
            }
            items
                .iter_mut()
                .enumerate()
                .for_each(|(index, value)| conform(item, value, &format!("{pointer}/{index}"), problems));
            if items.len() < *count.start() {
                Err(format!("needs at least {} {noun}{}", count.start(), if *count.start() > 1 { "s" } else { "" }))
            } else {
                Ok(())
            }
        }
        Shape::Record(_) | Shape::Tagged { .. } => {
            require(value.is_object(), "an object", value)?;
            if let Shape::Tagged { variants, .. } = shape {
                word(&mut value["type"], variants.iter().map(|variant| variant.tag))
                    .map_err(|cause| format!("its type {cause}"))?;
            }
            record(shape, value, pointer, problems);
            Ok(())
        }
        Shape::Settings | Shape::Wording => {
            require(value.is_object(), "an object", value)?;
            for (key, entry) in value.as_object_mut().into_iter().flatten() {
                match entry {
                    Value::String(_) => {}
                    Value::Number(_) | Value::Bool(_) => *entry = entry.to_string().into(),
                    _ => problems.push(Problem::at(
                        format!("{pointer}/{key}"),
                        format!("must be text or a number, not {}", brief(entry)),
                    )),
                }
            }
            Ok(())
        }
        Shape::Object => require(value.is_object(), "an object", value),
    }
}

fn record(shape: &Shape, value: &mut Value, pointer: &str, problems: &mut Vec<Problem>) {
    let fields = shape.fields(value);
    let is_tag = |key: &str| key == "type" && matches!(shape, Shape::Tagged { .. });
    for key in value
        .as_object()
        .into_iter()
        .flat_map(Map::keys)
        .filter(|key| !is_tag(key) && fields.iter().all(|field| field.key != *key))
    {
        let known = Vec::from_iter(fields.iter().map(|field| field.key)).join(", ");
        problems.push(Problem::at(
            pointer,
            format!("there is no field {}; choose from {known}", brief(&key.as_str().into())),
        ));
    }
    for field in fields {
        let slot = &mut value[field.key];
        let pointer = format!("{pointer}/{}", field.key);
        if slot.is_null() {
            match field.default {
                Some(default) => *slot = default(),
                None => problems.push(Problem::at(&pointer, "is needed")),
            }
        }
        if !slot.is_null() {
            conform(field.shape, slot, &pointer, problems);
        }
    }
}

fn word<'a>(value: &mut Value, words: impl Iterator<Item = &'a str> + Clone) -> Result<(), String> {
    let given = value.as_str().map_or_else(|| value.to_string(), |text| text.trim().to_owned());
    let found = words.clone().find(|word| word.eq_ignore_ascii_case(&given));
    *value =
        found.ok_or_else(|| format!("must be {}, not {}", Vec::from_iter(words).join(" or "), brief(value)))?.into();
    Ok(())
}

fn check_text(kind: Text, text: &str) -> Result<(), String> {
    let is_name = text.starts_with(|first: char| first.is_ascii_lowercase())
        && text.chars().all(|letter| matches!(letter, 'a'..='z' | '0'..='9' | '-'));
    match kind {
        _ if text.trim().is_empty() && kind != Text::Cell => Err("is empty".into()),
        _ if text.chars().count() > kind.limit() => {
            Err(format!("is longer than the limit of {} characters", kind.limit()))
        }
        Text::Name | Text::Face if !is_name => {
            Err(format!("must be small letters, digits and hyphens, beginning with a letter, not \"{text}\""))
        }
        Text::Address => address::origin(text).map(drop),
        Text::Picture => super::picture::check_source(text),
        Text::Seed => text.parse::<counteroffer_engine::Seed>().map(drop),
        _ => Ok(()),
    }
}

/// Shows a value briefly enough for a message.
fn brief(value: &Value) -> String {
    match value {
        Value::Null => "missing".into(),
        Value::Array(_) => "a list".into(),
        Value::Object(_) => "an object".into(),
        Value::String(text) if text.chars().count() > 40 => {
            format!("\"{}…\"", String::from_iter(text.chars().take(40)))
        }
        other => other.to_string(),
    }
}
