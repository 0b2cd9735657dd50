//! Checks a study's replacements for messages.

use std::collections::BTreeMap;

use fluent_syntax::ast::Message;

use crate::messages::{parse, source, words_of};
use crate::variables;

/// Fluent's parser recurses on braces. The catalogues' own messages have at most 30.
const MOST_BRACES: usize = 60;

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

/// Checks words by message id against the whole catalogue of any language, and gives the ids of those that will not do.
pub fn check<'a>(replacements: &'a BTreeMap<String, String>, catalogue: &str) -> Vec<(&'a str, BadReplacement)> {
    if replacements.is_empty() {
        return Vec::new();
    }
    let all = parse(catalogue).unwrap_or_default();
    replacements.iter().filter_map(|(id, words)| Some((id.as_str(), check_one(&all, id, words).err()?))).collect()
}

fn check_one(all: &[Message<&str>], id: &str, words: &str) -> Result<(), BadReplacement> {
    let original = all.iter().find(|message| message.id.name == id).ok_or(BadReplacement::UnknownId)?;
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
        check(&[(id.into(), words.into())].into(), crate::CATALOGUE).pop().map(|(_, fault)| fault)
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
