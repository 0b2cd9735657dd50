//! What a host and `counteroffer connect` say to each other. The lines inside are those of the agents' own protocol.

use serde::{Deserialize, Serialize};

/// A connected agent has this long for one decision.
pub const DECISION_MS: u64 = 10_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ToProgram {
    /// The key is right, and the name is now this connection's.
    Connected,
    Task(Task),
}

/// Lines for the process that plays one series.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Task {
    pub series: String,
    /// A new process is to be started, and the lines tell it the whole series.
    pub is_first: bool,
    pub lines: Vec<String>,
    /// The last line is a question. Its answer is to carry this number.
    pub question: Option<u64>,
    /// The process is to be ended after these lines.
    pub is_last: bool,
    /// The process has lost its seat for this cause, which its author will want to know.
    pub fault: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answer {
    pub question: u64,
    pub reply: Reply,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reply {
    Line(String),
    /// No process has this series, as after a lost connection. It is told again from its start.
    Missing,
    /// The process has died or stalled, for this cause.
    Failed(String),
}
