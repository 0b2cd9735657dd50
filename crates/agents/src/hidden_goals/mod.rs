//! The agents of Hidden Goals.

mod emotes;
pub(crate) mod parameters;
mod roster;
mod screening;
pub mod tom;

#[doc(hidden)]
pub use crate::released::hidden_goals::Recipe;
pub use tom::Thought;
