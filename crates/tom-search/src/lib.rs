//! The arithmetic of the theory-of-mind agents of Hidden Goals: their beliefs, and their search for the best offer.
//!
//! It is a crate of its own so that the page can compile it for speed, and all other code for size. Marks such as D3
//! name rows of the table of departures in `docs/agents.md`.

mod acceptance;
mod belief;
mod repliers;
mod reply;
mod score_tables;
mod search;
mod vectors;

pub use acceptance::Acceptance;
pub use belief::{Evidence, GoalBelief, Proposer, normalised, normalised_unless_empty};
pub use reply::Verdict;
pub use score_tables::ScoreTables;
pub use search::{Message, Search, Values, order1_proposals};
pub use vectors::vectorized;

use counteroffer_engine::hidden_goals::GOALS;

/// One number for each goal, in the order of [`GOALS`].
pub type ByGoal = [f64; GOALS.len()];

/// Brok's tolerance. Long games hold distinct values so close together that no other will do.
pub const EPSILON: f64 = 1e-9;
