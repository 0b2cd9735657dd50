//! Markdown from a study, which is untrusted. Only the elements named here are made; all else stays text.

use counteroffer_study::address;
use leptos::prelude::*;
use pulldown_cmark::{Event, HeadingLevel, Parser, Tag};

/// Deeper markup keeps its text and loses its form.
const DEEPEST: usize = 12;

#[component]
pub fn Markdown(text: String) -> impl IntoView {
    let mut open: Vec<(Tag, Vec<AnyView>)> = vec![(Tag::Paragraph, Vec::new())];
    let mut ignored = 0;
    for event in Parser::new(&text) {
        let child = match event {
            Event::Start(_) if open.len() > DEEPEST => {
                ignored += 1;
                continue;
            }
            Event::End(_) if ignored > 0 => {
                ignored -= 1;
                continue;
            }
            Event::Start(tag) => {
                open.push((tag, Vec::new()));
                continue;
            }
            Event::End(_) => open.pop().map(|(tag, children)| element(&tag, children)).into_any(),
            Event::Text(text) | Event::Html(text) | Event::InlineHtml(text) => text.to_string().into_any(),
            Event::Code(code) => view! { <code>{code.to_string()}</code> }.into_any(),
            Event::HardBreak => view! { <br /> }.into_any(),
            Event::Rule => view! { <hr /> }.into_any(),
            _ => " ".into_any(),
        };
        if let Some((_, children)) = open.last_mut() {
            children.push(child);
        }
    }
    view! { <div class="prose" dir="auto">{open.pop().map(|(_, children)| children)}</div> }
}

fn element(tag: &Tag, children: Vec<AnyView>) -> AnyView {
    match tag {
        Tag::Heading { level: HeadingLevel::H1, .. } => view! { <h2>{children}</h2> }.into_any(),
        Tag::Heading { .. } => view! { <h3>{children}</h3> }.into_any(),
        Tag::Paragraph | Tag::HtmlBlock | Tag::CodeBlock(_) => view! { <p>{children}</p> }.into_any(),
        Tag::BlockQuote(_) => view! { <blockquote>{children}</blockquote> }.into_any(),
        Tag::List(Some(first)) => view! { <ol start=*first>{children}</ol> }.into_any(),
        Tag::List(None) => view! { <ul>{children}</ul> }.into_any(),
        Tag::Item => view! { <li>{children}</li> }.into_any(),
        Tag::Emphasis => view! { <em>{children}</em> }.into_any(),
        Tag::Strong => view! { <strong>{children}</strong> }.into_any(),
        Tag::Link { dest_url, .. } if address::origin(dest_url).is_ok() => {
            view! { <a href=dest_url.to_string() target="_blank" rel="noopener noreferrer">{children}</a> }.into_any()
        }
        _ => children.into_any(),
    }
}
