//! Reads a number as a person writes it, in any script, and never guesses between a fraction and thousands.

use crate::column::narrow;

/// These are the zeros of Unicode 14's decimal digits (category Nd). Each is followed by its digits 1 to 9.
#[rustfmt::skip]
const ZEROS: [u32; 66] = [
    0x30, 0x660, 0x6F0, 0x7C0, 0x966, 0x9E6, 0xA66, 0xAE6, 0xB66, 0xBE6, 0xC66, 0xCE6, 0xD66, 0xDE6, 0xE50, 0xED0,
    0xF20, 0x1040, 0x1090, 0x17E0, 0x1810, 0x1946, 0x19D0, 0x1A80, 0x1A90, 0x1B50, 0x1BB0, 0x1C40, 0x1C50, 0xA620,
    0xA8D0, 0xA900, 0xA9D0, 0xA9F0, 0xAA50, 0xABF0, 0xFF10, 0x104A0, 0x10D30, 0x11066, 0x110F0, 0x11136, 0x111D0,
    0x112F0, 0x11450, 0x114D0, 0x11650, 0x116C0, 0x11730, 0x118E0, 0x11950, 0x11C50, 0x11D50, 0x11DA0, 0x16A60,
    0x16AC0, 0x16B50, 0x1D7CE, 0x1D7D8, 0x1D7E2, 0x1D7EC, 0x1D7F6, 0x1E140, 0x1E2F0, 0x1E950, 0x1FBF0,
];
pub const CURRENCIES: [char; 9] = ['$', '€', '£', '¥', '￥', '₹', '₩', '₽', '₺'];
const ARABIC_DECIMAL_MARK: char = '\u{66B}';

const POINT_LANGUAGES: &str = "bn en fil he hi ja ko ms ta th zh";
const COMMA_LANGUAGES: &str =
    "bg ca cs da de el es et fi fr hr hu id it lt lv nb nl nn no pl pt ro ru sk sl sr sv tr uk vi";
/// In these regions the mark is not that of the language elsewhere, or both are in use.
const OTHER_REGIONS: &str = "419 ch do gt hn li mx ni pa pe pr sv us za";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DecimalMark {
    Point,
    Comma,
}

impl DecimalMark {
    /// Returns the mark of a language tag such as `pt-BR`, if there is no doubt about it.
    pub fn of_language(tag: &str) -> Option<Self> {
        let mut parts = tag.split('-');
        let is_among = |list: &str, part: &str| list.split(' ').any(|known| known.eq_ignore_ascii_case(part));
        let language = parts.next()?;
        if is_among(POINT_LANGUAGES, language) {
            (!parts.any(|region| region.eq_ignore_ascii_case("za"))).then_some(Self::Point)
        } else {
            let is_usual = !parts.any(|region| is_among(OTHER_REGIONS, region));
            (is_among(COMMA_LANGUAGES, language) && is_usual).then_some(Self::Comma)
        }
    }

    pub fn letter(self) -> char {
        match self {
            Self::Point => '.',
            Self::Comma => ',',
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BadNumber {
    NotANumber,
    /// The one point or comma may group thousands, or may begin a fraction.
    Ambiguous {
        whole: f64,
        fraction: f64,
    },
}

/// Reads forms such as `-5`, `.001`, `2,5`, `1 000`, `1.234,50`, `$5`, `4e2` and `２５`.
///
/// `1,250` and `1.250` are settled by the writer's decimal mark, and are ambiguous without one. They stay ambiguous if
/// that mark would make a fraction that ends in 0, because someone who types `50.000` hardly means 50.
pub fn read(text: &str, mark: Option<DecimalMark>) -> Result<f64, BadNumber> {
    let plain = String::from_iter(text.trim().chars().filter_map(plain_letter));
    let bare = plain.trim_matches(is_ornament);
    let (sign, unsigned) = match bare.strip_prefix('-') {
        Some(rest) => (-1.0, rest),
        None => (1.0, bare.strip_prefix('+').unwrap_or(bare)),
    };
    let unsigned = unsigned.trim_start_matches(is_ornament);
    let (digits, exponent) = unsigned.split_at(unsigned.find(['e', 'E']).unwrap_or(unsigned.len()));
    let value = |whole: &str, decimals: &str| {
        let is_sound = decimals.bytes().all(|digit| digit.is_ascii_digit());
        let number: f64 = format!("{}.{decimals}{exponent}", ungrouped(whole)?).parse().ok()?;
        (is_sound && number.is_finite()).then_some(sign * number)
    };

    let as_whole = value(digits, "");
    let last_mark = digits.char_indices().rfind(|(_, letter)| ['.', ',', ARABIC_DECIMAL_MARK].contains(letter));
    let Some((place, written)) = last_mark else { return as_whole.ok_or(BadNumber::NotANumber) };
    let (before, after) = (&digits[..place], &digits[place + written.len_utf8()..]);
    let as_fraction = if before.contains(written) { None } else { value(before, after) };
    match (as_whole, as_fraction, mark) {
        (None, None, _) => Err(BadNumber::NotANumber),
        (Some(number), None, _) | (None, Some(number), _) => Ok(number),
        (Some(_), Some(fraction), _) if !exponent.is_empty() => Ok(fraction),
        (Some(whole), Some(_), Some(mark)) if mark.letter() != written => Ok(whole),
        (Some(_), Some(fraction), Some(_)) if !after.ends_with('0') => Ok(fraction),
        (Some(whole), Some(fraction), _) => Err(BadNumber::Ambiguous { whole, fraction }),
    }
}

fn is_ornament(letter: char) -> bool {
    letter == ' ' || CURRENCIES.contains(&letter)
}

/// Gives ASCII for any script's digits, signs and spaces, and nothing for the marks that set the direction of text.
fn plain_letter(letter: char) -> Option<char> {
    let digit = ZEROS.iter().find_map(|&zero| char::from_digit(u32::from(letter).checked_sub(zero)?, 10));
    match letter {
        '\u{200B}' | '\u{200E}' | '\u{200F}' | '\u{61C}' | '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' => None,
        '\u{2212}' | '\u{2013}' => Some('-'),
        '。' => Some('.'),
        '\'' | '’' | '\u{66C}' => Some(' '),
        _ if letter.is_whitespace() && !letter.is_control() => Some(' '),
        _ => Some(digit.unwrap_or(narrow(letter))),
    }
}

/// Returns the digits alone. Any groups must be those of thousands, or India's of two and then three.
fn ungrouped(whole: &str) -> Option<String> {
    let Some(separator) = whole.chars().find(|letter| !letter.is_ascii_digit()) else { return Some(whole.into()) };
    let groups = Vec::from_iter(whole.split(separator));
    let [first, middle @ .., last] = &groups[..] else { return None };
    let has_size = |size: usize| first.len() <= size && middle.iter().all(|group| group.len() == size);
    let is_grouped = [' ', '.', ','].contains(&separator)
        && first.starts_with(|digit| digit != '0')
        && (has_size(3) || has_size(2))
        && last.len() == 3;
    let digits = groups.concat();
    (is_grouped && digits.bytes().all(|digit| digit.is_ascii_digit())).then_some(digits)
}
