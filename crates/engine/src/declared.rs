//! Declares each setting once, with its field, key, default, values and meaning.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::BadScenario;
use crate::setting::{self, BadSetting};

/// Declares the settings that the fields of some structs hold.
///
/// It defines one constant that lists them all, and implements `Default` and [`Declared`] for each struct. A default
/// is read like any other value, so the listed default is the real one. Fields that have no key come last, as
/// `..{ FIELD: VALUE }`.
///
/// ```
/// use counteroffer_engine::setting::{self, Declared};
///
/// struct Terms {
///     rounds: u16,
///     is_timed: bool,
/// }
///
/// counteroffer_engine::settings! {
///     const SETTINGS;
///     Terms {
///         rounds: "rounds" = "3" in 1..=10, "how many rounds are played";
///         is_timed: "timed" = "false" in setting::switch, "each round has a time limit";
///     }
/// }
///
/// let mut terms = Terms::default();
/// assert_eq!((terms.rounds, SETTINGS[0].default), (3, "3"));
/// assert!(terms.apply("rounds", "11").is_err());
/// ```
#[macro_export]
macro_rules! settings {
    (
        $visibility:vis const $list:ident;
        $($name:ident {
            $($field:ident: $key:tt = $default:tt in $values:expr, $meaning:literal;)+
            $(..{ $($other:ident: $initial:expr),+ })?
        })+
    ) => {
        $visibility const $list: &[$crate::setting::Setting] =
            &[$($($crate::setting::Setting { key: $key, default: $default, meaning: $meaning },)+)+];

        $(
            impl Default for $name {
                fn default() -> Self {
                    Self {
                        $($field: $crate::setting::Values::read(&$values, $key, $default)
                            .unwrap_or_else(|fault| panic!("a default is wrong: {fault}")),)+
                        $($($other: $initial,)+)?
                    }
                }
            }

            impl $crate::setting::Declared for $name {
                fn apply(&mut self, key: &str, value: &str) -> Result<bool, $crate::setting::BadSetting> {
                    match key {
                        $($key => self.$field = $crate::setting::Values::read(&$values, key, value)?,)+
                        _ => return Ok(false),
                    }
                    Ok(true)
                }

                fn check_ranges(&self, path: &str) -> Result<(), $crate::BadScenario> {
                    $($crate::setting::Values::check(&$values, path, stringify!($field), &self.$field)?;)+
                    Ok(())
                }
            }
        )+
    };
}

/// A struct whose fields are declared by [`settings!`](crate::settings).
pub trait Declared {
    /// Sets the field that has this key, and returns whether there is one.
    fn apply(&mut self, key: &str, value: &str) -> Result<bool, BadSetting>;

    /// Holds numbers that came from a file to the ranges of their settings. `path` leads to the struct in that file.
    fn check_ranges(&self, path: &str) -> Result<(), BadScenario>;
}

/// The values that a setting takes: a range of whole numbers, [`Words`], or a function of the key and the text.
pub trait Values<T> {
    fn read(&self, key: &str, value: &str) -> Result<T, BadSetting>;

    fn check(&self, _path: &str, _field: &str, _value: &T) -> Result<(), BadScenario> {
        Ok(())
    }
}

impl<T: FromStr + PartialOrd + Display + Clone> Values<T> for RangeInclusive<T> {
    fn read(&self, key: &str, value: &str) -> Result<T, BadSetting> {
        setting::whole_number(key, value, self.clone())
    }

    fn check(&self, path: &str, field: &str, value: &T) -> Result<(), BadScenario> {
        if self.contains(value) {
            return Ok(());
        }
        Err(BadScenario(format!("{path}.{field} must be from {} to {}, not {value}", self.start(), self.end())))
    }
}

impl<T, F: Fn(&str, &str) -> Result<T, BadSetting>> Values<T> for F {
    fn read(&self, key: &str, value: &str) -> Result<T, BadSetting> {
        self(key, value)
    }
}

/// A list of values, and the function that gives each its id.
pub struct Words<T: 'static>(pub &'static [T], pub fn(T) -> &'static str);

impl<T: Copy> Values<T> for Words<T> {
    fn read(&self, key: &str, value: &str) -> Result<T, BadSetting> {
        setting::word(key, value, self.0, self.1)
    }
}
