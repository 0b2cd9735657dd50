//! The catalogue of every word that a player sees, and a study's replacements for them.

mod variables;

use std::collections::BTreeMap;

use fluent_syntax::ast::{Entry, Message, Resource};
use fluent_syntax::{parser, serializer};

/// The syntax is [Fluent's](https://projectfluent.org). Variables such as `$chips` and `$give` stand for small pictures.
pub const CATALOGUE: &str = concat!(
    include_str!("../../../wording/en/site.ftl"),
    include_str!("../../../wording/en/agents.ftl"),
    include_str!("../../../wording/en/play.ftl"),
    include_str!("../../../wording/en/one-shot.ftl"),
    include_str!("../../../wording/en/promises.ftl"),
    include_str!("../../../wording/en/multi-issue.ftl"),
    include_str!("../../../wording/en/contract.ftl"),
    include_str!("../../../wording/en/study.ftl"),
    include_str!("../../../wording/en/class.ftl"),
    include_str!("../../../wording/en/data.ftl"),
);
const VALID: &str = "the catalogue is valid Fluent";
/// Fluent's parser recurses on braces. The catalogue's own messages have at most 20.
const MOST_BRACES: usize = 60;

/// Lists each message's id and its words, in the form that a replacement takes.
pub fn messages() -> Vec<(&'static str, String)> {
    parse(CATALOGUE).expect(VALID).iter().map(|message| (message.id.name, words_of(message))).collect()
}

fn parse(source: &str) -> Option<Vec<Message<&str>>> {
    let entries = parser::parse_runtime(source).ok()?.body.into_iter();
    Some(entries.filter_map(|entry| if let Entry::Message(message) = entry { Some(message) } else { None }).collect())
}

/// Writes a message without its id and its indent. This is the inverse of [`source`].
fn words_of(message: &Message<&str>) -> String {
    let source = serializer::serialize(&Resource { body: vec![Entry::Message(message.clone())] });
    source[message.id.name.len() + " =".len()..].replace("\n    ", "\n").trim().into()
}

/// Writes one replacement as Fluent source. Every line is indented, so that it can define no other message.
pub fn source(id: &str, words: &str) -> String {
    words.lines().fold(format!("{id} ="), |source, line| source + "\n    " + line) + "\n"
}

/// Says why some words cannot replace a message.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadReplacement {
    #[error("there is no message with this id")]
    UnknownId,
    #[error("has more than {MOST_BRACES} braces and brackets")]
    TooManyBraces,
    #[error("is empty, or not valid Fluent; check its braces")]
    Syntax,
    #[error("has no ${name} to show; the original is: {original}")]
    UnknownVariable { name: String, original: String },
}

/// Checks words by message id, and gives the ids of those that will not do.
pub fn check(replacements: &BTreeMap<String, String>) -> Vec<(&str, BadReplacement)> {
    if replacements.is_empty() {
        return Vec::new();
    }
    let catalogue = parse(CATALOGUE).expect(VALID);
    replacements.iter().filter_map(|(id, words)| Some((id.as_str(), check_one(&catalogue, id, words).err()?))).collect()
}

fn check_one(catalogue: &[Message<&str>], id: &str, words: &str) -> Result<(), BadReplacement> {
    let original = catalogue.iter().find(|message| message.id.name == id).ok_or(BadReplacement::UnknownId)?;
    if words.matches(['{', '(']).count() > MOST_BRACES {
        return Err(BadReplacement::TooManyBraces);
    }
    let source = source(id, words);
    let parsed = parse(&source);
    let Some([replacement @ Message { value: Some(_), .. }]) = parsed.as_deref() else {
        return Err(BadReplacement::Syntax);
    };
    match variables::of(replacement).difference(&variables::of(original)).next() {
        Some(&name) => Err(BadReplacement::UnknownVariable { name: name.into(), original: words_of(original) }),
        None => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fault(id: &str, words: &str) -> Option<BadReplacement> {
        check(&[(id.into(), words.into())].into()).pop().map(|(_, fault)| fault)
    }

    #[test]
    fn the_listed_words_mean_what_the_catalogue_says() {
        let rewritten: String = messages().iter().map(|(id, words)| source(id, words)).collect();
        assert_eq!(parse(&rewritten).unwrap(), parse(CATALOGUE).unwrap());
    }

    #[test]
    fn a_replacement_may_use_only_the_variables_of_its_original() {
        assert_eq!(fault("length", r#"{ $count } rounds for $5, or { "{ $this }" }"#), None);
        for words in ["{ $other }", "{ $other ->\n*[a] b\n}", "{ $count ->\n*[a] {{ $other }}\n}", "{ NUMBER($other) }"]
        {
            let found = fault("length", words);
            assert!(matches!(found, Some(BadReplacement::UnknownVariable { name, .. }) if name == "other"), "{words}");
        }
        assert_eq!(fault("length", "{ $count"), Some(BadReplacement::Syntax));
        assert_eq!(fault("length", ""), Some(BadReplacement::Syntax));
        assert_eq!(fault("no-such-message", "a"), Some(BadReplacement::UnknownId));
    }
}
