//! Released names that have changed or moved.

pub use counteroffer_driver::Prompt;

pub use crate::{AgentHost as Host, Call as Question, Envelope as Letter, JobResult as Product, JobRunner as Workshop};
