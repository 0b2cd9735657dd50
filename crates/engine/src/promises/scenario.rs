//! What is dealt for one game, and what a place on its board is worth.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Formula, Piece, Terms};
use crate::pareto::Payoffs;
use crate::talk::vocabulary;
use crate::trails::{Board, Chips, Color, Scoring, Splits, Square, Trip};
use crate::{BadScenario, Points, Seat};

/// All hands together may have this many chips. Each step spends one, so this also bounds the length of a game.
const MOST_CHIPS: u16 = 120;

/// The lists are by seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scenario {
    pub board: Board,
    pub goal: Square,
    pub starts: Vec<Square>,
    pub chips: Vec<Chips>,
    /// This seat talks first in the first round.
    pub first: Seat,
    #[serde(default)]
    pub terms: Terms,
}

/// The part of a scenario that is public and never changes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Setup {
    pub board: Board,
    pub goal: Square,
    pub terms: Terms,
}

vocabulary! {
    /// A condition tells whether a player's plan lacks chips, and whether the others together can spare them.
    Condition {
        Independent = "independent",
        Helpable = "helpable",
        Unhelpable = "unhelpable",
    }
}

impl Scenario {
    pub fn setup(&self) -> Setup {
        Setup { board: self.board.clone(), goal: self.goal, terms: self.terms }
    }

    /// Returns each seat's condition.
    pub fn conditions(&self) -> Vec<Condition> {
        self.setup().conditions(&self.starts, &self.chips)
    }

    /// Returns each seat's score if nobody trades.
    pub fn no_deal(&self) -> Vec<Points> {
        self.terms.social_weight.applied_to(&self.own_scores_alone())
    }

    fn own_scores_alone(&self) -> Vec<Points> {
        let setup = self.setup();
        self.starts.iter().zip(&self.chips).map(|(&start, &chips)| setup.worth(Piece::at(start), chips)).collect()
    }

    /// Returns what each way of sharing two seats' chips between them is worth to each, with no further trade, or
    /// `None` if there are more ways than `most`.
    pub fn deals_between(&self, seats: [Seat; 2], most: usize) -> Option<Vec<Payoffs>> {
        let setup = self.setup();
        let pool = self.chips[seats[0].index()] + self.chips[seats[1].index()];
        if pool.0.iter().map(|&count| usize::from(count) + 1).product::<usize>() > most {
            return None;
        }
        let splits = Splits::of(pool);
        let [first, second] = seats.map(|seat| {
            let totals = splits.scores(&self.board, self.starts[seat.index()], [self.goal], setup.scoring());
            let cost = |chips: &Chips| Points::from(self.terms.move_cost) * Points::from(chips.total());
            Vec::from_iter(
                totals.into_iter().zip(splits.bundles()).map(|([total], chips)| setup.divided(total - cost(chips))),
            )
        });
        let mut own_scores = self.own_scores_alone();
        let payoffs = |(first, second): (Points, Points)| {
            own_scores[seats[0].index()] = first;
            own_scores[seats[1].index()] = second;
            let scores = self.terms.social_weight.applied_to(&own_scores);
            seats.map(|seat| scores[seat.index()])
        };
        Some(first.into_iter().zip(second.into_iter().rev()).map(payoffs).collect())
    }

    pub(super) fn check(&self) -> Result<(), BadScenario> {
        let fault = |cause: String| Err(BadScenario(cause));
        let seats = self.starts.len();
        self.terms.check().and(self.terms.check_seats(seats)).map_err(BadScenario)?;
        if self.chips.len() != seats {
            return fault(format!("starts lists {seats} seats, but chips lists {}", self.chips.len()));
        }
        if self.first.index() >= seats {
            return fault(format!("first must be a seat from 0 to {}, not {}", seats - 1, self.first));
        }
        let count: u16 = self.chips.iter().map(|chips| chips.total()).sum();
        if count > MOST_CHIPS {
            return fault(format!("chips may add up to {MOST_CHIPS}, not {count}"));
        }
        if !self.board.contains(self.goal) || self.board.color(self.goal) == Color::CHIPLESS {
            return fault("goal must be a colored square of the board".into());
        }
        let setup = self.setup();
        let arrives = |start: Square| setup.plan(start, Chips::NONE).squares.last() == Some(&self.goal);
        let is_lost = |&start: &Square| !self.board.contains(start) || !arrives(start);
        match self.starts.iter().position(is_lost) {
            Some(seat) => fault(format!("starts[{seat}] must be a square of the board with a way to the goal")),
            None => Ok(()),
        }
    }
}

impl Setup {
    pub fn trip(&self, start: Square) -> Trip<'_> {
        Trip { board: &self.board, start, goal: self.goal }
    }

    /// Returns whether the piece has reached the goal, or has passed too often.
    pub fn is_stopped(&self, piece: Piece) -> bool {
        piece.square == self.goal || self.is_frozen(piece)
    }

    pub fn is_frozen(&self, piece: Piece) -> bool {
        piece.passes >= self.terms.pass_limit
    }

    /// A step costs a chip, so a cost for each step is one more point for each chip left.
    fn scoring(&self) -> Scoring {
        let Terms { goal_points, chip_points, distance_cost, move_cost, .. } = self.terms;
        Scoring {
            per_step_nearer: 0,
            per_step_short: distance_cost,
            goal: goal_points * self.divisor(),
            per_chip: chip_points + move_cost,
        }
    }

    /// Returns the squares of the best-scoring walk, from where the piece stands.
    pub fn best_walk(&self, from: Square, chips: Chips) -> Vec<Square> {
        self.trip(from).best_walk(chips, self.scoring()).squares
    }

    /// Returns the piece and its chips after the best-scoring walk.
    pub fn walk(&self, piece: Piece, chips: Chips) -> (Piece, Chips) {
        let squares = self.best_walk(piece.square, chips);
        let steps = squares.len() - 1;
        let piece = Piece { square: squares[steps], steps: piece.steps + steps as u16, ..piece };
        (piece, chips.without(self.board.fare(&squares)))
    }

    /// Returns the score after the best-scoring walk.
    pub fn worth(&self, piece: Piece, chips: Chips) -> Points {
        let (piece, left) = self.walk(piece, chips);
        self.score(piece, left.total())
    }

    pub fn score(&self, piece: Piece, chips: u16) -> Points {
        self.divided(self.merit(piece, chips))
    }

    /// Talman's formula is rounded to the nearest point, and a half goes up.
    fn divided(&self, merit: Points) -> Points {
        let divisor = Points::from(self.divisor());
        (2 * merit + divisor).div_euclid(2 * divisor)
    }

    /// Returns the score before it is divided.
    pub(super) fn merit(&self, piece: Piece, chips: u16) -> Points {
        let times = |weight: u16, count: u16| Points::from(weight) * Points::from(count);
        let terms = self.terms;
        times(terms.goal_points, if piece.square == self.goal { self.divisor() } else { 0 })
            + times(terms.chip_points, chips)
            - times(terms.distance_cost, piece.square.distance(self.goal))
            - times(terms.move_cost, piece.steps)
    }

    fn divisor(&self) -> u16 {
        match self.terms.scoring {
            Formula::Gal => 1,
            Formula::Talman => u16::from(self.board.rows()) + u16::from(self.board.columns()),
        }
    }
}
