//! Markdown from a study, which is untrusted. Only the elements named here are made; all else stays text.

use counteroffer_study::markdown::{self, Node, Tag};
use leptos::prelude::*;

#[component]
pub fn Markdown(text: String) -> impl IntoView {
    view! { <div class="prose" dir="auto">{all(markdown::parse(&text))}</div> }
}

fn all(nodes: Vec<Node>) -> Vec<AnyView> {
    nodes.into_iter().map(one).collect()
}

fn one(node: Node) -> AnyView {
    let (tag, children) = match node {
        Node::Text(text) => return text.into_any(),
        Node::Element(tag, children) => (tag, all(children)),
    };
    let name = match tag {
        Tag::Link(address) => {
            return view! { <a href=address target="_blank" rel="noopener noreferrer">{children}</a> }.into_any();
        }
        Tag::List(Some(first)) => return view! { <ol start=first>{children}</ol> }.into_any(),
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
