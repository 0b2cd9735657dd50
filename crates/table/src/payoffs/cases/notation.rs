//! How one table writes its numbers. Its other cells settle whether `6,000` is six or six thousand.

use super::MOST_DECIMALS;
use crate::column::narrow;
use crate::number::{self, BadNumber, CURRENCIES};

const MARKS: [char; 2] = ['.', ','];
/// These may stand between a number's digits. The last two are the Arabic marks.
const WITHIN_NUMBERS: &str = ".,'’。\u{66B}\u{66C}";

/// What the table's cells show about a point, or about a comma.
#[derive(Clone, Copy, Default)]
struct Uses {
    begins_fractions: bool,
    begins_three_decimals: bool,
    groups_thousands: bool,
    /// It is in a cell such as `3,800` or `$1,125`, which hardly means a fraction.
    seems_to_group: bool,
}

pub struct Notation {
    /// These are in the order of [`MARKS`].
    uses: [Uses; 2],
    has_commas_between_cells: bool,
}

impl Notation {
    pub fn of<'a>(numbers: impl Iterator<Item = &'a str>, delimiter: u8) -> Self {
        let mut uses = [Uses::default(); 2];
        for text in numbers {
            let Some((mark, digits_after)) = last_mark(text) else { continue };
            let uses = &mut uses[mark];
            match number::read(text, None) {
                Ok(_) if text.matches(MARKS[mark]).count() > 1 => uses.groups_thousands = true,
                Ok(_) => {
                    uses.begins_fractions = true;
                    uses.begins_three_decimals |= digits_after == 3;
                }
                Err(BadNumber::Ambiguous { whole, .. }) => {
                    uses.seems_to_group |= whole % 10.0 == 0.0 || text.contains(CURRENCIES);
                }
                Err(BadNumber::NotANumber) => {}
            }
        }
        Self { uses, has_commas_between_cells: delimiter == b',' }
    }

    pub fn read(&self, text: &str) -> Result<f64, String> {
        let number = match number::read(text, None) {
            Ok(number) => number,
            Err(BadNumber::Ambiguous { whole, fraction }) => self.settle(text, whole, fraction).ok_or_else(|| {
                format!("\"{text}\" could be {whole} or {fraction}; write {whole}, or a fraction with four decimals")
            })?,
            Err(BadNumber::NotANumber) if text.is_empty() => return Err("it must be a number, not empty".into()),
            Err(BadNumber::NotANumber) => return Err(format!("it must be a number, not \"{text}\"")),
        };
        if decimals(number) > MOST_DECIMALS {
            return Err(format!("\"{text}\" has more than {MOST_DECIMALS} decimals; round it"));
        }
        Ok(number)
    }

    fn settle(&self, text: &str, whole: f64, fraction: f64) -> Option<f64> {
        let (mark, _) = last_mark(text)?;
        let (own, other) = (self.uses[mark], self.uses[1 - mark]);
        let groups = own.groups_thousands || other.begins_fractions;
        if own.begins_fractions {
            // Nobody writes 6.000 for six beside 2.5.
            (!groups && (own.begins_three_decimals || whole % 10.0 != 0.0)).then_some(fraction)
        } else if groups || (own.seems_to_group && !other.seems_to_group) {
            Some(whole)
        } else if self.has_commas_between_cells {
            Some(if MARKS[mark] == ',' { whole } else { fraction })
        } else {
            None
        }
    }
}

/// Returns which of [`MARKS`] comes last in a number, and how many digits follow it.
fn last_mark(text: &str) -> Option<(usize, usize)> {
    let place = text.rfind(MARKS)?;
    let digits = text[place + 1..].chars().take_while(|letter| letter.is_numeric()).count();
    Some((usize::from(text[place..].starts_with(',')), digits))
}

/// Returns the fewest decimals that hold a number, or one too many. A spreadsheet's sums err in their last digits.
pub fn decimals(number: f64) -> u8 {
    let holds = |&decimals: &u8| {
        let scaled = number * power_of_ten(decimals);
        (scaled - scaled.round()).abs() <= 1e-9_f64.max(scaled.abs() * 1e-15)
    };
    (0..=MOST_DECIMALS).find(holds).unwrap_or(MOST_DECIMALS + 1)
}

/// A number that is too large gives the largest that there is.
pub fn digits(number: f64, decimals: u8) -> i64 {
    (number * power_of_ten(decimals)).round() as i64
}

fn power_of_ten(exponent: u8) -> f64 {
    10_u64.pow(exponent.into()) as f64
}

/// Writes a number that can be read in one way only, so it never has exactly three decimals.
pub fn write(digits: i64, decimals: u8) -> String {
    let all = format!("{:0width$}", digits.unsigned_abs(), width = usize::from(decimals) + 1);
    let (whole, fraction) = all.split_at(all.len() - usize::from(decimals));
    let sign = if digits < 0 { "-" } else { "" };
    format!("{sign}{whole}{}{fraction}{}", if decimals > 0 { "." } else { "" }, if decimals == 3 { "0" } else { "" })
}

/// Splits text such as `$15 an hour`, `6.000 €` or `20 days` into its number and its unit. A currency sign before the
/// number stays in the number too.
pub fn split_unit(text: &str) -> (&str, String) {
    let is_in_number =
        |letter: char| letter.is_numeric() || letter.is_whitespace() || WITHIN_NUMBERS.contains(narrow(letter));
    let Some(first_digit) = text.find(char::is_numeric) else { return (text, String::new()) };
    let start = text[..first_digit].trim_end_matches(|letter: char| !letter.is_alphabetic()).len();
    let run = text[first_digit..].split(|letter| !is_in_number(letter)).next().unwrap_or_default();
    let end = first_digit + run.trim_end_matches(|letter: char| !letter.is_numeric()).len();
    let end = end + exponent_length(&text[end..]);
    let sign = String::from_iter(text[start..first_digit].matches(CURRENCIES));
    let (words, after) = (&text[..start], &text[end..]);
    let gap = if words.is_empty() { "" } else { " " };
    (&text[start..end], format!("{sign}{gap}{words}{after}").trim().into())
}

/// Returns the length of an exponent such as `E+03` at the start of a text, or 0.
fn exponent_length(text: &str) -> usize {
    let Some(signed) = text.strip_prefix(['e', 'E']) else { return 0 };
    let digits = signed.strip_prefix(['+', '-']).unwrap_or(signed);
    let rest = digits.trim_start_matches(|letter: char| letter.is_ascii_digit());
    if rest.len() < digits.len() { text.len() - rest.len() } else { 0 }
}
