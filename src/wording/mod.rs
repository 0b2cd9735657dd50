//! Every word that a player reads comes from a catalogue in `wording`.

pub mod language;
mod notation;

use std::cell::RefCell;
use std::collections::BTreeMap;

use counteroffer_agents::Reason;
use counteroffer_engine::{GameKind, Points};
use counteroffer_study::design::PageLanguage;
use counteroffer_wording::{Arguments, CATALOGUE, ENGLISH, Locale, NAMES_IN_ENGLISH, Words, text_id};
use leptos::prelude::*;

pub use self::notation::Notation;

/// A private-use character that brackets the name of a picture's place in a message.
const SLOT: char = '\u{E000}';

/// A message from the catalogue: `t!("their-offer", name = "Mira")`.
macro_rules! t {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::wording::text($id, vec![$((stringify!($name), $value.into())),*])
    };
}

/// What the page shows its words from.
struct InForce {
    language: PageLanguage,
    /// This is the tag of the catalogue that the site has for it.
    catalogue: String,
    /// These are a study's own words.
    own: BTreeMap<String, String>,
    words: Words,
    /// So many of the catalogue's files have been added.
    files: usize,
}

thread_local! {
    static IN_FORCE: RefCell<InForce> = RefCell::new(InForce {
        language: PageLanguage::english(),
        catalogue: String::new(),
        own: BTreeMap::new(),
        // A unit test opens no page, so nothing would fetch words for it.
        words: english_words(if cfg!(test) { CATALOGUE } else { "" }, &BTreeMap::new()),
        files: 0,
    });
}

fn english_words(source: &str, own: &BTreeMap<String, String>) -> Words {
    let mut words = Words::new(Locale::default(), Locale::default(), own);
    words.add(source.into());
    words
}

pub fn with_words<T>(read: impl FnOnce(&Words) -> T) -> T {
    IN_FORCE.with_borrow(|in_force| read(&in_force.words))
}

/// Draws all that follows in a language whose words have been loaded, under a study's `own` words.
pub fn show(language: &PageLanguage, own: &BTreeMap<String, String>) {
    let catalogue = language::catalogue_for(&language.catalogue);
    if IN_FORCE.with_borrow(|now| (&now.language, &now.catalogue, &now.own) == (language, &catalogue, own)) {
        return add_arrived();
    }
    let words = Words::new(language::locale(&catalogue), language::locale(&language.tag), own);
    language::put_on_screen(&catalogue);
    language::set_on_page(&language.tag, &catalogue, words.is_right_to_left());
    IN_FORCE.set(InForce { language: language.clone(), catalogue, own: own.clone(), words, files: 0 });
    add_arrived();
    // The crash screen gets a study's words while there is still an app to give them.
    for id in ["crashed-title", "crashed-words", "crashed-download", "reload"] {
        language::reword(id, &t!(id));
    }
}

/// Puts other words of a study over the catalogue's.
pub fn replace(own: &BTreeMap<String, String>) {
    show(&page_language(), own);
}

/// Takes in the words that have come with a part.
pub fn add_arrived() {
    IN_FORCE.with_borrow_mut(|in_force| {
        while let Some(source) = language::file(&in_force.catalogue, in_force.files) {
            in_force.words.add(source);
            in_force.files += 1;
        }
    });
}

pub fn page_language() -> PageLanguage {
    IN_FORCE.with_borrow(|in_force| in_force.language.clone())
}

pub fn is_english() -> bool {
    IN_FORCE.with_borrow(|in_force| in_force.catalogue == ENGLISH)
}

/// Gives the value of an element's `dir` for the page's words.
pub fn direction() -> &'static str {
    if with_words(Words::is_right_to_left) { "rtl" } else { "ltr" }
}

/// Works out players' names as a log has them, which is in English or in a study's own words.
pub fn as_logged<T>(work: impl FnOnce() -> T) -> T {
    let english = IN_FORCE.with_borrow(|in_force| english_words(NAMES_IN_ENGLISH, &in_force.own));
    let shown = IN_FORCE.with_borrow_mut(|in_force| std::mem::replace(&mut in_force.words, english));
    let result = work();
    IN_FORCE.with_borrow_mut(|in_force| in_force.words = shown);
    result
}

/// A message that the catalogue lacks shows as its id.
pub fn text(id: &str, arguments: Arguments) -> String {
    with_words(|words| words.text(id, arguments))
}

pub fn has(id: &str) -> bool {
    with_words(|words| words.has(id))
}

/// Gives the translation of one of our goods, cases or lessons' texts. Any other text stays as it is.
pub fn translated(text: &str) -> String {
    with_words(|words| words.translated(text))
}

pub fn is_ours(text: &str) -> bool {
    has(&text_id(text))
}

/// Rewrites a number that is written as in English.
pub fn number(english: &str) -> String {
    with_words(|words| words.number(english))
}

/// A message with views in the places of its variables, so that a translation can reorder them.
pub fn illustrated(id: &str, pictures: Vec<(&'static str, AnyView)>) -> AnyView {
    illustrated_with(id, Vec::new(), pictures)
}

/// Does what [`illustrated`] does, with words for some variables. Unlike a view, those may appear more than once.
pub fn illustrated_with(id: &str, mut slots: Arguments, mut pictures: Vec<(&'static str, AnyView)>) -> AnyView {
    slots.extend(pictures.iter().map(|&(name, _)| (name, format!("{SLOT}{name}{SLOT}").into())));
    let piece = |(place, piece): (usize, &str)| match pictures.iter().position(|&(name, _)| name == piece) {
        Some(picture) if place % 2 == 1 => pictures.swap_remove(picture).1,
        _ => piece.to_owned().into_any(),
    };
    let pieces = text(id, slots).split(SLOT).enumerate().map(piece).collect_view().into_any();
    // Where the pieces are laid out one by one, the marks of direction within the text would not order them.
    if with_words(|words| words.runs_against_the_page(id)) {
        view! { <span dir="ltr">{pieces}</span> }.into_any()
    } else {
        pieces
    }
}

/// Joins a few things within a sentence.
pub fn list(items: impl IntoIterator<Item = String>) -> String {
    Vec::from_iter(items).join(&with_words(Words::list_mark))
}

pub fn game_name(game: GameKind) -> String {
    t!(&format!("game-{game}"))
}

/// Writes points with a real minus sign.
pub fn points(points: Points) -> String {
    Notation::default().points(points)
}

/// Writes a difference with its sign, whichever that is.
pub fn change(difference: Points) -> String {
    Notation::default().change(difference)
}

/// Writes a number to a tenth, with a real minus sign.
pub fn decimal(number: f64) -> String {
    self::number(&((10.0 * number).round() / 10.0 + 0.0).to_string().replace('-', "\u{2212}"))
}

/// A number that is called `percent` is shown whole.
pub fn reason(Reason { id, numbers }: &Reason) -> String {
    let rounded =
        |name: &str, number: f64| if name == "percent" { number.round() } else { (10.0 * number).round() / 10.0 + 0.0 };
    text(id, numbers.iter().map(|(name, number)| (name.as_str(), rounded(name, *number).into())).collect())
}

pub fn percent(fraction: f64) -> String {
    t!("percent", number = (100.0 * fraction).round() as i32)
}

/// Writes seconds as a clock does.
pub fn clock_time(seconds: u64) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

#[cfg(test)]
mod tests;
