//! Finds the links and pictures in a text that a participant will not get, for the launch check.

use pulldown_cmark::{Event, Parser, Tag};

use super::{may_link_to, subset};

/// These begin or continue a link or a picture in HTML, in a reference, or in Markdown that did not parse.
const MARKS: [&str; 5] = ["<a ", "<img", "](", "][", "]: http"];
const QUOTED_LETTERS: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unshown {
    /// Only the link's words show. This is its address.
    Link(String),
    /// Only the picture's description shows. This is its address.
    Picture(String),
    /// The marks show as they were typed. This is how they begin.
    Marks(String),
}

pub fn unshown(text: &str) -> Vec<Unshown> {
    let mut found = Vec::new();
    let mut words = String::new();
    for event in Parser::new(&subset::restrict(text)) {
        match event {
            Event::Start(Tag::Link { dest_url, .. }) => {
                let target = subset::restore(&dest_url);
                found.extend((!may_link_to(&target)).then_some(Unshown::Link(target)));
            }
            Event::Start(Tag::Image { dest_url, .. }) => found.push(Unshown::Picture(subset::restore(&dest_url))),
            Event::Text(text) => words.push_str(&subset::restore(&text)),
            _ => words.push('\n'),
        }
    }
    found.extend(words.lines().flat_map(typed_marks));
    found
}

fn typed_marks(line: &str) -> Vec<Unshown> {
    let small_letters = line.to_ascii_lowercase();
    let places = MARKS.iter().flat_map(|mark| small_letters.match_indices(mark));
    places.map(|(place, _)| Unshown::Marks(line[place..].chars().take(QUOTED_LETTERS).collect())).collect()
}
