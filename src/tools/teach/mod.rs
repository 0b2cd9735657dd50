//! The teacher's pages, where a student can also type the name of a class to join it.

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
