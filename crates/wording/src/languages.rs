//! The languages that ship. `build.rs` lists them.
//!
//! A page fetches its words from the site. So a player's code must use none of the sources here but the names.

pub const ENGLISH: &str = "en";

/// Each file has its name, without the ending, and its source.
type Files = &'static [(&'static str, &'static str)];

/// This is all of the English. The syntax is [Fluent's](https://projectfluent.org). Variables such as `$chips` and `$give`
/// stand for small pictures.
pub const CATALOGUE: &str = include_str!(concat!(env!("OUT_DIR"), "/english.ftl"));
pub const ENGLISH_FILES: Files = include!(concat!(env!("OUT_DIR"), "/english.rs"));
/// A log has the players' names in English, whatever the page's language.
pub const NAMES_IN_ENGLISH: &str = include_str!("../../../wording/en/names.ftl");

pub const LANGUAGES: &[Language] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));
const CATALOGUES: &[(&str, Files)] = include!(concat!(env!("OUT_DIR"), "/catalogues.rs"));

/// These subtags mean Chinese in traditional characters.
const TRADITIONAL: [&str; 4] = ["hant", "tw", "hk", "mo"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language {
    /// The tag is the name of its folder.
    pub tag: &'static str,
    pub name_in_english: &'static str,
    /// This says who wrote the catalogue, and who has checked it.
    pub origin: &'static str,
}

impl Language {
    /// Finds the catalogue for a tag such as `de-AT`. One with the very same tag comes first.
    pub fn of(tag: &str) -> Option<Self> {
        let written_form = |tag: &str| {
            let mut subtags = tag.split('-').map(str::to_ascii_lowercase);
            let language = subtags.next().unwrap_or_default();
            let rest = Vec::from_iter(subtags);
            let has = |subtag: &str| rest.iter().any(|it| it == subtag);
            (language == "zh" && !has("hans") && TRADITIONAL.into_iter().any(has), language)
        };
        let exact = LANGUAGES.iter().find(|language| language.tag.eq_ignore_ascii_case(tag));
        exact.or_else(|| LANGUAGES.iter().find(|language| written_form(language.tag) == written_form(tag))).copied()
    }

    pub fn files(self) -> Files {
        CATALOGUES.iter().find(|(tag, _)| *tag == self.tag).map_or(&[], |(_, files)| files)
    }

    /// Gives the source of all its files.
    pub fn source(self) -> String {
        self.files().iter().flat_map(|(_, source)| [*source, "\n"]).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tag_finds_its_language_in_any_region_but_not_in_another_script() {
        let found = ["de-AT", "ES-419", "zh", "zh-CN", "zh-Hans-HK", "zh-TW", "zh-Hant", "fr", ""]
            .map(|tag| Language::of(tag).map_or("", |language| language.tag));
        assert_eq!(found, ["de", "es", "zh-Hans", "zh-Hans", "zh-Hans", "", "", "", ""]);
    }
}
