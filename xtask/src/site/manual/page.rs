//! Turns one page of Markdown into a page of the manual.

use anyhow::Result;
use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd, html};

use super::name_on_site;

/// A page with so many sections gets a list of them.
const LEAST_SECTIONS_LISTED: usize = 4;

pub struct Page {
    body: String,
    headings: Vec<Heading>,
    /// Each link within the manual has the path that it leads to, and its anchor, which may be empty.
    pub links: Vec<(String, String)>,
}

struct Heading {
    level: HeadingLevel,
    text: String,
    anchor: String,
}

impl Page {
    /// `target` finds the path of a relative link. Where it finds none, the link's words stay as plain text.
    pub fn of(markdown: &str, target: impl Fn(&str) -> Result<Option<String>>) -> Result<Self> {
        let parsed = Vec::from_iter(Parser::new_ext(markdown, Options::ENABLE_TABLES));
        let mut page = Self { body: String::new(), headings: Vec::new(), links: Vec::new() };
        let (mut events, mut is_linked) = (Vec::new(), true);
        let raw = |html: &'static str| Event::Html(html.into());
        for (place, mut event) in parsed.iter().cloned().enumerate() {
            match &mut event {
                Event::Start(Tag::Heading { level, id, .. }) => {
                    *id = Some(page.add_heading(*level, &parsed[place..]).into());
                }
                Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) if !dest_url.contains(':') => {
                    let (address, anchor) = dest_url.split_once('#').unwrap_or((dest_url, ""));
                    let Some(path) = target(address)? else {
                        is_linked = false;
                        continue;
                    };
                    let on_site = format!("{}#{anchor}", name_on_site(&path));
                    page.links.push((path, anchor.into()));
                    *dest_url = on_site.trim_end_matches('#').to_owned().into();
                }
                Event::End(TagEnd::Link) if !is_linked => {
                    is_linked = true;
                    continue;
                }
                Event::Html(text) | Event::InlineHtml(text) if text.starts_with("<!--") => continue,
                Event::Html(text) | Event::InlineHtml(text) => event = Event::Text(text.clone()),
                // A keyboard can scroll only what takes the focus.
                Event::Start(Tag::Table(_) | Tag::CodeBlock(_)) => {
                    events.push(raw(r#"<div class="wide" tabindex="0">"#))
                }
                Event::End(TagEnd::Table | TagEnd::CodeBlock) => {
                    events.push(std::mem::replace(&mut event, raw("</div>")));
                }
                _ => {}
            }
            events.push(event);
        }
        html::push_html(&mut page.body, events.into_iter());
        Ok(page)
    }

    /// Gives the anchor that GitHub gives the heading, so that the same link works in both places.
    fn add_heading(&mut self, level: HeadingLevel, from_its_start: &[Event]) -> String {
        let within = from_its_start.iter().take_while(|event| !matches!(event, Event::End(TagEnd::Heading(_))));
        let text = String::from_iter(within.filter_map(|event| match event {
            Event::Text(text) | Event::Code(text) => Some(&**text),
            _ => None,
        }));
        let mut anchor = text.to_lowercase().replace(' ', "-");
        anchor.retain(|letter| letter.is_alphanumeric() || "-_".contains(letter));
        match self.headings.iter().filter(|earlier| earlier.text == text).count() {
            0 => {}
            repeats => anchor += &format!("-{repeats}"),
        }
        self.headings.push(Heading { level, text, anchor: anchor.clone() });
        anchor
    }

    pub fn has_heading(&self, anchor: &str) -> bool {
        self.headings.iter().any(|heading| heading.anchor == anchor)
    }

    pub fn html(&self) -> String {
        let title = self.headings.first().map(|heading| escaped(&heading.text)).unwrap_or_default();
        format!(include_str!("page.html"), title = title, sections = self.sections(), body = self.body)
    }

    fn sections(&self) -> String {
        let sections = self.headings.iter().filter(|heading| heading.level == HeadingLevel::H2);
        let links = Vec::from_iter(sections.map(|it| format!("<a href=\"#{}\">{}</a>", it.anchor, escaped(&it.text))));
        if links.len() < LEAST_SECTIONS_LISTED {
            return String::new();
        }
        format!("<nav class=\"sections\" aria-label=\"On this page\">{}</nav>", links.concat())
    }
}

fn escaped(text: &str) -> String {
    let mut escaped = String::new();
    html::push_html(&mut escaped, [Event::Text(text.into())].into_iter());
    escaped
}
