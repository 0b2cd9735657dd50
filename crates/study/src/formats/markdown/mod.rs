//! The part of Markdown that a study's texts may use. A test compares it with pulldown-cmark, which would be a tenth
//! of a participant's download.

mod blocks;
mod spans;

/// Deeper markup stays text.
const DEEPEST: usize = 12;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Node {
    Text(String),
    Element(Tag, Vec<Node>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Tag {
    /// A heading of the first level.
    Title,
    Heading,
    Paragraph,
    Quote,
    /// With the first number, if it has numbers.
    List(Option<u32>),
    Item,
    Rule,
    Break,
    Emphasis,
    Strong,
    Code,
    /// To an address that a study may name.
    Link(String),
}

pub fn parse(text: &str) -> Vec<Node> {
    blocks::parse(&Vec::from_iter(text.replace('\t', "    ").lines()), 0)
}
