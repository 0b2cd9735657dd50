//! The seven personalities, and which to show to which (Talman's Tables 2 and 7).

use counteroffer_engine::promises::Promises;
use counteroffer_engine::vocabulary;
use serde::{Deserialize, Serialize};

use crate::Playable;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    Low,
    Medium,
    High,
}

impl Level {
    /// A value on a boundary belongs to the upper level.
    pub fn of(value: f64, [medium, high]: [f64; 2]) -> Self {
        [Self::Low, Self::Medium, Self::High][usize::from(value >= medium) + usize::from(value >= high)]
    }

    /// The boundaries are those of Talman's section 5.1.
    pub fn of_cooperation(value: f64) -> Self {
        Self::of(value, [0.3, 0.6])
    }

    pub fn of_reliability(value: f64) -> Self {
        Self::of(value, [0.4, 0.8])
    }
}

vocabulary! {
    /// A personality's letters give its cooperation and then its reliability. An unreliable agent never gives, so ML
    /// and HL do not exist.
    Personality {
        LL = "ll",
        LM = "lm",
        LH = "lh",
        MM = "mm",
        MH = "mh",
        HM = "hm",
        HH = "hh",
    }
}

impl Personality {
    pub fn of(cooperation: f64, reliability: f64) -> Self {
        let levels = (Level::of_cooperation(cooperation), Level::of_reliability(reliability));
        Self::ALL.iter().copied().find(|kind| (kind.cooperation(), kind.reliability()) == levels).unwrap_or(Self::LL)
    }

    /// Returns the personality that the agent of this id shows to all.
    pub fn of_agent(id: &str) -> Option<Self> {
        match Promises::AGENTS.iter().find(|profile| profile.id == id)?.personality? {
            PersonalityRule::Constant(personality) => Some(personality),
            PersonalityRule::Varying(_) | PersonalityRule::Table(_) => None,
        }
    }

    pub fn cooperation(self) -> Level {
        match self {
            Self::LL | Self::LM | Self::LH => Level::Low,
            Self::MM | Self::MH => Level::Medium,
            Self::HM | Self::HH => Level::High,
        }
    }

    pub fn reliability(self) -> Level {
        match self {
            Self::LL => Level::Low,
            Self::LM | Self::MM | Self::HM => Level::Medium,
            Self::LH | Self::MH | Self::HH => Level::High,
        }
    }
}

vocabulary! {
    Matching {
        TitForTat = "tit-for-tat",
        Single = "single",
        Repeated = "repeated",
        SingleAdjusted = "single-adjusted",
        RepeatedAdjusted = "repeated-adjusted",
        Combined = "combined",
        Fitted = "fitted",
    }
}

/// How an agent picks the personality that it shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PersonalityRule {
    Constant(Personality),
    Varying(Matching),
    /// The table has the personality for each type, in the order of [`Personality::ALL`].
    Table([Personality; 7]),
}

impl PersonalityRule {
    pub fn toward(self, opponent: Personality) -> Personality {
        use Personality::{HH, HM, LH, LL, LM, MH, MM};
        let row = match self {
            Self::Constant(personality) => return personality,
            Self::Table(row) => row,
            Self::Varying(Matching::TitForTat) => [LL, LM, LH, MM, MH, HM, HH],
            Self::Varying(Matching::Single) => [LL, LM, LM, LM, MH, LM, LL],
            Self::Varying(Matching::Repeated) => [LL, MM, LH, LH, LM, HM, LM],
            Self::Varying(Matching::SingleAdjusted) => [LL, MM, MH, MM, HH, MM, MM],
            // The thesis's own rule would give HM under LM. This is the row as printed.
            Self::Varying(Matching::RepeatedAdjusted) => [LL, HH, MH, MH, MM, HM, MM],
            Self::Varying(Matching::Combined) => [LL, LM, LM, LM, MM, HM, MM],
            // The thesis's fitting gives this for our agents. `docs/reproduction.md` has the steps.
            Self::Varying(Matching::Fitted) => [LL, LL, LL, MH, MH, LL, LL],
        };
        row[opponent as usize]
    }
}
