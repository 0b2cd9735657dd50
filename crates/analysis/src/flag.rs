//! What can be amiss with a session.

use std::str::FromStr;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Flag {
    Withdrawn,
    Incomplete,
    Altered,
    AgentDiffers,
    OtherVersion,
    Preview,
    Simulated,
    RepeatedId,
    FailedCheck,
    FailedAttention,
    TooFast,
    LongHidden,
}

impl Flag {
    /// Each flag comes with its id and its meaning, in the order of the variants.
    pub const ALL: [(Self, &str, &str); 12] = [
        (Self::Withdrawn, "withdrawn", "The participant asked that their data not be used"),
        (Self::Incomplete, "incomplete", "It stops before the finish"),
        (
            Self::Altered,
            "altered",
            "A game does not replay as logged, the steps or games are not the study's, or two copies differ",
        ),
        (
            Self::AgentDiffers,
            "agent-differs",
            "An agent, run again, makes another move, or a game is not the one that was dealt",
        ),
        (Self::OtherVersion, "other-version", "It is from no study, another study, or another version of this one"),
        (Self::Preview, "preview", "A preview or a test"),
        (Self::Simulated, "simulated", "A simulated participant"),
        (Self::RepeatedId, "repeated-id", "The same participant id played or answered in an earlier session"),
        (Self::FailedCheck, "failed-check", "It ended at the comprehension check"),
        (Self::FailedAttention, "failed-attention", "An attention check was answered wrongly"),
        (Self::TooFast, "too-fast", "It was finished in less than the least time"),
        (Self::LongHidden, "long-hidden", "Its tab was hidden for more than the most time"),
    ];

    pub fn id(self) -> &'static str {
        Self::ALL[self as usize].1
    }

    pub fn meaning(self) -> &'static str {
        Self::ALL[self as usize].2
    }
}

impl FromStr for Flag {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let found = Self::ALL.iter().find(|(_, id, _)| id.eq_ignore_ascii_case(text.trim()));
        found
            .map(|&(flag, ..)| flag)
            .ok_or_else(|| format!("choose from {}", Self::ALL.map(|(_, id, _)| id).join(", ")))
    }
}
