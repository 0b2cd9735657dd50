//! The theory-of-mind agents of S. Brok, *The influence of lying in a negotiation setting:
//! Colored Trails* (2023), who extends de Weerd, Verbrugge and Verheij (2017).
//!
//! Where the thesis and its program differ, this follows the program, which made the published
//! figures. Marks such as D3 name rows of the table of departures in `docs/agents.md`.

mod acceptance;
mod agent;
mod belief;
mod experience;
mod justification;
mod kind;
mod mind;
mod reference_search;
mod repliers;
mod reply;
mod score_tables;
mod search;
mod skeptic;
mod stand_ins;
mod vectors;

pub use agent::{Appraisal, Prospect, Thought, TomAgent};
pub use belief::GoalBelief;
pub use experience::{Counts, Experience, Shipped};
pub use kind::{Kind, Traits};
pub use mind::{Beliefs, Reading};
pub use reply::Verdict;
pub use skeptic::Skeptic;
pub use stand_ins::{Erratic, Suspect};

use counteroffer_engine::hidden_goals::GOALS;

/// One number for each goal, in the order of [`GOALS`].
pub type ByGoal = [f64; GOALS.len()];

/// Brok's tolerance. Long games hold distinct values so close together that no other will do.
const EPSILON: f64 = 1e-9;
