//! A moment on the wall clock.

use std::fmt;
use std::time::{Duration, UNIX_EPOCH};

use serde::{Deserialize, Serialize};

/// The end of the year 9999, which is as far as RFC 3339 goes.
const LATEST: u64 = 253_402_300_799_999;
const TO_THE_SECOND: usize = "2026-01-31T09:30:00".len();

/// Written in RFC 3339, in UTC, to the millisecond. It is read with any offset from UTC.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Timestamp(u64);

impl Timestamp {
    pub fn from_unix_millis(millis: u64) -> Self {
        Self(millis.min(LATEST))
    }

    pub fn unix_millis(self) -> u64 {
        self.0
    }
}

impl fmt::Display for Timestamp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        humantime::format_rfc3339_millis(UNIX_EPOCH + Duration::from_millis(self.0)).fmt(f)
    }
}

impl From<Timestamp> for String {
    fn from(timestamp: Timestamp) -> Self {
        timestamp.to_string()
    }
}

impl TryFrom<String> for Timestamp {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        unix_millis(text.trim())
            .map(Self::from_unix_millis)
            .ok_or_else(|| format!("\"{text}\" is not a time like 2026-01-31T09:30:00.000Z"))
    }
}

/// humantime reads only UTC, and passes over some offsets without a word, so it is given the time without its offset.
fn unix_millis(text: &str) -> Option<u64> {
    let after_seconds = text.get(TO_THE_SECOND..)?;
    let offset = after_seconds.trim_start_matches(|letter: char| letter == '.' || letter.is_ascii_digit());
    let local = humantime::parse_rfc3339_weak(&text[..text.len() - offset.len()].to_ascii_uppercase()).ok()?;
    let local_millis = local.duration_since(UNIX_EPOCH).ok()?.as_millis() as u64;
    local_millis.checked_add_signed(-60_000 * minutes_ahead(offset.trim_start())?)
}

/// Reads `Z`, `+05:30`, `+0530` or `+05`. A time without an offset is in UTC.
fn minutes_ahead(offset: &str) -> Option<i64> {
    let (sign, hours, minutes) = match *offset.as_bytes() {
        [] | [b'Z' | b'z'] => return Some(0),
        [sign, tens, ones] => (sign, [tens, ones], *b"00"),
        [sign, tens, ones, b':', minute_tens, minute_ones] | [sign, tens, ones, minute_tens, minute_ones] => {
            (sign, [tens, ones], [minute_tens, minute_ones])
        }
        _ => return None,
    };
    let number = |[tens, ones]: [u8; 2]| Some(char::from(tens).to_digit(10)? * 10 + char::from(ones).to_digit(10)?);
    let hours = number(hours).filter(|&hours| hours < 24)?;
    let minutes = number(minutes).filter(|&minutes| minutes < 60)?;
    let ahead = i64::from(hours * 60 + minutes);
    match sign {
        b'+' => Some(ahead),
        b'-' => Some(-ahead),
        _ => None,
    }
}
