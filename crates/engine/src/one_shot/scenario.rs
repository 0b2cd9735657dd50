//! What is dealt for one game.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::settings::MOST_IN_HAND;
use super::{Terms, Trade};
use crate::pareto::Payoffs;
use crate::talk::vocabulary;
use crate::trails::{Board, Chips, Square, Trip, Walk};
use crate::{BadScenario, Points, Seat, Seed};

pub(super) const SIDE: u8 = 4;

/// The lists are by seat: the proposer, then the responder.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Scenario {
    pub board: Board,
    pub goal: Square,
    pub starts: [Square; 2],
    pub chips: [Chips; 2],
    /// This seed orders the cells of the `table` presentation.
    #[serde(default)]
    pub shuffle: Seed,
    #[serde(default)]
    pub terms: Terms,
}

vocabulary! {
    /// A dependency tells who cannot reach the goal with the dealt chips.
    Dependency {
        Neither = "neither",
        Proposer = "proposer",
        Responder = "responder",
        Both = "both",
    }
}

impl Scenario {
    pub fn trip(&self, seat: Seat) -> Trip<'_> {
        Trip { board: &self.board, start: self.starts[seat.index()], goal: self.goal }
    }

    pub fn pool(&self) -> Chips {
        self.chips[0] + self.chips[1]
    }

    pub fn hands(&self, trade: Trade) -> [Chips; 2] {
        let proposers = (self.chips[0] + trade.get).without(trade.give);
        [proposers, self.pool().without(proposers)]
    }

    /// Returns the trade that would leave the proposer with these chips.
    pub fn trade_to(&self, keep: Chips) -> Trade {
        Trade { give: self.chips[0].without(keep), get: keep.without(self.chips[0]) }
    }

    /// Returns the automatic move, which is the best-scoring walk. A tie goes to the walk that ends nearest the goal.
    pub fn walk(&self, seat: Seat, chips: Chips) -> Walk {
        self.trip(seat).best_walk(chips, self.terms.scoring())
    }

    pub fn worth(&self, seat: Seat, chips: Chips) -> Points {
        self.walk(seat, chips).score.total() + Points::from(self.terms.miss_points)
    }

    pub fn payoffs(&self, trade: Trade) -> Payoffs {
        Seat::BOTH.map(|seat| self.worth(seat, self.hands(trade)[seat.index()]))
    }

    pub fn no_deal(&self) -> Payoffs {
        self.payoffs(Trade::NONE)
    }

    pub fn is_dependent(&self, seat: Seat) -> bool {
        !self.trip(seat).is_affordable(self.chips[seat.index()])
    }

    pub fn dependency(&self) -> Dependency {
        let [proposer, responder] = Seat::BOTH.map(|seat| usize::from(self.is_dependent(seat)));
        Dependency::ALL[proposer + 2 * responder]
    }

    pub(super) fn check(&self) -> Result<(), BadScenario> {
        let fault = |cause: String| Err(BadScenario(cause));
        self.board.check_plain(SIDE).map_err(BadScenario)?;
        let squares = [("goal", self.goal), ("starts[0]", self.starts[0]), ("starts[1]", self.starts[1])];
        if let Some((field, Square { row, column })) =
            squares.into_iter().find(|&(_, square)| !self.board.contains(square))
        {
            return fault(format!("{field} must be on the board, and [{row}, {column}] is not"));
        }
        if let Some(seat) = self.chips.iter().position(|hand| hand.total() > MOST_IN_HAND) {
            return fault(format!("chips[{seat}] may add up to {MOST_IN_HAND}, not {}", self.chips[seat].total()));
        }
        self.terms.check().map_err(BadScenario)
    }
}
