//! Promised against delivered.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Seat;
use crate::trails::Chips;

/// What passed between a seat and one partner in one round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Receipt {
    pub round: u16,
    pub partner: Seat,
    pub mine: Pledge,
    pub theirs: Pledge,
}

/// One side of a receipt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Pledge {
    pub promised: Chips,
    pub sent: Chips,
}

impl Pledge {
    /// Returns whether all the promised chips came, or `None` if nothing was promised.
    pub fn is_kept(self) -> Option<bool> {
        (!self.promised.is_empty()).then(|| self.sent.covers(self.promised))
    }

    /// Returns how many of the promised chips came.
    pub fn delivered(self) -> u16 {
        self.promised.common(self.sent).total()
    }
}

/// A running total of one player's pledges to another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Account {
    pub promises: u32,
    pub kept: u32,
    pub broke_latest: bool,
    /// The debt is the chips that were promised and not sent, less any sent later that were not promised.
    pub owed: u32,
}

impl Account {
    pub fn add(&mut self, pledge: Pledge) {
        if let Some(is_kept) = pledge.is_kept() {
            self.promises += 1;
            self.kept += u32::from(is_kept);
            self.broke_latest = !is_kept;
        }
        let Pledge { promised, sent } = pledge;
        self.owed =
            self.owed.saturating_sub(sent.without(promised).total().into()) + u32::from(promised.without(sent).total());
    }
}

impl FromIterator<Pledge> for Account {
    fn from_iter<I: IntoIterator<Item = Pledge>>(pledges: I) -> Self {
        let mut account = Self::default();
        pledges.into_iter().for_each(|pledge| account.add(pledge));
        account
    }
}
