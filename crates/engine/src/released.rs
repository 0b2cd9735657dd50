//! Names from earlier releases, which outside code may still use.

use crate::hidden_goals::{HiddenGoals, Offer};
pub use crate::hidden_goals::{Inconsistency as Tell, RevealedGame as Review};
use crate::trails::Square;

pub mod table {
    pub use crate::multi_issue::payoff_table::{BadPayoffTable as BadTable, read, write};
}

#[doc(hidden)]
impl HiddenGoals {
    pub fn review(&self) -> Review {
        self.reveal()
    }
}

#[doc(hidden)]
impl Review {
    pub fn tell(&self, offer: &Offer, claim: Square) -> Option<Tell> {
        self.inconsistency(offer, claim)
    }
}
