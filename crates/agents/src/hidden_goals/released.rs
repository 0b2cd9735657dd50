//! Names and shapes from earlier releases, which outside code may still use.

pub use crate::Config as Recipe;
