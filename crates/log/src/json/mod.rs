//! Reads JSON as people and other tools write it. Every error names its place.

mod bad_file;
mod typed;

pub use bad_file::BadFile;
pub use typed::typed;

use serde::de::DeserializeOwned;
use serde_json::Value;

/// Reads one line from an outside program.
pub fn message<T: DeserializeOwned>(line: &str) -> Result<T, BadFile> {
    typed(&tidied(serde_json::from_str(line).map_err(syntax)?))
}

/// Reads a file that must hold exactly one value.
pub fn single(text: &str) -> Result<Value, BadFile> {
    match <[Value; 1]>::try_from(items(text)?) {
        Ok([value]) => Ok(value),
        Err(values) => Err(BadFile::field("", format!("holds {} values, and must hold one", values.len()))),
    }
}

/// Reads a file that holds one value, a list of them, or one after another.
pub fn items(text: &str) -> Result<Vec<Value>, BadFile> {
    let mut items = Vec::new();
    for value in serde_json::Deserializer::from_str(text).into_iter() {
        match tidied(value.map_err(syntax)?) {
            Value::Array(list) => items.extend(list),
            single => items.push(single),
        }
    }
    if items.is_empty() { Err(BadFile::Empty) } else { Ok(items) }
}

/// Undoes what other tools and typists do to a file without changing its meaning: letter case in
/// keys and in our own words, and 4.0 for 4.
pub fn tidied(value: Value) -> Value {
    const OWN_WORDS: &[&str] = &[
        "cause",
        "ending",
        "favor",
        "form",
        "format",
        "mood",
        "origin",
        "phrase",
        "presentation",
        "relation",
        "remark",
        "scoring",
        "type",
    ];
    let field = |(key, value): (String, Value)| {
        let key = key.trim().to_ascii_lowercase();
        match value {
            // These hold a recruiter's names and a study's own words, which must come back as they were.
            kept if key == "study" && kept.is_object() => (key, kept),
            kept if key == "wording" => (key, kept),
            Value::String(word) if OWN_WORDS.contains(&key.as_str()) => (key, word.trim().to_ascii_lowercase().into()),
            other => (key, tidied(other)),
        }
    };
    match value {
        Value::Object(fields) => Value::Object(fields.into_iter().map(field).collect()),
        Value::Array(items) => items.into_iter().map(tidied).collect(),
        mut single => {
            make_numbers_whole(&mut single);
            single
        }
    }
}

/// Writes 4 for 4.0 throughout, as tools that know only one kind of number write the second for the first.
pub fn make_numbers_whole(value: &mut Value) {
    match value {
        Value::Object(fields) => fields.values_mut().for_each(make_numbers_whole),
        Value::Array(items) => items.iter_mut().for_each(make_numbers_whole),
        Value::Number(number) if number.is_f64() => {
            if let Some(whole) = number.as_f64().filter(|number| number.fract() == 0.0 && number.abs() < 1e15) {
                *value = (whole as i64).into();
            }
        }
        _ => {}
    }
}

pub fn syntax(error: serde_json::Error) -> BadFile {
    if error.is_eof() {
        return BadFile::CutShort(error.line());
    }
    // The limit is serde_json's, which does not name it.
    let cause = error.to_string();
    BadFile::Syntax(match cause.strip_prefix("recursion limit exceeded") {
        Some(place) => format!("it is nested past the limit of 127 levels{place}"),
        None => cause,
    })
}
