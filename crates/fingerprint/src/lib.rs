//! A checksum of the code that deals and plays games.
//!
//! A study logs it, and the analysis compares it with its own before it holds a session to today's agents.

/// Eight hexadecimal digits, which are the same for the page and the command line of one build.
pub const BUILD: &str = env!("COUNTEROFFER_BUILD");
