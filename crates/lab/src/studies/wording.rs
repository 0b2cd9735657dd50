//! The catalogue of every word that a player sees, and a study's replacements for them.

use std::collections::{BTreeMap, BTreeSet};

use counteroffer_study::design::Problem;
use fluent_syntax::ast::Entry;
use fluent_syntax::parser;

pub const CATALOGUE: &str = include_str!("../../../../wording/en.ftl");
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

pub(super) fn problems(wording: &BTreeMap<String, String>) -> Vec<Problem> {
    let known = if wording.is_empty() { BTreeMap::new() } else { BTreeMap::from_iter(messages()) };
    let check = |id: &str, words: &str| {
        let original = known.get(id).ok_or("there is no message with this id")?;
        if words.matches(['{', '(']).count() > MOST_BRACES {
            return Err(format!("has more than {MOST_BRACES} braces and brackets"));
        }
        let source = source(id, words);
        if !parser::parse_runtime(source.as_str())
            .is_ok_and(|resource| matches!(&resource.body[..], [Entry::Message(message)] if message.value.is_some()))
        {
            return Err("is empty, or not valid Fluent; check its braces".into());
        }
        match variables(words).difference(&variables(original)).next() {
            Some(name) => Err(format!("has no ${name} to show; the original is: {original}")),
            None => Ok(()),
        }
    };
    wording
        .iter()
        .filter_map(|(id, words)| Some(Problem::at(format!("/wording/{id}"), check(id, words).err()?)))
        .collect()
}
