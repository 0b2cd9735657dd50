//! The teacher's pages. Students never read them, so their words are not in the catalogue.

mod class;
mod class_state;
mod collecting;
pub mod deck;
mod joining;
mod lessons;
mod saved_class;
mod scanner;
pub mod slides;

pub use class::ClassPage;
pub use lessons::{GuidePage, TeachPage};
