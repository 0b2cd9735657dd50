//! Keeps the rest of CommonMark away from the parser, which has no switches for it.
//!
//! A study has no HTML, code blocks or link definitions, and only five entities. What looks like one of those is shown
//! as it was typed, where CommonMark would hide it or change it.

use crate::formats::address;

/// Unicode reserves this noncharacter for a program's own use. It stops the parser from recognising a mark.
const BREAKER: char = '\u{FDD0}';
const ENTITIES: [&str; 5] = ["&amp;", "&lt;", "&gt;", "&quot;", "&nbsp;"];

/// Rewrites a text for the parser. Whatever the parser gives back must go through [`restore`].
pub(super) fn restrict(text: &str) -> String {
    let mut restricted = String::new();
    // pulldown-cmark takes a lone carriage return for the end of a line only in some places, and can then lose text.
    let text = text.replace("\r\n", "\n").replace('\r', " ").replace('\t', "    ");
    for line in without_spare_indents(&text) {
        let has_words = line.contains(char::is_alphanumeric);
        for (place, letter) in line.char_indices() {
            let (before, after) = line.split_at(place);
            if needs_breaker(before, after) || (has_words && is_edge_of_blank(before, after)) {
                restricted.push(BREAKER);
            }
            restricted.push(letter);
        }
        restricted.push('\n');
    }
    restricted
}

pub(super) fn restore(text: &str) -> String {
    text.replace(BREAKER, "")
}

/// Says whether a mark that a study may not use begins at this point of a line.
fn needs_breaker(before: &str, after: &str) -> bool {
    let begins_name = after.starts_with(|next: char| next.is_ascii_alphanumeric() || "/!?#".contains(next));
    match before.chars().next_back() {
        Some('<') if begins_name => !begins_autolink(after),
        Some('&') if begins_name => !ENTITIES.iter().any(|entity| after.starts_with(&entity[1..])),
        Some(']') if after.starts_with(':') => true,
        Some('`' | '~') => false,
        _ => after.starts_with("```") || after.starts_with("~~~"),
    }
}

/// Four or more underscores among words are a blank to fill in, and not emphasis.
fn is_edge_of_blank(before: &str, after: &str) -> bool {
    (after.starts_with("____") && !before.ends_with('_')) || (before.ends_with("____") && !after.starts_with('_'))
}

fn begins_autolink(after_bracket: &str) -> bool {
    let end = after_bracket.find(['>', '<', ' ']);
    end.is_some_and(|end| after_bracket[end..].starts_with('>') && address::origin(&after_bracket[..end]).is_ok())
}

/// The column at which the text of a list's item begins.
struct ItemColumn {
    typed: usize,
    rewritten: usize,
}

/// Indents each line just as far as the list item that it is in, since four more spaces would make it a code block.
fn without_spare_indents(text: &str) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    let mut open_items: Vec<ItemColumn> = Vec::new();
    for line in text.lines() {
        if line.trim().is_empty() {
            lines.push(String::new());
            continue;
        }
        let content = line.trim_start_matches(' ');
        let indent = line.len() - content.len();
        let depth = open_items.partition_point(|item| item.typed <= indent);
        let margin = open_items[..depth].last().map_or(0, |item| item.rewritten);
        let item = split_list_marker(content);
        // Other lines run on from the paragraph above them, however little they are indented.
        if item.is_some() || lines.last().is_some_and(String::is_empty) {
            open_items.truncate(depth);
        }
        match item {
            Some((marker, words)) => {
                open_items.push(ItemColumn { typed: line.len() - words.len(), rewritten: margin + marker.len() + 1 });
                lines.push(format!("{}{marker} {words}", " ".repeat(margin)));
            }
            None => lines.push(" ".repeat(margin) + content),
        }
    }
    lines
}

/// Splits `- words` or `12. words` into the marker and the words.
fn split_list_marker(line: &str) -> Option<(&str, &str)> {
    let (marker, words) = line.split_once(' ')?;
    let is_number = marker.strip_suffix(['.', ')']).is_some_and(|number| number.parse::<u32>().is_ok());
    (is_number || ["-", "*", "+"].contains(&marker)).then(|| (marker, words.trim_start_matches(' ')))
}
