//! A room's code, such as `K7PM-2Q`. Its last symbol is a check on the others.

use std::fmt;
use std::str::FromStr;

/// None of these looks like another. Their count is prime, so the check finds any one wrong symbol or swapped pair.
const SYMBOLS: &[u8; 31] = b"23456789ABCDEFGHJKMNPQRSTUVWXYZ";
const SHORT: usize = 6;
const LONG: usize = 12;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct RoomCode(String);

/// Each symbol counts by its place from the end, and a sound code adds up to 0.
fn checksum(values: &[usize]) -> usize {
    values.iter().rev().zip(1..).map(|(value, weight)| value * weight).sum::<usize>() % SYMBOLS.len()
}

impl RoomCode {
    /// Makes a code for people to type.
    pub fn short(random: u64) -> Self {
        Self::of_length(SHORT, random)
    }

    /// Makes a code that travels only in a link, and that nobody could guess.
    pub fn long(random: u64) -> Self {
        Self::of_length(LONG, random)
    }

    fn of_length(length: usize, mut random: u64) -> Self {
        let base = SYMBOLS.len();
        let mut values = vec![0; length];
        for value in &mut values[..length - 1] {
            (*value, random) = ((random % base as u64) as usize, random / base as u64);
        }
        values[length - 1] = (base - checksum(&values)) % base;
        Self(values.into_iter().map(|value| char::from(SYMBOLS[value])).collect())
    }
}

/// The text is no room's code, because it is mistyped or cut short.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistyped;

impl FromStr for RoomCode {
    type Err = Mistyped;

    /// Letter case, spaces and dashes make no difference.
    fn from_str(text: &str) -> Result<Self, Mistyped> {
        let symbols = text.chars().filter(|letter| letter.is_alphanumeric()).take(LONG + 1);
        let code = String::from_iter(symbols).to_ascii_uppercase();
        let values: Option<Vec<usize>> = code.bytes().map(|own| SYMBOLS.iter().position(|&it| it == own)).collect();
        let is_sound = values.is_some_and(|values| [SHORT, LONG].contains(&values.len()) && checksum(&values) == 0);
        if is_sound { Ok(Self(code)) } else { Err(Mistyped) }
    }
}

impl fmt::Display for RoomCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (start, rest) = self.0.split_at(4);
        write!(f, "{start}-{rest}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_read_as_people_type_it() {
        for code in [RoomCode::short(123_456_789), RoomCode::long(u64::MAX)] {
            let written = code.to_string();
            for typed in
                [written.clone(), written.to_lowercase().replace('-', " "), format!(" {written}.\n").replace('-', "–")]
            {
                assert_eq!(typed.parse(), Ok(code.clone()), "{typed}");
            }
        }
        assert_eq!("".parse::<RoomCode>(), Err(Mistyped));
    }

    #[test]
    fn any_one_wrong_symbol_or_swapped_pair_is_found() {
        for random in (0..50).map(|number| number * 987_654_321) {
            let code = RoomCode::short(random).0.into_bytes();
            let is_taken = |typed: &[u8]| str::from_utf8(typed).unwrap().parse::<RoomCode>().is_ok();
            for place in 0..SHORT {
                for &symbol in SYMBOLS {
                    let mut typed = code.clone();
                    typed[place] = symbol;
                    assert_eq!(is_taken(&typed), typed == code);
                }
                let mut swapped = code.clone();
                swapped.swap(place, (place + 1) % SHORT);
                assert_eq!(is_taken(&swapped), swapped == code);
            }
        }
    }
}
