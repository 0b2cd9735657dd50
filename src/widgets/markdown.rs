//! Markdown from a study, which is untrusted. Only the elements named here are made; all else stays text.

use counteroffer_study::markdown::{self, Node, Tag};
use leptos::prelude::*;

#[component]
pub fn Markdown(text: String) -> impl IntoView {
    prose(markdown::parse(&text))
}

pub fn prose(nodes: Vec<Node>) -> AnyView {
    view! { <div class="prose" dir="auto">{all(nodes, false)}</div> }.into_any()
}

fn all(nodes: Vec<Node>, are_headings: bool) -> Vec<AnyView> {
    nodes.into_iter().map(|node| one(node, are_headings)).collect()
}

fn words(nodes: &[Node]) -> String {
    let of_node = |node: &Node| match node {
        Node::Text(text) => text.clone(),
        Node::Element(_, children) => words(children),
    };
    nodes.iter().map(of_node).collect()
}

fn one(node: Node, is_heading: bool) -> AnyView {
    let (tag, children) = match node {
        Node::Text(text) => return text.into_any(),
        Node::Element(tag, children) => (tag, children),
    };
    let description = if let Tag::Picture(_) = tag { words(&children) } else { String::new() };
    let children = all(children, tag == Tag::HeadingRow);
    let name = match tag {
        Tag::Link(address) => {
            return view! { <a href=address target="_blank" rel="noopener noreferrer">{children}</a> }.into_any();
        }
        Tag::List(Some(first)) => return view! { <ol start=first>{children}</ol> }.into_any(),
        Tag::Picture(source) => return view! { <img src=source alt=description /> }.into_any(),
        Tag::Table => "table",
        Tag::HeadingRow | Tag::Row => "tr",
        Tag::Cell if is_heading => "th",
        Tag::Cell => "td",
        Tag::List(None) => "ul",
        Tag::Item => "li",
        Tag::Title => "h2",
        Tag::Heading => "h3",
        Tag::Paragraph => "p",
        Tag::Quote => "blockquote",
        Tag::Rule => "hr",
        Tag::Break => "br",
        Tag::Emphasis => "em",
        Tag::Strong => "strong",
        Tag::Code => "code",
    };
    leptos::html::custom(name).child(children).into_any()
}
