//! Emphasis, code, links and line breaks, in one pass.

use super::{DEEPEST, Node, Tag};
use crate::address;

const ENTITIES: [(&str, char); 5] =
    [("&amp;", '&'), ("&lt;", '<'), ("&gt;", '>'), ("&quot;", '"'), ("&nbsp;", '\u{a0}')];

/// What has been read, as a stack of the marks that are still open. The first has no mark.
struct Open<'a>(Vec<(&'a str, Vec<Node>)>);

impl<'a> Open<'a> {
    fn add(&mut self, node: Node) {
        let last = self.0.len() - 1;
        match (self.0[last].1.last_mut(), node) {
            (Some(Node::Text(text)), Node::Text(more)) => *text += &more,
            (_, node) => self.0[last].1.push(node),
        }
    }

    fn write(&mut self, text: &str) {
        if !text.is_empty() {
            self.add(Node::Text(text.into()));
        }
    }

    /// Marks that are never closed stay text.
    fn abandon_above(&mut self, place: usize) {
        for (mark, nodes) in self.0.split_off(place + 1) {
            self.write(mark);
            nodes.into_iter().for_each(|node| self.add(node));
        }
    }

    fn close(&mut self, place: usize) -> (&'a str, Vec<Node>) {
        self.abandon_above(place);
        self.0.pop().unwrap_or_default()
    }

    fn begin(&mut self, mark: &'a str, room: usize) {
        if self.0.len() <= room { self.0.push((mark, Vec::new())) } else { self.write(mark) }
    }

    /// Closes what it can with a run of stars or underscores, and returns the rest.
    fn emphasize(&mut self, mut marks: &'a str) -> &'a str {
        while let Some(place) =
            marks.get(..1).and_then(|sign| self.0.iter().rposition(|(mark, _)| mark.starts_with(sign)))
        {
            let (opening, nodes) = self.close(place);
            let (tag, used) = if opening.len().min(marks.len()) > 1 { (Tag::Strong, 2) } else { (Tag::Emphasis, 1) };
            if opening.len() > used {
                self.0.push((&opening[used..], Vec::new()));
            }
            self.add(Node::Element(tag, nodes));
            marks = &marks[used..];
        }
        marks
    }

    fn link(&mut self, target: &str, words: Vec<Node>) {
        match address::origin(target) {
            Ok(_) => self.add(Node::Element(Tag::Link(target.into()), words)),
            Err(_) => words.into_iter().for_each(|node| self.add(node)),
        }
    }
}

/// Of an address in brackets, which may hold pairs of its own.
fn target_length(text: &str) -> Option<usize> {
    let mut depth = 0;
    let closes = |byte: u8| {
        depth += i32::from(byte == b'(') - i32::from(byte == b')');
        depth == 0
    };
    text.strip_prefix('(').and_then(|_| text.bytes().take_while(|&byte| byte != b']').position(closes))
}

pub(super) fn parse(text: &str, depth: usize) -> Vec<Node> {
    let (mut open, mut rest, room) = (Open(vec![("", Vec::new())]), text, DEEPEST - depth);
    while let Some(first) = rest.chars().next() {
        let (before, tail) = (text[..text.len() - rest.len()].chars().next_back(), &rest[first.len_utf8()..]);
        let (marks, after) = rest.split_at(if " *_`".contains(first) {
            rest.len() - rest.trim_start_matches(first).len()
        } else {
            first.len_utf8()
        });
        rest = match first {
            '\\' if tail.starts_with(|next: char| next.is_ascii_punctuation()) => {
                open.write(&tail[..1]);
                &tail[1..]
            }
            '\\' | ' ' if after.starts_with('\n') => {
                if marks != " " {
                    open.add(Node::Element(Tag::Break, Vec::new()));
                    after.trim_start()
                } else {
                    after
                }
            }
            '\n' => {
                open.write(" ");
                tail.trim_start()
            }
            '*' | '_' if marks.len() <= 3 => {
                let [left, right] = [before, after.chars().next()].map(|side| side.unwrap_or(' '));
                let leans = |toward: char, from: char| {
                    !toward.is_whitespace() && (!from.is_alphanumeric() || (first == '*' && toward.is_alphanumeric()))
                };
                match if leans(left, right) { open.emphasize(marks) } else { marks } {
                    left_over if !left_over.is_empty() && leans(right, left) => open.begin(left_over, room),
                    left_over => open.write(left_over),
                }
                after
            }
            '`' if after.contains(marks) => {
                let (code, after) = after.split_once(marks).unwrap_or_default();
                open.add(Node::Element(Tag::Code, vec![Node::Text(code.trim().into())]));
                after
            }
            '[' => {
                open.begin("[", room);
                tail
            }
            '!' if tail.starts_with('[') => {
                open.begin("![", room);
                &tail[1..]
            }
            ']' => match (open.0.iter().rposition(|(mark, _)| mark.ends_with('[')), target_length(tail)) {
                (Some(place), Some(length)) => {
                    let (mark, words) = open.close(place);
                    // An image is not loaded, and leaves its description.
                    let target = tail[1..length].split_whitespace().next().filter(|_| mark == "[");
                    open.link(target.unwrap_or_default(), words);
                    &tail[length + 1..]
                }
                _ => {
                    open.write("]");
                    tail
                }
            },
            _ => {
                let target = tail
                    .split_inclusive(['>', '<', ' '])
                    .take(usize::from(first == '<'))
                    .next()
                    .and_then(|target| target.strip_suffix('>'));
                match (
                    target.filter(|target| address::origin(target).is_ok()),
                    ENTITIES.iter().find(|(name, _)| rest.starts_with(name)),
                ) {
                    (Some(target), _) => {
                        open.link(target, vec![Node::Text(target.into())]);
                        &tail[target.len() + 1..]
                    }
                    (_, Some((name, letter))) => {
                        open.write(letter.encode_utf8(&mut [0; 4]));
                        &rest[name.len()..]
                    }
                    _ => {
                        open.write(marks);
                        after
                    }
                }
            }
        };
    }
    open.close(0).1
}
