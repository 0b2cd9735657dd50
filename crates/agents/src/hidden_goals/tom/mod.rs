//! The theory-of-mind agents of S. Brok, *The influence of lying in a negotiation setting:
//! Colored Trails* (2023), who extends de Weerd, Verbrugge and Verheij (2017).
//!
//! Where the thesis and its program differ, this follows the program, which made the published
//! figures. Marks such as D3 name rows of the table of departures in `docs/agents.md`.

mod agent;
mod experience;
mod justification;
mod kind;
mod mind;
mod order;
mod reference_search;
mod search;
mod skeptic;
mod stand_ins;

pub use agent::{Appraisal, Prospect, Thought, TomAgent};
pub use counteroffer_tom_search::{ByGoal, GoalBelief, Verdict};
pub use experience::{Counts, Experience, Shipped};
pub use kind::{Kind, Traits};
pub use mind::{Beliefs, Reading};
pub use order::{OrderEstimate, OrderEstimator};
pub use skeptic::Skeptic;
pub use stand_ins::{Erratic, Suspect};

use counteroffer_tom_search::EPSILON;
