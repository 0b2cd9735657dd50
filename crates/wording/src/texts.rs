//! Finds the message for a text that comes as data: a good, a case's brief or a lesson's page.
//!
//! Logs and links hold such a text in English. Its message's id is made from that English, so a text that somebody has
//! changed has no message, and is never shown as the translation of what it was.

const PREFIX: &str = "text";
const WORDS_IN_AN_ID: usize = 4;

/// The id has the text's first words and a hash of it all, as `text-apples-6a4ad9` has.
pub fn text_id(text: &str) -> String {
    let text = text.trim();
    // This is FNV-1a. Studies hold these ids, so it must never change.
    let hash = text.bytes().fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
    let words = text.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let stem = words.take(WORDS_IN_AN_ID).fold(PREFIX.to_owned(), |id, word| id + "-" + word);
    format!("{}-{:06x}", stem.to_ascii_lowercase(), hash >> 8)
}

pub fn is_text_id(id: &str) -> bool {
    let (stem, hash) = id.rsplit_once('-').unwrap_or_default();
    stem.starts_with(PREFIX) && hash.len() == 6 && hash.bytes().all(|digit| digit.is_ascii_hexdigit())
}
