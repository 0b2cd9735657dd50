//! The catalogues of every word that a player sees, one for each language, and a study's replacements for them.

mod check;
mod direction;
mod languages;
mod messages;
mod texts;
mod variables;
mod words;

pub use check::{BadReplacement, check};
pub use languages::{CATALOGUE, ENGLISH, ENGLISH_FILES, LANGUAGES, Language, NAMES_IN_ENGLISH};
pub use messages::{messages, messages_in, source};
pub use texts::{is_text_id, text_id};
pub use words::{Arguments, Locale, Words};
