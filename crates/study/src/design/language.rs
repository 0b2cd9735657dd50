//! Which language a participant reads. A study's words are its stimuli, so only a lesson follows the reader's own choice.

use serde::{Deserialize, Serialize};

use super::Design;

/// The wording crate has this too. Depending on that crate would rebuild the log's readers at each change of a word.
const ENGLISH: &str = "en";

/// The languages that somebody has asked for. Each is the tag of a catalogue that their site has.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Reader {
    /// Their link has this as `lang`.
    pub linked: Option<String>,
    pub picked: Option<String>,
    pub of_browser: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PageLanguage {
    /// This is the language of the page, and of a study's own words.
    pub tag: String,
    /// This is the language of all other words. They are English if the site has no such catalogue.
    pub catalogue: String,
    /// The page offers the picker.
    pub may_choose: bool,
}

impl Reader {
    /// Gives the language of a page outside a study.
    pub fn language(self) -> PageLanguage {
        let tag = self.linked.or(self.picked).or(self.of_browser).unwrap_or(ENGLISH.into());
        PageLanguage { catalogue: tag.clone(), tag, may_choose: true }
    }
}

impl PageLanguage {
    pub fn english() -> Self {
        Self { may_choose: false, ..Reader::default().language() }
    }
}

/// Says whether a text has the form of a tag such as `pt-BR`.
pub(super) fn is_tag(text: &str) -> bool {
    let is_subtag =
        |part: &str| (1..=8).contains(&part.len()) && part.chars().all(|letter| letter.is_ascii_alphanumeric());
    text.len() <= 35 && text.split('-').all(is_subtag)
}

impl Design {
    /// A study of version 1 that has its own wording showed English for the rest, and must go on doing so.
    pub fn uses_translation(&self) -> bool {
        self.use_translation.unwrap_or(self.wording.is_empty())
    }

    pub fn has_own_words(&self) -> bool {
        !self.wording.is_empty()
            || self.declared_conditions().iter().any(|(_, condition)| !condition.wording.is_empty())
    }

    /// Gives what somebody's session logs as its language. A study with words of its own has one language for all.
    pub fn language_for(&self, reader: &Reader) -> Option<String> {
        let own = self.uses_translation().then_some(self.language.as_str());
        let wishes = match (self.has_own_words(), self.is_lesson()) {
            (true, _) => &[][..],
            (false, false) => &[&reader.linked],
            (false, true) if self.language == ENGLISH => &[&reader.linked, &reader.picked, &reader.of_browser],
            (false, true) => &[&reader.linked, &reader.picked],
        };
        let wish = wishes.iter().filter_map(|wish| wish.as_deref()).find(|tag| is_tag(tag));
        wish.or(own).filter(|&tag| tag != ENGLISH || self.language != ENGLISH).map(String::from)
    }

    /// Gives the language of a session that has logged this one.
    pub fn page_language(&self, logged: Option<&str>) -> PageLanguage {
        PageLanguage {
            tag: logged.unwrap_or(&self.language).into(),
            catalogue: logged.unwrap_or(ENGLISH).into(),
            may_choose: self.is_lesson() && !self.has_own_words(),
        }
    }
}
