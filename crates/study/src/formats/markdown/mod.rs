//! The part of Markdown that a study's texts may use. pulldown-cmark parses it, and only the elements in [`Tag`] are
//! made from its events.

mod subset;
mod unshown;

pub use unshown::{Unshown, unshown};

use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag as CommonMarkTag};
use serde::{Deserialize, Serialize};

use super::address;
use crate::design::{Design, Picture};

/// Elements that are nested deeper leave only their text. Twelve levels of lists fit, with emphasis inside them.
const MOST_DEPTH: usize = 36;
const CONTACT_SCHEMES: [&str; 2] = ["mailto", "tel"];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Node {
    Text(String),
    Element(Tag, Vec<Node>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Tag {
    /// A title is a heading of the first level.
    Title,
    Heading,
    Paragraph,
    Quote,
    /// A numbered list holds its first number.
    List(Option<u32>),
    Item,
    Rule,
    Break,
    Emphasis,
    Strong,
    Code,
    /// The address is one that a study may name, or an email address or a phone number.
    Link(String),
    /// This is the source of one of the study's pictures. The element holds its description.
    Picture(String),
    /// A table holds a row of headings, and then rows.
    Table,
    HeadingRow,
    Row,
    Cell,
}

/// Parses a text that has neither tables nor pictures.
pub fn parse(text: &str) -> Vec<Node> {
    children(&mut Parser::new(&subset::restrict(text)), &[], 0)
}

/// Parses a text of this study.
pub fn parse_for(design: &Design, text: &str) -> Vec<Node> {
    let options = if design.rich_text { Options::ENABLE_TABLES } else { Options::empty() };
    children(&mut Parser::new_ext(&subset::restrict(text), options), &design.pictures, 0)
}

/// Says whether a text has what would be a table, if its study allowed them.
pub fn has_table(text: &str) -> bool {
    let is_table = |event: Event| matches!(event, Event::Start(CommonMarkTag::Table(_)));
    Parser::new_ext(&subset::restrict(text), Options::ENABLE_TABLES).any(is_table)
}

/// Reads events up to the end of the element that they are in.
fn children(events: &mut Parser, pictures: &[Picture], depth: usize) -> Vec<Node> {
    let mut nodes = Vec::new();
    // An element that is not allowed leaves its contents in its place.
    let mut skipped_elements = 0;
    while let Some(event) = events.next() {
        match event {
            Event::Start(tag) => match allowed(tag, pictures) {
                Some(tag) if depth < MOST_DEPTH => {
                    nodes.push(Node::Element(tag, children(events, pictures, depth + 1)))
                }
                _ => skipped_elements += 1,
            },
            Event::End(_) if skipped_elements == 0 => break,
            Event::End(_) => skipped_elements -= 1,
            Event::Text(text) | Event::Html(text) | Event::InlineHtml(text) => push_text(&mut nodes, &text),
            Event::SoftBreak => push_text(&mut nodes, " "),
            Event::Code(code) => {
                let code = subset::restore(&code).trim().into();
                nodes.push(Node::Element(Tag::Code, vec![Node::Text(code)]));
            }
            Event::HardBreak => nodes.push(Node::Element(Tag::Break, Vec::new())),
            Event::Rule => nodes.push(Node::Element(Tag::Rule, Vec::new())),
            // The other events belong to extensions that are off.
            _ => {}
        }
    }
    nodes
}

/// An image that is not among the study's pictures is never loaded, and leaves its description.
fn allowed(tag: CommonMarkTag, pictures: &[Picture]) -> Option<Tag> {
    match tag {
        CommonMarkTag::Image { dest_url, .. } => pictures
            .iter()
            .find(|picture| picture.name == *dest_url)
            .map(|picture| Tag::Picture(picture.source.clone())),
        CommonMarkTag::Table(_) => Some(Tag::Table),
        CommonMarkTag::TableHead => Some(Tag::HeadingRow),
        CommonMarkTag::TableRow => Some(Tag::Row),
        CommonMarkTag::TableCell => Some(Tag::Cell),
        CommonMarkTag::Heading { level: HeadingLevel::H1, .. } => Some(Tag::Title),
        CommonMarkTag::Heading { .. } => Some(Tag::Heading),
        CommonMarkTag::Paragraph | CommonMarkTag::CodeBlock(_) => Some(Tag::Paragraph),
        CommonMarkTag::BlockQuote(_) => Some(Tag::Quote),
        // CommonMark limits the number to nine digits.
        CommonMarkTag::List(first) => Some(Tag::List(first.map(|first| first as u32))),
        CommonMarkTag::Item => Some(Tag::Item),
        CommonMarkTag::Emphasis => Some(Tag::Emphasis),
        CommonMarkTag::Strong => Some(Tag::Strong),
        CommonMarkTag::Link { dest_url, .. } => {
            let target = subset::restore(&dest_url);
            may_link_to(&target).then_some(Tag::Link(target))
        }
        _ => None,
    }
}

fn may_link_to(target: &str) -> bool {
    let is_contact = target.split_once(':').is_some_and(|(scheme, contact)| {
        CONTACT_SCHEMES.contains(&scheme.to_ascii_lowercase().as_str()) && !contact.is_empty()
    });
    is_contact || address::origin(target).is_ok()
}

fn push_text(nodes: &mut Vec<Node>, text: &str) {
    let text = subset::restore(text);
    match nodes.last_mut() {
        Some(Node::Text(before)) => before.push_str(&text),
        _ => nodes.push(Node::Text(text)),
    }
}
