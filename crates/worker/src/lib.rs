//! What the page and its Web Worker say to each other, and how the worker answers.
//!
//! Messages are JSON strings, and each gets one reply. A [`Request`] serves a game in play, and a [`Job`] serves the
//! tools. They are answered apart, so that a player does not download the tools. The worker holds nothing that
//! cannot be rebuilt by telling it again.

mod agent_host;
mod envelope;
mod jobs;
mod protocol;
mod released;

pub use agent_host::AgentHost;
pub use counteroffer_fingerprint::BUILD;
pub use envelope::{Call, Envelope, read_reply, write_reply};
pub use jobs::{Job, JobResult, JobRunner};
pub use protocol::{Briefing, Request, Response};
#[doc(hidden)]
pub use released::*;
