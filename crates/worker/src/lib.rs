//! What the page and its Web Worker say to each other, and how the worker answers.
//!
//! Messages are JSON strings. The worker first sends [`BUILD`], then one [`Reply`] for each
//! [`Envelope`], in order. It holds nothing that cannot be rebuilt by telling it again.

mod host;
mod protocol;

pub use host::Host;
pub use protocol::{Briefing, Envelope, Prompt, Reply, Request, Response};

/// The same in a page and a worker that were built from the same code.
pub const BUILD: &str = env!("COUNTEROFFER_BUILD");
