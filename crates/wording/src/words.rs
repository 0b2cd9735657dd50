//! The words that one reader sees: a language's catalogue, under any that a study has of its own.

use std::collections::BTreeMap;
use std::rc::Rc;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use crate::direction::{directed, is_from_the_right, isolated};
use crate::{ENGLISH, source, text_id};

/// This private-use character holds the place of a number's decimal mark, which Fluent's formatter cannot look up.
const DECIMAL_PLACE: char = '\u{E001}';
const MINUS: char = '\u{2212}';

pub type Arguments<'a> = Vec<(&'a str, FluentValue<'a>)>;
type Bundle = FluentBundle<Rc<FluentResource>>;

/// A language's tag, which settles its plurals, and the direction in which it is written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Locale {
    pub tag: String,
    pub is_right_to_left: bool,
}

impl Locale {
    pub fn left_to_right(tag: &str) -> Self {
        Self { tag: tag.into(), is_right_to_left: false }
    }
}

impl Default for Locale {
    fn default() -> Self {
        Self::left_to_right(ENGLISH)
    }
}

/// Each message takes the plurals and the direction of the language that it is written in.
pub struct Words {
    catalogue: (Locale, Bundle),
    /// This bundle has the catalogue's messages too, since a study's words may refer to them.
    own: (Locale, Bundle),
    own_ids: Vec<String>,
}

impl Words {
    /// The catalogue is empty until its files are added. The `own` words are by id, and are in the language `of_own`.
    pub fn new(of_catalogue: Locale, of_own: Locale, own: &BTreeMap<String, String>) -> Self {
        let has_both_directions = of_catalogue.is_right_to_left || (of_own.is_right_to_left && !own.is_empty());
        let with_bundle = |locale: Locale| {
            let mut bundle = Bundle::new(vec![locale.tag.parse().unwrap_or_default()]);
            bundle.set_use_isolating(false);
            bundle.set_formatter(Some(if has_both_directions { written::<true, _> } else { written::<false, _> }));
            (locale, bundle)
        };
        let mut words = Self {
            catalogue: with_bundle(of_catalogue),
            own: with_bundle(of_own),
            own_ids: own.keys().cloned().collect(),
        };
        words.own.1.add_resource_overriding(resource(own.iter().map(|(id, words)| source(id, words)).collect()));
        words
    }

    /// Adds a file of the catalogue.
    pub fn add(&mut self, source: String) {
        let resource = resource(source);
        for (_, bundle) in [&mut self.catalogue, &mut self.own] {
            // Fluent refuses only the messages that it already has, which are a study's and must stay.
            let _ = bundle.add_resource(resource.clone());
        }
    }

    /// A page runs from the right if any of its words do.
    pub fn is_right_to_left(&self) -> bool {
        self.catalogue.0.is_right_to_left || (self.own.0.is_right_to_left && !self.own_ids.is_empty())
    }

    /// Says whether a message runs from the left on a page that runs from the right.
    pub fn runs_against_the_page(&self, id: &str) -> bool {
        self.is_right_to_left() && !self.holder_of(id).0.is_right_to_left
    }

    pub fn has(&self, id: &str) -> bool {
        self.own.1.has_message(id)
    }

    /// A message that the catalogue lacks shows as its id.
    pub fn text(&self, id: &str, arguments: Arguments) -> String {
        let Some(text) = self.formatted(id, arguments) else { return id.into() };
        let text = if text.contains(DECIMAL_PLACE) { text.replace(DECIMAL_PLACE, &self.decimal_mark()) } else { text };
        if self.is_right_to_left() { directed(&text, !self.runs_against_the_page(id)) } else { text }
    }

    /// Gives the translation of one of our goods, cases or lessons' texts. Any other text stays as it is.
    pub fn translated(&self, text: &str) -> String {
        self.formatted(&text_id(text), Vec::new()).unwrap_or_else(|| text.into())
    }

    /// Makes a line that was put together from pieces read in the page's direction, wherever it stands.
    pub fn as_one_line(&self, line: String) -> String {
        if self.is_right_to_left() { directed(&line, self.catalogue.0.is_right_to_left) } else { line }
    }

    pub fn decimal_mark(&self) -> String {
        self.formatted("decimal-mark", Vec::new()).unwrap_or(".".into())
    }

    pub fn list_mark(&self) -> String {
        self.formatted("list-mark", Vec::new()).unwrap_or(", ".into())
    }

    /// Rewrites a number that is written as in English, such as `−1,250.5`.
    pub fn number(&self, english: &str) -> String {
        let piece = |letter: char| match letter {
            '.' => self.decimal_mark(),
            ',' => self.formatted("group-mark", Vec::new()).unwrap_or(",".into()),
            _ => letter.into(),
        };
        let number = String::from_iter(english.chars().map(piece));
        if self.is_right_to_left() && !is_unsigned(english) { isolated(&number) } else { number }
    }

    /// Puts a currency's sign where the language has it. The amount is written as in English.
    pub fn money(&self, currency: &str, amount: &str) -> String {
        let written =
            |amount| self.text("money", vec![("currency", currency.into()), ("amount", self.number(amount).into())]);
        match amount.strip_prefix(MINUS) {
            _ if currency.is_empty() => self.number(amount),
            // The minus goes before a sign that comes first, as in −$5.
            Some(unsigned) if written(unsigned).starts_with(currency) => format!("{MINUS}{}", written(unsigned)),
            _ => written(amount),
        }
    }

    fn holder_of(&self, id: &str) -> &(Locale, Bundle) {
        if self.own_ids.binary_search_by(|own| own.as_str().cmp(id)).is_ok() { &self.own } else { &self.catalogue }
    }

    fn formatted(&self, id: &str, arguments: Arguments) -> Option<String> {
        let (_, bundle) = self.holder_of(id);
        let pattern = bundle.get_message(id)?.value()?;
        // `format_pattern` would pass the whole message through the formatter, as if that were a variable.
        let mut text = String::new();
        bundle.write_pattern(&mut text, pattern, Some(&FluentArgs::from_iter(arguments)), &mut Vec::new()).ok()?;
        Some(text)
    }
}

fn resource(source: String) -> Rc<FluentResource> {
    FluentResource::try_new(source).unwrap_or_else(|(sound, _)| sound).into()
}

/// Such a number reads alike in both directions, and a percent sign stays with it only if it is not isolated.
fn is_unsigned(number: &str) -> bool {
    number.chars().all(|letter| letter.is_ascii_digit() || ['.', ',', DECIMAL_PLACE].contains(&letter))
}

/// Writes a variable. A page that runs from the left isolates only what has letters that run from the right.
fn written<const HAS_BOTH_DIRECTIONS: bool, Memoizer>(value: &FluentValue, _: &Memoizer) -> Option<String> {
    let text = match value {
        FluentValue::Number(number) => number.as_string().replace('.', DECIMAL_PLACE.encode_utf8(&mut [0; 4])),
        FluentValue::String(text) => text.to_string(),
        _ => return None,
    };
    let must_isolate = if HAS_BOTH_DIRECTIONS { !is_unsigned(&text) } else { text.chars().any(is_from_the_right) };
    Some(if must_isolate { isolated(&text) } else { text })
}
