//! What a link, a study or a command may change about the game.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::Dependency;
use crate::setting::{self, BadSetting, Setting};
use crate::talk::vocabulary;
use crate::trails::{COLORS, Scoring};

const WEIGHTS: RangeInclusive<u16> = 0..=10_000;
const SECONDS: RangeInclusive<u16> = 0..=7_200;
pub(super) const MOST_IN_HAND: u16 = 6;

pub(super) const SETTINGS: &[Setting] = &[
    Setting {
        key: "presentation",
        default: "payoffs",
        meaning: "what a person sees: task, payoffs (the task with scores) or table",
    },
    Setting {
        key: "seconds",
        default: "180",
        meaning: "the time for the offer, and again for the answer; 0 for no limit",
    },
    Setting { key: "goal-points", default: "100", meaning: "points for ending on the goal" },
    Setting { key: "miss-points", default: "50", meaning: "points for ending anywhere else" },
    Setting { key: "chip-points", default: "5", meaning: "points for each chip left over" },
    Setting { key: "distance-cost", default: "10", meaning: "points lost for each step that is left to the goal" },
    Setting {
        key: "dependent",
        default: "any",
        meaning: "who cannot reach the goal alone: any, both, proposer or responder",
    },
    Setting { key: "colors", default: "4", meaning: "how many colors are dealt, 2 to 5" },
    Setting { key: "hand", default: "4", meaning: "chips for each player, 1 to 6" },
];

vocabulary! {
    /// It changes what a person is shown, and nothing in the rules.
    Presentation {
        Task = "task",
        Payoffs = "payoffs",
        Table = "table",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Terms {
    pub presentation: Presentation,
    pub seconds: u16,
    pub goal_points: u16,
    pub miss_points: u16,
    pub chip_points: u16,
    pub distance_cost: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub terms: Terms,
    pub(super) dependent: Option<Dependency>,
    pub(super) colors: u8,
    pub(super) hand: u16,
}

impl Default for Terms {
    fn default() -> Self {
        Self {
            presentation: Presentation::Payoffs,
            seconds: 180,
            goal_points: 100,
            miss_points: 50,
            chip_points: 5,
            distance_cost: 10,
        }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self { terms: Terms::default(), dependent: None, colors: 4, hand: 4 }
    }
}

impl Settings {
    pub(super) fn set(&mut self, key: &str, value: &str) -> Result<(), BadSetting> {
        match key {
            "dependent" => {
                let kinds =
                    [Dependency::Both, Dependency::Proposer, Dependency::Responder].map(|kind| (kind.id(), Some(kind)));
                self.dependent = setting::choice(key, value, &[&[("any", None)], &kinds[..]].concat())?;
            }
            "colors" => self.colors = setting::whole_number(key, value, 2..=COLORS as u8)?,
            "hand" => self.hand = setting::whole_number(key, value, 1..=MOST_IN_HAND)?,
            _ => self.terms.set(key, value)?,
        }
        Ok(())
    }
}

impl Terms {
    /// Without `miss_points`, which every walk gets.
    pub(super) fn scoring(self) -> Scoring {
        Scoring {
            per_step_nearer: 0,
            per_step_short: self.distance_cost,
            goal: self.goal_points.saturating_sub(self.miss_points),
            per_chip: self.chip_points,
        }
    }

    pub(super) fn set(&mut self, key: &str, value: &str) -> Result<(), BadSetting> {
        let number = |range| setting::whole_number(key, value, range);
        match key {
            "presentation" => self.presentation = setting::word(key, value, Presentation::ALL, Presentation::id)?,
            "seconds" => self.seconds = number(SECONDS)?,
            "goal-points" => self.goal_points = number(WEIGHTS)?,
            "miss-points" => self.miss_points = number(WEIGHTS)?,
            "chip-points" => self.chip_points = number(WEIGHTS)?,
            "distance-cost" => self.distance_cost = number(WEIGHTS)?,
            _ => return Err(BadSetting::not_a_term(key, SETTINGS)),
        }
        Ok(())
    }

    pub fn check(self) -> Result<(), String> {
        setting::check_terms(&[
            ("seconds", self.seconds, SECONDS),
            ("goal_points", self.goal_points, WEIGHTS),
            ("chip_points", self.chip_points, WEIGHTS),
            ("distance_cost", self.distance_cost, WEIGHTS),
        ])?;
        if self.miss_points > self.goal_points {
            return Err(format!(
                "miss-points, {}, may not be above goal-points, {}",
                self.miss_points, self.goal_points
            ));
        }
        Ok(())
    }
}
