//! Agents whose parameters are all numbers.

/// Defines a struct of numbers with their defaults, their [`Setting`]s, and a reader for them.
///
/// [`Setting`]: counteroffer_engine::setting::Setting
macro_rules! tuning {
    ($(#[$doc:meta])* $name:ident { $($field:ident $key:literal = $default:literal in $range:expr, $meaning:literal;)+ }) => {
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

        impl $name {
            pub const SETTINGS: &[counteroffer_engine::setting::Setting] = &[
                $(counteroffer_engine::setting::Setting { key: $key, default: stringify!($default), meaning: $meaning }),+
            ];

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

/// Joins constant lists of settings.
macro_rules! joined {
    ($($list:expr),+) => {{
        const LISTS: &[&[counteroffer_engine::setting::Setting]] = &[$($list),+];
        &$crate::tuning::join::<{ 0 $(+ $list.len())+ }>(LISTS)
    }};
}

pub(crate) use {joined, tuning};

use counteroffer_engine::setting::Setting;

pub(crate) const fn join<const COUNT: usize>(lists: &[&[Setting]]) -> [Setting; COUNT] {
    let mut all = [lists[0][0]; COUNT];
    let (mut list, mut place, mut count) = (0, 0, 0);
    while count < COUNT {
        all[count] = lists[list][place];
        (count, place) = (count + 1, place + 1);
        if place == lists[list].len() {
            (list, place) = (list + 1, 0);
        }
    }
    all
}
