//! What a link, a study or a command may change about the game.

use std::ops::RangeInclusive;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::setting::{self, BadSetting, Declared};
use crate::trails::Scoring;

const WEIGHTS: RangeInclusive<u16> = 0..=10_000;

crate::settings! {
    pub(super) const SETTINGS;
    Terms {
        step_points: "step-points" = "100" in WEIGHTS, "points for each step nearer the goal";
        goal_points: "goal-points" = "500" in WEIGHTS, "points for reaching the goal";
        chip_points: "chip-points" = "50" in WEIGHTS, "points for each chip left over";
        offer_cost: "offer-cost" = "1" in WEIGHTS, "points that every offer costs both players";
        offer_limit: "offer-limit" = "100" in 1..=1_000, "the offer that ends the game with no deal";
        goals_afterwards: "goals-afterwards" = "true" in setting::switch, "the last event tells both seats both goals";
        message_cost: "message-cost" = "0" in WEIGHTS, "points that naming a goal costs the sender";
        call_out_reward: "call-out-reward" = "0" in WEIGHTS, "points for calling out a claim that is false";
        call_out_penalty: "call-out-penalty" = "0" in WEIGHTS, "points lost for calling out a claim that is true";
        caught_penalty: "caught-penalty" = "0" in WEIGHTS, "points lost by a player whose false claim is called out";
        turn_seconds: "turn-seconds" = "0" in 0..=3_600, "the time for each turn, after which there is no deal; 0 for no limit";
    }
    Settings {
        boards: "boards" = "scored" in read_boards, "which scenarios are dealt: any, scored, pareto or both-gain";
        ..{ terms: Terms::default() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub terms: Terms,
    pub boards: Boards,
}

/// The numbers in the rules. The defaults are Brok's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Terms {
    pub step_points: u16,
    pub goal_points: u16,
    pub chip_points: u16,
    pub offer_cost: u16,
    pub offer_limit: u16,
    pub goals_afterwards: bool,
    /// This and the next three are from the thesis's future work, and are off at 0.
    #[serde(skip_serializing_if = "is_off")]
    pub message_cost: u16,
    #[serde(skip_serializing_if = "is_off")]
    pub call_out_reward: u16,
    #[serde(skip_serializing_if = "is_off")]
    pub call_out_penalty: u16,
    #[serde(skip_serializing_if = "is_off")]
    pub caught_penalty: u16,
    #[serde(skip_serializing_if = "is_off")]
    pub turn_seconds: u16,
}

fn is_off(term: &u16) -> bool {
    *term == 0
}

/// Which scenarios are kept when dealing. Each kind is a subset of the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Boards {
    /// As in Brok's warm-up games.
    Any,
    /// Neither player can reach its goal with its own chips, as in Brok's scored games.
    Scored,
    /// Some split raises one score without lowering the other.
    Pareto,
    /// Some split raises both scores.
    BothGain,
}

impl Default for Boards {
    fn default() -> Self {
        Settings::default().boards
    }
}

fn read_boards(key: &str, value: &str) -> Result<Boards, BadSetting> {
    let kinds =
        [("any", Boards::Any), ("scored", Boards::Scored), ("pareto", Boards::Pareto), ("both-gain", Boards::BothGain)];
    setting::choice(key, value, &kinds)
}

impl Settings {
    pub(super) fn set(&mut self, key: &str, value: &str) -> Result<(), BadSetting> {
        if self.apply(key, value)? { Ok(()) } else { self.terms.set(key, value) }
    }
}

impl Terms {
    pub fn has_call_outs(self) -> bool {
        self.call_out_reward > 0 || self.call_out_penalty > 0 || self.caught_penalty > 0
    }

    /// Whether the offer with this number reaches the other side. The one that meets the limit ends the game instead.
    pub fn delivers(self, offer: u16) -> bool {
        offer < self.offer_limit
    }

    pub fn scoring(self) -> Scoring {
        Scoring {
            per_step_nearer: self.step_points,
            per_step_short: 0,
            goal: self.goal_points,
            per_chip: self.chip_points,
        }
    }

    pub(super) fn set(&mut self, key: &str, value: &str) -> Result<(), BadSetting> {
        if self.apply(key, value)? { Ok(()) } else { Err(BadSetting::not_a_term(key, SETTINGS)) }
    }

    pub(super) fn check(self) -> Result<(), String> {
        self.check_ranges("terms").map_err(|fault| fault.0)
    }
}
