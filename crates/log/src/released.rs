//! Released functions that others have replaced.

use counteroffer_engine::Seat;

use crate::Occupant;

impl Occupant {
    /// Seats the person as player 0, and the agents in order around the table.
    pub fn around_person(agents: impl Iterator<Item = String>, person: Seat) -> Vec<Self> {
        Self::around_table([None].into_iter().chain(agents.map(Some)), person)
    }
}
