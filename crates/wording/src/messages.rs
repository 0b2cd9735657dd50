//! Turns Fluent source into a list of ids with their words, and back.

use fluent_syntax::ast::{Entry, Message, Resource};
use fluent_syntax::{parser, serializer};

use crate::CATALOGUE;

/// Lists each English message's id and its words, in the form that a replacement takes.
pub fn messages() -> Vec<(&'static str, String)> {
    messages_in(CATALOGUE)
}

/// Does the same for any catalogue. It has no messages if it is not valid Fluent.
pub fn messages_in(catalogue: &str) -> Vec<(&str, String)> {
    parse(catalogue).iter().flatten().map(|message| (message.id.name, words_of(message))).collect()
}

pub(crate) fn parse(source: &str) -> Option<Vec<Message<&str>>> {
    let entries = parser::parse_runtime(source).ok()?.body.into_iter();
    Some(entries.filter_map(|entry| if let Entry::Message(message) = entry { Some(message) } else { None }).collect())
}

/// Writes a message without its id and its indent. This is the inverse of [`source`].
pub(crate) fn words_of(message: &Message<&str>) -> String {
    let source = serializer::serialize(&Resource { body: vec![Entry::Message(message.clone())] });
    source[message.id.name.len() + " =".len()..].replace("\n    ", "\n").trim().into()
}

/// Writes one replacement as Fluent source. Every line is indented, so that it can define no other message.
pub fn source(id: &str, words: &str) -> String {
    words.lines().fold(format!("{id} ="), |source, line| source + "\n    " + line) + "\n"
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_listed_words_mean_what_each_catalogue_says() {
        for catalogue in crate::LANGUAGES.iter().map(|language| language.source()) {
            let rewritten: String = messages_in(&catalogue).iter().map(|(id, words)| source(id, words)).collect();
            assert_eq!(parse(&rewritten).unwrap(), parse(&catalogue).unwrap());
        }
    }
}
