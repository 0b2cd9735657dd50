//! How a game ended, in terms that all games share.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Seat;

pub type Points = i32;

/// The lists are by seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Outcome {
    pub ending: Ending,
    /// This seat accepted, walked away or forfeited.
    pub ended_by: Option<Seat>,
    /// Each seat ends with this score, after any cost of offers.
    pub scores: Vec<Points>,
    /// Each seat would have had this score without bargaining.
    pub no_deal: Vec<Points>,
    /// A gain is measured against no deal, and before any cost of offers.
    pub gains: Vec<Points>,
}

impl Outcome {
    /// Returns a seat's score less the mean of the others'. Xu et al. (2020) call it the point lead.
    pub fn lead(&self, seat: Seat) -> Option<f64> {
        let own = f64::from(*self.scores.get(seat.index())?);
        let others = self.scores.iter().copied().map(f64::from).sum::<f64>() - own;
        Some(own - others / (self.scores.len() - 1) as f64)
    }

    pub fn against(no_deal: Vec<Points>, scores: Vec<Points>, ending: Ending, ended_by: Option<Seat>) -> Self {
        let gains = scores.iter().zip(&no_deal).map(|(score, alone)| score - alone).collect();
        Self { ending, ended_by, scores, no_deal, gains }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    Agreement,
    Withdrawal,
    /// Offers, rounds or time ran out.
    Limit,
    Forfeit,
}

impl Ending {
    pub fn id(self) -> &'static str {
        match self {
            Self::Agreement => "agreement",
            Self::Withdrawal => "withdrawal",
            Self::Limit => "limit",
            Self::Forfeit => "forfeit",
        }
    }
}
