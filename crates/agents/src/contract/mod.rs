//! The agents of Contract.
//!
//! `negotiator` joins a strategy to the referee, and `situation` holds what every strategy knows.

mod coach;
mod diplomat;
mod negotiator;
mod ranking;
mod roster;
mod situation;
mod thought;

pub use thought::{Estimate, Thought};
