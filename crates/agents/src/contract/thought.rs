//! What an agent shows of its mind, in the reveal and on the Watch page.

use counteroffer_engine::Points;
use counteroffer_engine::contract::Package;
use serde::{Deserialize, Serialize};

/// Points are the agent's own, with the scenario's `decimals`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Thought {
    /// The agent wants at least this much for now.
    pub demand: Points,
    /// As things stand, it would take no less than this even at the end. Without a floor, that is its no-deal score.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub floor: Option<Points>,
    /// Only the diplomat estimates the partner's points.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub estimate: Option<Estimate>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Estimate {
    /// For each issue, this is its share of the range of the partner's scores. The shares add up to 1.
    pub importances: Vec<f64>,
    /// This is the package that the partner would like best.
    pub best: Package,
    /// This is the worst price that the partner can take, if the only issue is a number.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub price_limit: Option<u16>,
    /// This is the chance that the partner has told the truth. It is `None` until the partner has said something that
    /// the agent can weigh.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub trust: Option<f64>,
}
