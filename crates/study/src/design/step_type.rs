//! The kinds of step, without their contents.

use serde::de::IntoDeserializer;
use serde::de::value::Error;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum StepType {
    Consent,
    Instructions,
    Tutorial,
    Practice,
    Check,
    Games,
    Survey,
    Debrief,
    Finish,
    Screener,
}

impl StepType {
    /// The `type` of such a step in a study file and in a session file.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Consent => "consent",
            Self::Instructions => "instructions",
            Self::Tutorial => "tutorial",
            Self::Practice => "practice",
            Self::Check => "check",
            Self::Games => "games",
            Self::Survey => "survey",
            Self::Debrief => "debrief",
            Self::Finish => "finish",
            Self::Screener => "screener",
        }
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::deserialize(IntoDeserializer::<Error>::into_deserializer(id)).ok()
    }

    /// Whether its games count toward the bonus, the result code and the tables. No arm is a wildcard, so that a new
    /// kind of step does not compile until this is decided.
    pub fn counts_games(self) -> bool {
        match self {
            Self::Games => true,
            Self::Consent
            | Self::Instructions
            | Self::Tutorial
            | Self::Practice
            | Self::Check
            | Self::Survey
            | Self::Debrief
            | Self::Finish
            | Self::Screener => false,
        }
    }
}
