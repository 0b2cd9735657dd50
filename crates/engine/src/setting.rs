//! Named values from a link or a command line: games' settings and agents' parameters.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::Serialize;

pub use crate::declared::{Declared, Values, Words};

/// Describes one key to its users.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Setting {
    pub key: &'static str,
    pub default: &'static str,
    pub meaning: &'static str,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadSetting {
    #[error("there is no \"{key}\"; choose from {known}")]
    Unknown { key: String, known: String },
    #[error("{key} must be {expected}, not \"{value}\"")]
    Value { key: String, expected: String, value: String },
    #[error("{key}: {cause}")]
    Content { key: String, cause: String },
    #[error("{0} applies to dealing, so it cannot change a scenario that is already dealt")]
    AlreadyDealt(String),
}

impl BadSetting {
    pub fn unknown<'a>(key: &str, known: impl IntoIterator<Item = &'a Setting>) -> Self {
        let known: Vec<_> = known.into_iter().map(|setting| setting.key).collect();
        Self::Unknown { key: key.into(), known: known.join(", ") }
    }

    /// For a key that the terms of a dealt scenario do not take.
    pub(crate) fn not_a_term(key: &str, known: &[Setting]) -> Self {
        if known.iter().any(|setting| setting.key == key) {
            Self::AlreadyDealt(key.into())
        } else {
            Self::unknown(key, known)
        }
    }

    fn value(key: &str, expected: String, value: &str) -> Self {
        Self::Value { key: key.into(), expected, value: value.into() }
    }
}

pub fn whole_number<T>(key: &str, value: &str, range: RangeInclusive<T>) -> Result<T, BadSetting>
where
    T: FromStr + PartialOrd + Display,
{
    value.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
        let expected = format!("a whole number from {} to {}", range.start(), range.end());
        BadSetting::value(key, expected, value)
    })
}

pub fn number(key: &str, value: &str, range: RangeInclusive<f64>) -> Result<f64, BadSetting> {
    value.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
        let expected = format!("a number from {} to {}", range.start(), range.end());
        BadSetting::value(key, expected, value)
    })
}

pub fn fraction(key: &str, value: &str) -> Result<f64, BadSetting> {
    number(key, value, 0.0..=1.0)
}

pub fn switch(key: &str, value: &str) -> Result<bool, BadSetting> {
    choice(key, value, &[("true", true), ("false", false)])
}

pub fn choice<T: Copy>(key: &str, value: &str, choices: &[(&str, T)]) -> Result<T, BadSetting> {
    let found = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(value));
    found.map(|&(_, choice)| choice).ok_or_else(|| {
        let names: Vec<_> = choices.iter().map(|&(name, _)| name).collect();
        BadSetting::value(key, names.join(" or "), value)
    })
}

/// One of `words`, by its id.
pub fn word<T: Copy>(key: &str, value: &str, words: &[T], id: fn(T) -> &'static str) -> Result<T, BadSetting> {
    choice(key, value, &Vec::from_iter(words.iter().map(|&word| (id(word), word))))
}

/// Splits `KEY=VALUE`. Keys ignore letter case, and take `_` for `-`.
pub fn pair(text: &str) -> Result<(String, String), String> {
    let (key, value) = text.split_once('=').ok_or_else(|| format!("\"{text}\" is not KEY=VALUE"))?;
    Ok((plain_key(key), value.trim().into()))
}

/// The one spelling of a key or an id: lower case, with hyphens.
pub fn plain_key(key: &str) -> String {
    key.trim().to_ascii_lowercase().replace('_', "-")
}
