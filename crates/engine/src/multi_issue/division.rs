//! Who gets how many units of each issue.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Points, Seat};

/// A division holds the units of each seat for each issue. What is left over is undecided.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(transparent)]
pub struct Division(pub Vec<[u8; 2]>);

impl Division {
    pub fn undecided(issues: usize) -> Self {
        Self(vec![[0; 2]; issues])
    }

    pub fn share(&self, issue: usize, seat: Seat) -> u8 {
        self.0[issue][seat.index()]
    }

    pub fn share_mut(&mut self, issue: usize, seat: Seat) -> &mut u8 {
        &mut self.0[issue][seat.index()]
    }

    pub fn assigned(&self, issue: usize) -> u8 {
        self.0[issue][0].saturating_add(self.0[issue][1])
    }

    /// Returns whether it gives nothing to either seat.
    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|shares| *shares == [0; 2])
    }

    /// Returns the worth of a seat's share, at these values for one unit of each issue.
    pub fn worth(&self, seat: Seat, values: impl IntoIterator<Item = u16>) -> Points {
        self.0.iter().zip(values).map(|(shares, value)| Points::from(shares[seat.index()]) * Points::from(value)).sum()
    }
}
