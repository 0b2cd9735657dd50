//! What a link, a study or a command may change about the game.

use std::ops::RangeInclusive;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Dependency;
use crate::setting::{self, BadSetting, Declared, Words};
use crate::talk::vocabulary;
use crate::trails::{COLORS, Scoring};

const WEIGHTS: RangeInclusive<u16> = 0..=10_000;
pub(super) const MOST_IN_HAND: u16 = 6;

crate::settings! {
    pub(super) const SETTINGS;
    Terms {
        presentation: "presentation" = "payoffs" in Words(Presentation::ALL, Presentation::id),
            "what a person sees: task, payoffs (the task with scores) or table";
        seconds: "seconds" = "180" in 0..=7_200, "the time for the offer, and again for the answer; 0 for no limit";
        goal_points: "goal-points" = "100" in WEIGHTS, "points for ending on the goal";
        miss_points: "miss-points" = "50" in WEIGHTS, "points for ending anywhere else";
        chip_points: "chip-points" = "5" in WEIGHTS, "points for each chip left over";
        distance_cost: "distance-cost" = "10" in WEIGHTS, "points lost for each step that is left to the goal";
    }
    Settings {
        dependent: "dependent" = "any" in read_dependent,
            "who cannot reach the goal alone: any, both, proposer or responder";
        is_shared: "boards" = "any" in read_boards,
            "any on which a trade can bring a player to the goal, or shared if it must also cost nobody the goal";
        colors: "colors" = "4" in 2..=COLORS as u8, "how many colors are dealt, 2 to 5";
        hand: "hand" = "4" in 1..=MOST_IN_HAND, "chips for each player, 1 to 6";
        ..{ terms: Terms::default() }
    }
}

vocabulary! {
    /// It changes what a person is shown, and nothing in the rules.
    #[derive(JsonSchema)]
    Presentation {
        Task = "task",
        Payoffs = "payoffs",
        Table = "table",
    }
}

/// The numbers in the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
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
    pub(super) is_shared: bool,
    pub(super) colors: u8,
    pub(super) hand: u16,
}

fn read_boards(key: &str, value: &str) -> Result<bool, BadSetting> {
    setting::choice(key, value, &[("any", false), ("shared", true)])
}

fn read_dependent(key: &str, value: &str) -> Result<Option<Dependency>, BadSetting> {
    let mut kinds = vec![("any", None)];
    kinds.extend([Dependency::Both, Dependency::Proposer, Dependency::Responder].map(|kind| (kind.id(), Some(kind))));
    setting::choice(key, value, &kinds)
}

impl Settings {
    pub(super) fn set(&mut self, key: &str, value: &str) -> Result<(), BadSetting> {
        if self.apply(key, value)? { Ok(()) } else { self.terms.set(key, value) }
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
        if self.apply(key, value)? { Ok(()) } else { Err(BadSetting::not_a_term(key, SETTINGS)) }
    }

    pub fn check(self) -> Result<(), String> {
        if self.miss_points > self.goal_points {
            return Err(format!(
                "miss-points, {}, may not be above goal-points, {}",
                self.miss_points, self.goal_points
            ));
        }
        self.check_ranges("terms").map_err(|fault| fault.0)
    }
}
