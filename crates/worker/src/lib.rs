//! What the page and its Web Worker say to each other, and how the worker answers.
//!
//! Messages are JSON strings, and each gets one reply. A [`Request`] serves a game in play, and a [`Job`] serves the
//! tools. They are answered apart, so that a player does not download the tools. The worker holds nothing that
//! cannot be rebuilt by telling it again.

mod host;
mod jobs;
mod letter;
mod protocol;

pub use host::Host;
pub use jobs::{Job, Product, Workshop};
pub use letter::{Letter, Question, read_reply, write_reply};
pub use protocol::{Briefing, Prompt, Request, Response};

/// A fingerprint of the rules and the agents.
pub const BUILD: &str = env!("COUNTEROFFER_BUILD");
