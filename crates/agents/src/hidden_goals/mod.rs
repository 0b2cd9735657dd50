//! The agents of Hidden Goals.

mod concession;
mod emotes;
pub(crate) mod parameters;
mod released;
mod roster;
mod screening;
pub mod tom;

#[doc(hidden)]
pub use crate::hidden_goals::released::Recipe;
pub use tom::Thought;
