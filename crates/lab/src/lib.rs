//! Experiments among agents, and fitting agents to people's answers.

pub mod counts;
pub mod experiments;
mod released;
pub mod responders;

#[doc(hidden)]
pub use released::*;
