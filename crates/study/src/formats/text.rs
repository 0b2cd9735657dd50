//! From a file's bytes to its text, for every reader in the project; and text for a spreadsheet.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

const MEBIBYTE: u64 = 1 << 20;
/// About 100,000 games.
pub const MAX_BYTES: u64 = 256 * MEBIBYTE;

#[derive(Debug, thiserror::Error)]
pub enum BadText {
    #[error("cannot be read: {0}")]
    Io(io::Error),
    #[error("is larger than the limit of {} MiB; split it", MAX_BYTES / MEBIBYTE)]
    TooLarge,
    #[error("is not UTF-8 or UTF-16 text; save it as UTF-8")]
    Encoding,
}

pub fn check_size(bytes: u64) -> Result<(), BadText> {
    if bytes > MAX_BYTES { Err(BadText::TooLarge) } else { Ok(()) }
}

/// Not `#[from]`, which would make the cause a source too, and print it twice.
impl From<io::Error> for BadText {
    fn from(fault: io::Error) -> Self {
        Self::Io(fault)
    }
}

pub fn read(path: &Path) -> Result<String, BadText> {
    match String::from_utf8(read_bytes(path)?) {
        // With no copy, so that a reader with a lower limit has the memory to refuse it.
        Ok(mut text) if !text.contains('\0') => {
            text.drain(..if text.starts_with('\u{FEFF}') { 3 } else { 0 });
            Ok(text)
        }
        Ok(_) => Err(BadText::Encoding),
        Err(other) => decode(other.as_bytes()),
    }
}

pub fn read_bytes(path: &Path) -> Result<Vec<u8>, BadText> {
    let file = File::open(path)?;
    let length = file.metadata()?.len();
    check_size(length)?;
    // A pipe has no length to check beforehand.
    let mut bytes = Vec::with_capacity(length as usize);
    file.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    check_size(bytes.len() as u64).map(|()| bytes)
}

/// UTF-8, or UTF-16 with a byte order mark, as Windows saves it. The mark is dropped.
pub fn decode(bytes: &[u8]) -> Result<String, BadText> {
    check_size(bytes.len() as u64)?;
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let (pairs, odd_byte) = bytes.as_chunks();
        let text: Result<String, _> = char::decode_utf16(pairs.iter().copied().map(unit)).collect();
        text.ok().filter(|_| odd_byte.is_empty())
    };
    match bytes {
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xEF, 0xBB, 0xBF, rest @ ..] | rest => String::from_utf8(rest.into()).ok(),
    }
    .filter(|text| !text.contains('\0'))
    .ok_or(BadText::Encoding)
}

/// With a `'` in front if a spreadsheet would take it for a formula, by OWASP's list for CSV injection.
pub fn inert(text: String) -> String {
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
        || text.starts_with(['\t', '\r', '\n']);
    if is_formula { format!("'{text}") } else { text }
}
