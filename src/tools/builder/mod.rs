//! The study builder. Its forms are made from the shape of the study file, so it can write all that a file can say.
//!
//! Researchers read these pages and participants never do, so their words are not in the catalogue.

mod case_table;
mod drafts;
mod edit;
mod editor;
mod fields;
mod form;
mod key_values;
mod launch;
mod links;
mod list_items;
mod message_table;
mod outline;
mod page;
mod payoff_tables;
mod picture;
mod pointers;
mod power;
mod questionnaires;
mod rename;
mod script_draft;
mod script_table;
mod step_preview;

pub use drafts::{DraftsPage, begin};
pub use page::EditorPage;
