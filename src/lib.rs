//! Counteroffer in the browser. `docs/architecture.md` gives the order in which these modules may use each other.

#[macro_use]
mod wording;

mod app;
mod cast;
mod games;
mod home;
mod links;
mod persona;
mod platform;
mod play;
mod result;
mod room;
mod saving;
mod story;
mod study;
mod tools;
mod widgets;

pub use app::start;
