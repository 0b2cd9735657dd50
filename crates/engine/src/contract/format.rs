//! Writes points and numbers for people to read.

use counteroffer_table::number::CURRENCIES;

use crate::Points;

const MINUS: &str = "\u{2212}";

/// Writes points with their thousands grouped and a true minus sign, such as `−2,200` or `83.0125`.
pub fn points(points: Points, decimals: u8) -> String {
    format!("{}{}", sign(points.into()), unsigned(points.into(), decimals, ","))
}

/// Writes a difference in points, which has a sign unless it is 0.
pub fn gain(gain: Points, decimals: u8) -> String {
    format!("{}{}", if gain > 0 { "+" } else { "" }, points(gain, decimals))
}

/// Returns the number that some digits stand for, when the last `decimals` of them come after the point.
pub fn shown(digits: i64, decimals: u8) -> f64 {
    digits as f64 / power_of_ten(decimals)
}

/// Returns the points nearest to a number that a person gave. It is the inverse of [`shown`].
pub fn points_from(number: f64, decimals: u8) -> Points {
    (number * power_of_ten(decimals)).round() as Points
}

fn power_of_ten(exponent: u8) -> f64 {
    10_u64.saturating_pow(exponent.into()) as f64
}

/// Writes a number with its unit, such as `$9,500`, `$2.50 a kilo`, `5%` or `20 days`.
pub fn quantity(digits: i64, decimals: u8, unit: &str) -> String {
    quantity_parts(digits, decimals, unit).concat()
}

/// Gives the pieces of a [`quantity`]: its sign, its currency, its digits, and the rest of its unit.
pub fn quantity_parts(digits: i64, decimals: u8, unit: &str) -> [String; 4] {
    let (before, after) = unit_parts(unit);
    // A bare number of four digits may be a year.
    let separator = if unit.is_empty() && shown(digits, decimals).abs() < 10_000.0 { "" } else { "," };
    let cents = if !before.is_empty() && decimals == 1 { "0" } else { "" };
    let space = if before.is_empty() && after.starts_with(char::is_alphanumeric) { " " } else { "" };
    [sign(digits).into(), before.into(), unsigned(digits, decimals, separator) + cents, format!("{space}{after}")]
}

/// Splits a unit into what goes before a number and what goes after it.
pub(super) fn unit_parts(unit: &str) -> (&str, &str) {
    unit.split_at(unit.len() - unit.trim_start_matches(CURRENCIES).len())
}

fn sign(digits: i64) -> &'static str {
    if digits < 0 { MINUS } else { "" }
}

fn unsigned(digits: i64, decimals: u8, separator: &str) -> String {
    let all = format!("{:0width$}", digits.unsigned_abs(), width = usize::from(decimals) + 1);
    let (whole, fraction) = all.split_at(all.len() - usize::from(decimals));
    let mut text = String::new();
    for (place, digit) in whole.char_indices() {
        if place > 0 && (whole.len() - place) % 3 == 0 {
            text.push_str(separator);
        }
        text.push(digit);
    }
    if fraction.is_empty() { text } else { format!("{text}.{fraction}") }
}
