//! What an agent keeps from one game to the next.

use std::sync::LazyLock;

use counteroffer_engine::Seat;
use counteroffer_engine::hidden_goals::HAND;
use counteroffer_engine::trails::Chips;
use serde::{Deserialize, Serialize};

use super::Kind;

const CLASSES: usize = HAND as usize + 1;
/// Every class is granted this many successes once, when the agent is made (D15).
const PRIOR: u32 = 5;

/// The counts tell how often each class of offer was agreeable. They are indexed `[chips given][chips taken]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Counts {
    pub yes: [[u32; CLASSES]; CLASSES],
    pub seen: [[u32; CLASSES]; CLASSES],
}

impl Default for Counts {
    fn default() -> Self {
        Self { yes: [[PRIOR; CLASSES]; CLASSES], seen: [[PRIOR; CLASSES]; CLASSES] }
    }
}

impl Counts {
    pub(super) fn chance(&self, start: Chips, held: Chips) -> f64 {
        let (given, taken) = class(start, held);
        f64::from(self.yes[given][taken]) / f64::from(self.seen[given][taken])
    }

    pub(super) fn add_yes(&mut self, start: Chips, held: Chips) {
        let (given, taken) = class(start, held);
        self.yes[given][taken] += 1;
    }

    pub(super) fn add_seen(&mut self, start: Chips, held: Chips) {
        let (given, taken) = class(start, held);
        self.seen[given][taken] += 1;
    }
}

fn class(start: Chips, held: Chips) -> (usize, usize) {
    (start.without(held).total().into(), held.without(start).total().into())
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Experience {
    pub own: Counts,
    /// These are the partner's counts, as the agent imagines them. A ToM0 leaves them untouched.
    #[serde(default)]
    pub partner: Counts,
}

/// One row of `data/hidden-goals-counts.json`, which `cargo xtask counts` writes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shipped {
    pub agent: String,
    pub seat: Seat,
    pub experience: Experience,
}

impl Shipped {
    pub fn all() -> &'static [Self] {
        static ROWS: LazyLock<Vec<Shipped>> = LazyLock::new(|| {
            serde_json::from_str(include_str!("../../../data/hidden-goals-counts.json"))
                .expect("the shipped counts are generated, and a test reads them")
        });
        &ROWS
    }

    pub(super) fn experience(kind: Kind, seat: Seat) -> Experience {
        let row = Self::all().iter().find(|row| row.agent == kind.id() && row.seat == seat);
        row.expect("counts are shipped for every type and seat").experience
    }
}
