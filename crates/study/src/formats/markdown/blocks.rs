//! Headings, paragraphs, quotes, lists and rules.

use super::{DEEPEST, Node, Tag, spans};

pub(super) fn parse(mut lines: &[&str], depth: usize) -> Vec<Node> {
    let mut blocks = Vec::new();
    while let Some(first) = lines.first() {
        let (block, length) = match opening(first) {
            Opening::Blank => (None, 1),
            Opening::Rule => (Some(Node::Element(Tag::Rule, Vec::new())), 1),
            Opening::Heading(tag, words) => (Some(Node::Element(tag, spans::parse(words, depth))), 1),
            Opening::Quote if depth < DEEPEST => quote(lines, depth),
            Opening::Item(marker) if depth < DEEPEST => list(lines, marker, depth),
            _ => paragraph(lines, depth),
        };
        blocks.extend(block);
        lines = &lines[length..];
    }
    blocks
}

/// With how many lines it took.
type Taken = (Option<Node>, usize);

#[derive(PartialEq)]
enum Opening<'a> {
    Blank,
    Rule,
    Heading(Tag, &'a str),
    Quote,
    Item(Marker),
    Words,
}

#[derive(Clone, Copy, PartialEq)]
struct Marker {
    number: Option<u32>,
    sign: u8,
    /// In bytes, with the spaces around it.
    width: usize,
}

fn indent(line: &str) -> usize {
    run(line, |byte| byte == b' ')
}

fn run(text: &str, is_in: fn(u8) -> bool) -> usize {
    text.bytes().take_while(|&byte| is_in(byte)).count()
}

fn opening(line: &str) -> Opening<'_> {
    let rest = line[indent(line)..].trim_end();
    let Some(first) = rest.bytes().next() else { return Opening::Blank };
    let (hashes, digits) = (run(rest, |byte| byte == b'#'), run(rest, |byte| byte.is_ascii_digit()));
    let is_space_at = |place: usize| rest.as_bytes().get(place).is_none_or(|&byte| byte == b' ');
    let is_rule = b"-*_".contains(&first)
        && rest.bytes().all(|byte| byte == first || byte == b' ')
        && rest.bytes().filter(|&byte| byte == first).count() >= 3;
    match rest.as_bytes().get(digits) {
        _ if is_rule => Opening::Rule,
        _ if first == b'>' => Opening::Quote,
        _ if (1..=6).contains(&hashes) && is_space_at(hashes) => {
            let words = rest[hashes..].trim_end_matches('#').strip_suffix(' ').unwrap_or(&rest[hashes..]);
            Opening::Heading(if hashes == 1 { Tag::Title } else { Tag::Heading }, words.trim())
        }
        Some(&sign)
            if digits <= 9
                && is_space_at(digits + 1)
                && if digits == 0 { &b"-*+"[..] } else { b".)" }.contains(&sign) =>
        {
            let width = indent(line) + digits + 1 + indent(&rest[digits + 1..]);
            Opening::Item(Marker { number: rest[..digits].parse().ok(), sign, width })
        }
        _ => Opening::Words,
    }
}

/// Whether a line belongs to the paragraph above it. A year at its start begins no list.
fn runs_on(line: &str) -> bool {
    matches!(opening(line), Opening::Words | Opening::Item(Marker { number: Some(0 | 2..), .. }))
}

fn paragraph(lines: &[&str], depth: usize) -> Taken {
    let is_underline = |line: &str, sign: u8| !line.trim().is_empty() && line.trim().bytes().all(|byte| byte == sign);
    let length = 1 + lines[1..].iter().take_while(|line| runs_on(line) && !is_underline(line, b'=')).count();
    let (tag, underline) = match lines.get(length) {
        Some(line) if is_underline(line, b'=') => (Tag::Title, 1),
        Some(line) if is_underline(line, b'-') => (Tag::Heading, 1),
        _ => (Tag::Paragraph, 0),
    };
    (Some(Node::Element(tag, spans::parse(lines[..length].join("\n").trim(), depth))), length + underline)
}

fn quote(lines: &[&str], depth: usize) -> Taken {
    let mut inside: Vec<&str> = Vec::new();
    for line in lines {
        match line.trim_start().strip_prefix('>') {
            Some(rest) => inside.push(rest.strip_prefix(' ').unwrap_or(rest)),
            None if runs_on(line) && inside.last().is_some_and(|last| !last.trim().is_empty()) => inside.push(line),
            None => break,
        }
    }
    (Some(Node::Element(Tag::Quote, parse(&inside, depth + 1))), inside.len())
}

fn list(lines: &[&str], first: Marker, depth: usize) -> Taken {
    let mut items = vec![vec![&lines[0][first.width..]]];
    let (mut width, mut length, mut is_loose, mut follows_blank) = (first.width, 1, false, false);
    for line in &lines[1..] {
        let kind = opening(line);
        let (is_blank, last) = (kind == Opening::Blank, items.len() - 1);
        match kind {
            Opening::Blank => items[last].push(""),
            _ if indent(line) >= width => items[last].push(&line[width..]),
            Opening::Item(marker) if marker.sign == first.sign => {
                width = marker.width;
                items.push(vec![&line[width..]]);
            }
            Opening::Words if !follows_blank => items[last].push(line),
            _ => break,
        }
        is_loose |= follows_blank && !is_blank;
        (follows_blank, length) = (is_blank, length + 1);
    }
    let unwrapped = |block| match block {
        Node::Element(Tag::Paragraph, spans) if !is_loose => spans,
        other => vec![other],
    };
    let item =
        |lines: Vec<&str>| Node::Element(Tag::Item, parse(&lines, depth + 1).into_iter().flat_map(unwrapped).collect());
    (Some(Node::Element(Tag::List(first.number), items.into_iter().map(item).collect())), length)
}
