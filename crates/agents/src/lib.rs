//! The agents. Each sees only its own seat's notices and view.

mod agent;
mod dealer;
pub mod hidden_goals;
pub mod multi_issue;
mod roster;
mod spec;

pub use agent::{Agent, Decision};
pub use dealer::{Dealer, Dealt};
pub use roster::{BadAgent, Playable, Profile, Start};
pub use spec::AgentSpec;
