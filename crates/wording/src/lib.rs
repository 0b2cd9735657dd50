//! The catalogue of every word that a player sees, and a study's replacements for them.

mod variables;

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Message, Resource};
use fluent_syntax::{parser, serializer};

macro_rules! first_words {
    () => {
        concat!(
            include_str!("../../../wording/en/site.ftl"),
            include_str!("../../../wording/en/agents.ftl"),
            include_str!("../../../wording/en/play.ftl"),
            include_str!("../../../wording/en/one-shot.ftl"),
            include_str!("../../../wording/en/promises.ftl"),
            include_str!("../../../wording/en/multi-issue.ftl"),
            include_str!("../../../wording/en/contract.ftl"),
            include_str!("../../../wording/en/study.ftl"),
            include_str!("../../../wording/en/class.ftl"),
        )
    };
}

/// The syntax is [Fluent's](https://projectfluent.org). Variables such as `$chips` and `$give` stand for small pictures.
pub const CATALOGUE: &str = concat!(first_words!(), include_str!(concat!(env!("OUT_DIR"), "/of_parts.ftl")));
/// These words of the catalogue are in the first download.
pub const FIRST_WORDS: &str = first_words!();

/// The rest of the catalogue comes with the parts that use it. `build.rs` lists the files.
pub mod of_parts {
    include!(concat!(env!("OUT_DIR"), "/of_parts.rs"));
}

/// Each line has the id and the variables of a message in [`of_parts`], so that a study is checked without its words.
const OUTLINE: &str = include_str!(concat!(env!("OUT_DIR"), "/outline.txt"));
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
    #[error("has no ${name} to show")]
    UnknownVariableOfPart { name: String },
}

/// Checks words by message id, and gives the ids of those that will not do.
pub fn check(replacements: &BTreeMap<String, String>) -> Vec<(&str, BadReplacement)> {
    if replacements.is_empty() {
        return Vec::new();
    }
    let first = parse(FIRST_WORDS).expect(VALID);
    replacements.iter().filter_map(|(id, words)| Some((id.as_str(), check_one(&first, id, words).err()?))).collect()
}

fn check_one(first: &[Message<&str>], id: &str, words: &str) -> Result<(), BadReplacement> {
    let original = first.iter().find(|message| message.id.name == id);
    let known = original.map(variables::of).or_else(|| outlined_variables(id)).ok_or(BadReplacement::UnknownId)?;
    if words.matches(['{', '(']).count() > MOST_BRACES {
        return Err(BadReplacement::TooManyBraces);
    }
    let source = source(id, words);
    let parsed = parse(&source);
    let Some([replacement @ Message { value: Some(_), .. }]) = parsed.as_deref() else {
        return Err(BadReplacement::Syntax);
    };
    let Some(name) = variables::of(replacement).difference(&known).next().map(|&name| name.into()) else {
        return Ok(());
    };
    Err(match original {
        Some(original) => BadReplacement::UnknownVariable { name, original: words_of(original) },
        None => BadReplacement::UnknownVariableOfPart { name },
    })
}

fn outlined_variables<'a>(id: &str) -> Option<BTreeSet<&'a str>> {
    OUTLINE.lines().find_map(|line| {
        let mut names = line.split(' ');
        (names.next() == Some(id)).then(|| names.collect())
    })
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
    fn a_message_that_comes_with_a_part_is_checked_too() {
        assert_eq!(fault("file-fault", "{ $cause } in { $file }"), None);
        let unknown = BadReplacement::UnknownVariableOfPart { name: "other".into() };
        assert_eq!(fault("file-fault", "{ $other }"), Some(unknown));
        assert_eq!(fault("file", "a"), Some(BadReplacement::UnknownId));
    }

    #[test]
    fn a_replacement_may_use_only_the_variables_of_its_original() {
        assert_eq!(fault("title-game-of", r#"{ $count } rounds for $5, or { "{ $this }" }"#), None);
        for words in ["{ $other }", "{ $other ->\n*[a] b\n}", "{ $count ->\n*[a] {{ $other }}\n}", "{ NUMBER($other) }"]
        {
            let found = fault("title-game-of", words);
            assert!(matches!(found, Some(BadReplacement::UnknownVariable { name, .. }) if name == "other"), "{words}");
        }
        assert_eq!(fault("title-game-of", "{ $count"), Some(BadReplacement::Syntax));
        assert_eq!(fault("title-game-of", ""), Some(BadReplacement::Syntax));
        assert_eq!(fault("no-such-message", "a"), Some(BadReplacement::UnknownId));
    }
}
