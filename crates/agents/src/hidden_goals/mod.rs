//! The agents of Hidden Goals.

mod manner;
mod random;
mod roster;
mod screen;
pub mod tom;

pub use roster::Recipe;
pub use tom::Thought;
