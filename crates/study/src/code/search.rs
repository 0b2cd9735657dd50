//! Finds result codes in pasted text.

use super::ResultCode;
use super::layout::{BASE32, GROUP, LAYOUTS, Layout};

/// This much of a damaged code's line is quoted, since it may tell who sent the code.
const QUOTED_LETTERS: usize = 100;

/// Gives every code in a text. For a damaged one it gives the start of its line.
pub fn find(text: &str) -> Vec<Result<ResultCode, String>> {
    let mut letters = Vec::new();
    let mut lines = Vec::new();
    for line in text.lines() {
        lines.push((letters.len(), line.trim_start()));
        letters.extend(line.chars().filter_map(normalized));
    }
    let prefix_of = |layout: &Layout| Vec::from_iter(layout.prefix.chars().filter_map(normalized));
    let layouts = Vec::from_iter(LAYOUTS.iter().map(|layout| (prefix_of(layout), layout)));
    let mut found = Vec::new();
    for start in 0..letters.len() {
        for (prefix, layout) in &layouts {
            let Some(after_prefix) = letters[start..].strip_prefix(&prefix[..]) else { continue };
            if let Some(result) = read(layout, after_prefix) {
                found.push(Ok(result));
            } else if is_grouped(after_prefix) {
                let (_, line) = lines[lines.partition_point(|&(first, _)| first <= start) - 1];
                found.push(Err(line.chars().take(QUOTED_LETTERS).collect()));
            }
        }
    }
    found
}

/// Gives a letter as a code would have it. It drops what chats, mail and spreadsheets put in when they break a line.
fn normalized(letter: char) -> Option<u8> {
    match letter.to_ascii_uppercase() {
        _ if letter.is_whitespace() => None,
        '>' | '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}' => None,
        '\u{2010}'..='\u{2015}' | '\u{2212}' => Some(b'-'),
        'O' => Some(b'0'),
        'I' | 'L' => Some(b'1'),
        other => Some(u8::try_from(other).unwrap_or(b'?')),
    }
}

fn read(layout: &Layout, letters: &[u8]) -> Option<ResultCode> {
    // No code has as many as one hyphen for each symbol.
    let decode = |count: usize| {
        let symbols = letters.iter().take(2 * count).copied().filter(|&letter| letter != b'-').take(count);
        BASE32.decode(&Vec::from_iter(symbols)).ok()
    };
    let length = *decode(8)?.first()?;
    (layout.read)(&decode(BASE32.encode_len(length.into()))?)
}

/// Says whether the first hyphens are as in a code, so that ordinary words are not reported as damaged codes.
fn is_grouped(letters: &[u8]) -> bool {
    letters.iter().take(2 * GROUP + 3).filter(|&&letter| letter == b'-').count() == 3
}
