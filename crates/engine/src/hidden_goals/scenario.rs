//! What is dealt for one game.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Terms;
use crate::pareto::Payoffs;
use crate::trails::{Board, Chips, Plan, Splits, Square, Trip, Walk};
use crate::{BadScenario, Points, Seat};

pub(super) const SIDE: u8 = 5;
/// Each player starts with this many chips.
pub const HAND: u16 = 4;
pub const START: Square = Square::new(2, 2);
/// The goals are the squares three or four steps from the start, row by row.
pub const GOALS: [Square; 12] = [
    Square::new(0, 0),
    Square::new(0, 1),
    Square::new(0, 3),
    Square::new(0, 4),
    Square::new(1, 0),
    Square::new(1, 4),
    Square::new(3, 0),
    Square::new(3, 4),
    Square::new(4, 0),
    Square::new(4, 1),
    Square::new(4, 3),
    Square::new(4, 4),
];

/// Returns the square's place in [`GOALS`].
pub fn goal_number(square: Square) -> Option<usize> {
    GOALS.iter().position(|&goal| goal == square)
}

/// The lists are by seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scenario {
    pub board: Board,
    pub chips: [Chips; 2],
    pub goals: [Square; 2],
    #[serde(default)]
    pub terms: Terms,
}

/// The part of a scenario that both seats see.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Setup {
    pub board: Board,
    /// Each seat is dealt these chips.
    pub chips: [Chips; 2],
    pub terms: Terms,
}

impl Scenario {
    pub fn setup(&self) -> Setup {
        Setup { board: self.board.clone(), chips: self.chips, terms: self.terms }
    }

    /// Returns every split, as the first seat's share, with its payoffs before any cost of offers.
    pub fn deals(&self) -> Vec<(Chips, Payoffs)> {
        let splits = Splits::of(self.chips[0] + self.chips[1]);
        let scores = splits.scores(&self.board, START, self.goals, self.terms.scoring());
        let payoffs = |split: usize| [scores[split][0], scores[splits.rest(split)][1]];
        splits.bundles().iter().enumerate().map(|(split, &share)| (share, payoffs(split))).collect()
    }

    /// Returns what these hands are worth, before any cost of offers.
    pub fn payoffs(&self, hands: [Chips; 2]) -> Payoffs {
        [0, 1].map(|seat| self.trip(seat).best_walk(hands[seat], self.terms.scoring()).score.total())
    }

    pub(super) fn trip(&self, seat: usize) -> Trip<'_> {
        Trip { board: &self.board, start: START, goal: self.goals[seat] }
    }

    pub(super) fn check(&self) -> Result<(), BadScenario> {
        self.board.check_plain(SIDE).map_err(BadScenario)?;
        for seat in 0..2 {
            let count = self.chips[seat].total();
            if count != HAND {
                return Err(BadScenario(format!("chips[{seat}] must add up to {HAND}, not {count}")));
            }
            let Square { row, column } = self.goals[seat];
            if goal_number(self.goals[seat]).is_none() {
                return Err(BadScenario(format!(
                    "goals[{seat}] must be a square 3 or 4 steps from [2, 2], not [{row}, {column}]"
                )));
            }
        }
        self.terms.check().map_err(BadScenario)
    }
}

impl Setup {
    /// Returns all the chips in the game.
    pub fn pool(&self) -> Chips {
        self.chips[0] + self.chips[1]
    }

    /// Returns both hands, by seat, if `seat` keeps these chips.
    pub fn hands(&self, seat: Seat, keep: Chips) -> [Chips; 2] {
        let mut hands = [self.pool().without(keep); 2];
        hands[seat.index()] = keep;
        hands
    }

    pub fn walk(&self, chips: Chips, goal: Square) -> Walk {
        self.trip(goal).best_walk(chips, self.terms.scoring())
    }

    pub fn score(&self, chips: Chips, goal: Square) -> Points {
        self.walk(chips, goal).score.total()
    }

    pub fn plan(&self, chips: Chips, goal: Square) -> Option<Plan> {
        self.trip(goal).plan(chips)
    }

    /// Returns what so many offers cost each player.
    pub fn cost_of(&self, offers: u16) -> Points {
        Points::from(offers) * Points::from(self.terms.offer_cost)
    }

    fn trip(&self, goal: Square) -> Trip<'_> {
        Trip { board: &self.board, start: START, goal }
    }
}
