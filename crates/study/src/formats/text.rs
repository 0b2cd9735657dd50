//! Turns a file's bytes into text, and makes text safe for a spreadsheet.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

const MEBIBYTE: u64 = 1 << 20;
/// A file of this size holds about 100,000 games.
pub const MAX_BYTES: u64 = 256 * MEBIBYTE;

#[derive(Debug, thiserror::Error)]
pub enum BadText {
    #[error("cannot be read: {0}")]
    Io(io::Error),
    #[error("is larger than the limit of {} MiB; split it", MAX_BYTES / MEBIBYTE)]
    TooLarge,
    #[error(
        "is not UTF-8 or UTF-16 text; save it as UTF-8. For a table in Excel, choose \"CSV UTF-8\", or use the \
         workbook (.xlsx) itself"
    )]
    Encoding,
}

pub fn check_size(bytes: u64) -> Result<(), BadText> {
    if bytes > MAX_BYTES { Err(BadText::TooLarge) } else { Ok(()) }
}

/// `#[from]` would make the cause a source too, and it would be printed twice.
impl From<io::Error> for BadText {
    fn from(fault: io::Error) -> Self {
        Self::Io(fault)
    }
}

pub fn read(path: &Path) -> Result<String, BadText> {
    decode(&read_bytes(path)?)
}

pub fn read_bytes(path: &Path) -> Result<Vec<u8>, BadText> {
    let file = File::open(path)?;
    let length = file.metadata()?.len();
    check_size(length)?;
    // A pipe has no length to check beforehand.
    let mut bytes = Vec::with_capacity(length as usize);
    file.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    check_size(bytes.len() as u64)?;
    Ok(bytes)
}

/// Decodes UTF-8, or UTF-16 with a byte order mark, as Windows saves it. The mark is dropped.
pub fn decode(bytes: &[u8]) -> Result<String, BadText> {
    check_size(bytes.len() as u64)?;
    let Decoded { text, has_bad_bytes } = Decoded::of(bytes);
    if has_bad_bytes { Err(BadText::Encoding) } else { Ok(text.into()) }
}

/// Decoded text, for a reader that can use the sound lines of a damaged file.
pub struct Decoded<'a> {
    /// U+FFFD stands in for each bad sequence of bytes.
    pub text: Cow<'a, str>,
    pub has_bad_bytes: bool,
}

impl<'a> Decoded<'a> {
    pub fn of(bytes: &'a [u8]) -> Self {
        let (text, _, has_bad_bytes) = encoding_rs::UTF_8.decode(bytes);
        Self { text, has_bad_bytes }
    }
}

/// Puts a `'` in front if a spreadsheet would take the text for a formula, by OWASP's list for CSV injection.
pub fn inert(text: String) -> String {
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
        || text.starts_with(['\t', '\r', '\n']);
    if is_formula { format!("'{text}") } else { text }
}
