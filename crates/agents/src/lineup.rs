//! Who plays in a series.

use serde::{Deserialize, Serialize};

use crate::AgentSpec;

/// The agents that play, and the number of people who play with them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lineup {
    pub agents: Vec<AgentSpec>,
    pub people: u8,
}

impl Lineup {
    /// This lineup deals scenarios with no agent in mind.
    pub const ANY_TWO: Self = Self { agents: Vec::new(), people: 2 };

    pub fn seats(&self) -> usize {
        self.agents.len() + usize::from(self.people)
    }
}
