//! The number that someone types into a field. A `language` is a tag such as `de`, and settles `1.250`.

use counteroffer_table::number::{self, BadNumber, DecimalMark};
use serde_json::Value;

/// A float holds every whole number up to this one.
const LARGEST_WHOLE: f64 = (1u64 << f64::MANTISSA_DIGITS) as f64;

/// A blank gives null. What is not clearly a number stays text, for the field's check to refuse.
pub fn value(text: &str, language: &str) -> Value {
    match number::read(text, DecimalMark::of_language(language)) {
        Ok(number) if number.fract() == 0.0 && number.abs() <= LARGEST_WHOLE => (number as i64).into(),
        Ok(number) => number.into(),
        Err(_) if text.trim().is_empty() => Value::Null,
        Err(_) => text.trim().into(),
    }
}

/// Writes what [`value`] reads as this value.
pub fn text(value: &Value, language: &str) -> String {
    match value.as_f64() {
        Some(number) => written(number, DecimalMark::of_language(language)),
        None => value.as_str().unwrap_or_default().into(),
    }
}

/// For text that is ambiguous, this gives a clear way to write the whole number, and one to write the fraction.
pub fn both_readings(value: &Value, language: &str) -> Option<[String; 2]> {
    let mark = DecimalMark::of_language(language);
    match number::read(value.as_str()?, mark) {
        Err(BadNumber::Ambiguous { whole, fraction }) => Some([written(whole, mark), written(fraction, mark)]),
        _ => None,
    }
}

fn written(number: f64, mark: Option<DecimalMark>) -> String {
    let letter = mark.map_or('.', DecimalMark::letter);
    let text =
        String::from_iter(number.to_string().chars().map(|written| if written == '.' { letter } else { written }));
    // A fourth decimal shows that the other three are no thousands.
    if number::read(&text, mark).is_ok() { text } else { text + "0" }
}
