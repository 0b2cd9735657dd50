//! An agent's parameters. Each has its key, default, range and meaning in one [`Parameter`].

use std::ops::RangeInclusive;

use counteroffer_engine::setting::{self, BadSetting, Setting};

#[derive(Clone, Copy, Debug)]
pub struct Parameter {
    pub setting: Setting,
    pub range: Range,
}

/// The values that a parameter takes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Range {
    Switch,
    Number {
        least: f64,
        most: f64,
    },
    WholeNumber {
        least: u32,
        most: u32,
    },
    Words(&'static [&'static str]),
    /// The value is empty, or has so many of these words with hyphens between.
    WordList {
        words: &'static [&'static str],
        length: usize,
    },
    /// The agent's game reads the value by rules of its own.
    Text,
}

type Text = &'static str;

impl Parameter {
    pub const fn new(key: Text, default: Text, range: Range, meaning: Text) -> Self {
        Self { setting: Setting { key, default, meaning }, range }
    }

    pub const fn switch(key: Text, default: Text, meaning: Text) -> Self {
        Self::new(key, default, Range::Switch, meaning)
    }

    pub const fn number(key: Text, default: Text, range: RangeInclusive<f64>, meaning: Text) -> Self {
        Self::new(key, default, Range::Number { least: *range.start(), most: *range.end() }, meaning)
    }

    pub const fn whole_number(key: Text, default: Text, range: RangeInclusive<u32>, meaning: Text) -> Self {
        Self::new(key, default, Range::WholeNumber { least: *range.start(), most: *range.end() }, meaning)
    }

    pub const fn word(key: Text, default: Text, words: &'static [Text], meaning: Text) -> Self {
        Self::new(key, default, Range::Words(words), meaning)
    }

    pub const fn key(&self) -> Text {
        self.setting.key
    }

    pub(crate) fn read(&self, value: &str) -> Result<f64, BadSetting> {
        self.range.read(self.key(), value)
    }

    pub(crate) fn default_number(&self) -> f64 {
        self.read(self.setting.default).expect("a test reads every default")
    }
}

impl Range {
    /// Checks a value and holds it as a number: a switch as 0 or 1, and a word as its place in the list. A list of words
    /// is their places from 1, as the digits of one number.
    pub(crate) fn read(self, key: &str, value: &str) -> Result<f64, BadSetting> {
        match self {
            Self::Switch => setting::switch(key, value).map(f64::from),
            Self::Number { least, most } => setting::number(key, value, least..=most),
            Self::WholeNumber { least, most } => setting::whole_number(key, value, least..=most).map(f64::from),
            Self::Words(words) => {
                let places = Vec::from_iter(words.iter().copied().zip(0u32..));
                setting::choice(key, value, &places).map(f64::from)
            }
            Self::WordList { words, length } if !value.is_empty() => {
                let items = Vec::from_iter(value.split('-'));
                if items.len() != length {
                    let cause =
                        format!("it must be {length} words with - between, and \"{value}\" has {}", items.len());
                    return Err(BadSetting::Content { key: key.into(), cause });
                }
                let base = words.len() as f64 + 1.0;
                items
                    .iter()
                    .try_rfold(0.0, |number, item| Ok(number * base + 1.0 + Self::Words(words).read(key, item)?))
            }
            Self::WordList { .. } | Self::Text => Ok(0.0),
        }
    }
}

/// An agent's parameters, as the two lists that its profile holds.
#[derive(Clone, Copy, Debug)]
pub struct ParameterList {
    pub settings: &'static [Setting],
    pub ranges: &'static [Range],
}

/// Joins constant slices of [`Parameter`] into a [`ParameterList`].
macro_rules! parameters {
    ($($list:expr),+) => {{
        const ALL: &[$crate::Parameter] = $crate::constant::flattened!($crate::Parameter, &[$($list),+]);
        $crate::ParameterList {
            settings: $crate::constant::mapped!(ALL, |parameter| parameter.setting),
            ranges: $crate::constant::mapped!(ALL, |parameter| parameter.range),
        }
    }};
}

/// Defines a struct with one number for each of several parameters.
macro_rules! numeric_parameters {
    (
        $(#[$doc:meta])*
        $name:ident { $($field:ident $key:literal = $default:literal in $range:expr, $meaning:literal;)+ }
    ) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug)]
        pub struct $name {
            $(#[doc = $meaning] pub $field: f64),+
        }

        impl Default for $name {
            fn default() -> Self {
                Self { $($field: f64::from($default)),+ }
            }
        }

        impl From<&$crate::Config> for $name {
            fn from(config: &$crate::Config) -> Self {
                Self { $($field: config.given($key).unwrap_or(f64::from($default))),+ }
            }
        }

        impl $name {
            pub const PARAMETERS: &[$crate::Parameter] = &[
                $($crate::Parameter::number($key, stringify!($default), $range, $meaning)),+
            ];
        }

        #[doc(hidden)]
        #[allow(dead_code, reason = "these two are released for the public structs, and the project needs neither")]
        impl $name {
            pub const SETTINGS: &[counteroffer_engine::setting::Setting] =
                $crate::parameter::parameters!($name::PARAMETERS).settings;

            pub fn set(&mut self, key: &str, value: &str) -> Result<(), counteroffer_engine::setting::BadSetting> {
                match key {
                    $($key => self.$field = counteroffer_engine::setting::number(key, value, $range)?,)+
                    _ => return Err(counteroffer_engine::setting::BadSetting::unknown(key, Self::SETTINGS)),
                }
                Ok(())
            }
        }
    };
}

pub(crate) use {numeric_parameters, parameters};
