//! The catalogue of every word that a player sees, and a study's replacements for them.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::Entry;
use fluent_syntax::parser;

pub const CATALOGUE: &str = include_str!("../../../wording/en.ftl");
/// Fluent's parser recurses on braces. The catalogue's own messages have at most 20.
const MOST_BRACES: usize = 60;

/// Each message's id and its words, as written.
pub fn messages() -> Vec<(&'static str, String)> {
    let mut messages: Vec<(&str, String)> = Vec::new();
    for line in CATALOGUE.lines() {
        match (line.strip_prefix("    "), line.split_once(" ="), messages.last_mut()) {
            (Some(more), _, Some((_, words))) => *words = format!("{words}\n{more}").trim().into(),
            (None, Some((id, words)), _) if !id.starts_with('#') => messages.push((id, words.trim().into())),
            _ => {}
        }
    }
    messages
}

/// One replacement as Fluent source. Every line is indented, so that it can define no other message.
pub fn source(id: &str, words: &str) -> String {
    words.lines().fold(format!("{id} ="), |source, line| source + "\n    " + line) + "\n"
}

fn variables(words: &str) -> BTreeSet<&str> {
    let after_braces = words.split('{').skip(1).filter_map(|rest| rest.trim_start().strip_prefix('$'));
    after_braces
        .filter_map(|rest| rest.split(|letter: char| !letter.is_alphanumeric() && letter != '_').next())
        .collect()
}

/// Why some words cannot replace a message.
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
    let known = BTreeMap::from_iter(messages());
    let check_one = |id: &str, words: &str| {
        let original = known.get(id).ok_or(BadReplacement::UnknownId)?;
        if words.matches(['{', '(']).count() > MOST_BRACES {
            return Err(BadReplacement::TooManyBraces);
        }
        let source = source(id, words);
        if !parser::parse_runtime(source.as_str())
            .is_ok_and(|resource| matches!(&resource.body[..], [Entry::Message(message)] if message.value.is_some()))
        {
            return Err(BadReplacement::Syntax);
        }
        match variables(words).difference(&variables(original)).next() {
            Some(&name) => Err(BadReplacement::UnknownVariable { name: name.into(), original: original.clone() }),
            None => Ok(()),
        }
    };
    replacements.iter().filter_map(|(id, words)| Some((id.as_str(), check_one(id, words).err()?))).collect()
}
