//! The eight published types, and the parameters that they share.

use crate::hidden_goals::parameters::{LEARNING_RATE, MESSAGE_RATE, RECOVER, SEARCH, SLIP_RATE};
use crate::{Config, Parameter};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Tom0,
    Tom1Honest,
    Tom1Misleading,
    Tom2Honest,
    Tom2Lying,
    Tom0Silent,
    Tom1Silent,
    Tom2Silent,
}

impl Kind {
    pub const ALL: [Self; 8] = [
        Self::Tom0,
        Self::Tom1Honest,
        Self::Tom1Misleading,
        Self::Tom2Honest,
        Self::Tom2Lying,
        Self::Tom0Silent,
        Self::Tom1Silent,
        Self::Tom2Silent,
    ];
    pub const SPEAKING: [Self; 5] =
        [Self::Tom0, Self::Tom1Honest, Self::Tom1Misleading, Self::Tom2Honest, Self::Tom2Lying];

    pub const fn id(self) -> &'static str {
        match self {
            Self::Tom0 => "tom0",
            Self::Tom1Honest => "tom1-honest",
            Self::Tom1Misleading => "tom1-misleading",
            Self::Tom2Honest => "tom2-honest",
            Self::Tom2Lying => "tom2-lying",
            Self::Tom0Silent => "tom0-silent",
            Self::Tom1Silent => "tom1-silent",
            Self::Tom2Silent => "tom2-silent",
        }
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.id() == id)
    }

    /// Returns the order of its theory of mind.
    pub fn order(self) -> u8 {
        match self {
            Self::Tom0 | Self::Tom0Silent => 0,
            Self::Tom1Honest | Self::Tom1Misleading | Self::Tom1Silent => 1,
            Self::Tom2Honest | Self::Tom2Lying | Self::Tom2Silent => 2,
        }
    }

    /// Returns whether naming a goal is among the moves that it weighs. A ToM0 speaks, but at random.
    pub(super) fn may_name(self, is_own_goal: bool) -> bool {
        match self {
            Self::Tom1Misleading | Self::Tom2Lying => true,
            Self::Tom1Honest | Self::Tom2Honest => is_own_goal,
            _ => false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Traits {
    pub kind: Kind,
    /// This is the thesis's λ.
    pub learning_rate: f64,
    /// Recovering is our repair of D4.
    pub recover: bool,
    /// This is the thesis's p0, which only [`Kind::Tom0`] uses.
    pub message_rate: f64,
    /// This is eleven times the thesis's p1, which is the chance of each single wrong goal.
    pub slip_rate: f64,
    /// The agent uses the reference search, which works the formulas as written.
    pub is_plain: bool,
    /// The agent counts the cost of naming a goal, which no published type does.
    pub minds_message_cost: bool,
}

impl Traits {
    /// Returns the defaults, which are those of Brok's experiments.
    pub fn of(kind: Kind) -> Self {
        Self::read(kind, Parameter::default_number)
    }

    pub(crate) fn from_config(kind: Kind, config: &Config) -> Self {
        Self { is_plain: config.word(&SEARCH) == "plain", ..Self::read(kind, |parameter| config.number(parameter)) }
    }

    fn read(kind: Kind, number: impl Fn(&Parameter) -> f64) -> Self {
        Self {
            kind,
            learning_rate: number(&LEARNING_RATE),
            recover: number(&RECOVER) != 0.0,
            message_rate: number(&MESSAGE_RATE),
            slip_rate: number(&SLIP_RATE),
            is_plain: false,
            minds_message_cost: false,
        }
    }
}
