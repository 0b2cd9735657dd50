//! The path finder: the best walk for some chips, and the chips that a goal still needs.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::iter::successors;

use super::chips::Packed;
use super::{Board, Chips, Score, Scoring, Square};

/// A trip has a start and a goal, which are both on the board.
#[derive(Clone, Copy, Debug)]
pub struct Trip<'a> {
    pub board: &'a Board,
    pub start: Square,
    pub goal: Square,
}

/// A walk that some chips can pay for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Walk {
    /// The start comes first.
    pub squares: Vec<Square>,
    pub score: Score,
}

/// A path all the way to the goal, which may need more chips.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    /// The start comes first.
    pub squares: Vec<Square>,
    pub missing: Chips,
    pub spare: Chips,
}

/// One way of getting to a square.
#[derive(Clone, Copy)]
struct Arrival {
    square: Square,
    left: Chips,
    missing: Chips,
    steps: u16,
    /// This is the place in the search of the arrival one step earlier.
    from: Option<usize>,
}

impl Trip<'_> {
    /// Returns the best-scoring walk, which may detour or stay put. Ties go to the square nearer the goal, and then to
    /// the shorter walk.
    pub fn best_walk(self, chips: Chips, scoring: Scoring) -> Walk {
        // No walk that is found after the first to the goal can be better than it.
        let arrivals = self.walks(chips, true);
        let distance = self.start.distance(self.goal);
        let score =
            |arrival: &Arrival| scoring.score(distance, arrival.square.distance(self.goal), arrival.left.total());
        let best = arrivals.iter().min_by_key(|arrival| {
            let score = score(arrival);
            (Reverse(score.total()), score.steps_short, arrival.steps)
        });
        let best = best.unwrap_or(&arrivals[0]);
        Walk { squares: trace(&arrivals, best), score: score(best) }
    }

    /// Returns where the walks end that these chips can pay for, and what each costs. A walk is left out if another
    /// gets to its square with part of its chips.
    pub fn reach(self, chips: Chips) -> Vec<(Square, Chips)> {
        self.walks(chips, false).iter().map(|arrival| (arrival.square, chips.without(arrival.left))).collect()
    }

    pub fn is_affordable(self, chips: Chips) -> bool {
        self.walks(chips, true).iter().any(|arrival| arrival.square == self.goal)
    }

    /// Returns the path that lacks the fewest chips, then the shortest, or `None` if the goal is walled off.
    pub fn plan(self, chips: Chips) -> Option<Plan> {
        let arrivals = self.paths(chips);
        let end = arrivals.iter().find(|arrival| arrival.square == self.goal)?;
        Some(Plan { squares: trace(&arrivals, end), missing: end.missing, spare: end.left })
    }

    /// Returns the arrivals that the chips pay for, in order of steps, beginning with the start. One that comes later
    /// to a square with no more chips of any color can do nothing new, and is dropped.
    fn walks(self, chips: Chips, stops_at_goal: bool) -> Vec<Arrival> {
        let mut arrivals = Vec::with_capacity(Board::MAX_SQUARES);
        arrivals.push(Arrival { square: self.start, left: chips, missing: Chips::NONE, steps: 0, from: None });
        // The hands at one square are a chain, from the latest back. Each link is a place among the arrivals.
        let mut latest_at = [None; Board::MAX_SQUARES];
        latest_at[self.board.index(self.start)] = Some(0);
        let mut hands: Vec<(Packed, Option<usize>)> = Vec::with_capacity(Board::MAX_SQUARES);
        hands.push((Packed::of(chips), None));
        for from in 0.. {
            let Some(&here) = arrivals.get(from) else { break };
            for (square, color) in self.board.exits(here.square) {
                if here.left[color] == 0 || here.square == self.goal {
                    continue;
                }
                let hand = hands[from].0.without(color);
                let latest = &mut latest_at[self.board.index(square)];
                if successors(*latest, |&place| hands[place].1).any(|place| hands[place].0.covers(hand)) {
                    continue;
                }
                hands.push((hand, latest.replace(arrivals.len())));
                let left = hand.chips();
                arrivals.push(Arrival { square, left, steps: here.steps + 1, from: Some(from), ..here });
                if stops_at_goal && square == self.goal {
                    return arrivals;
                }
            }
        }
        arrivals
    }

    /// Does the same with borrowed chips, in order of missing chips and then of steps, as far as the goal.
    fn paths(self, chips: Chips) -> Vec<Arrival> {
        let first = Arrival { square: self.start, left: chips, missing: Chips::NONE, steps: 0, from: None };
        let mut candidates = vec![first];
        let mut queue = BinaryHeap::from([Reverse((0, 0, 0))]);
        let mut hands_at: Vec<Vec<Chips>> = vec![Vec::new(); self.board.squares().count()];
        let mut arrivals = Vec::new();

        while let Some(Reverse((_, _, candidate))) = queue.pop() {
            let here: Arrival = candidates[candidate];
            let hands = &mut hands_at[self.board.index(here.square)];
            if hands.iter().any(|hand| hand.covers(here.left)) {
                continue;
            }
            hands.push(here.left);
            arrivals.push(here);
            if here.square == self.goal {
                break;
            }
            for (square, color) in self.board.exits(here.square) {
                let mut next = Arrival { square, steps: here.steps + 1, from: Some(arrivals.len() - 1), ..here };
                if next.left[color] > 0 {
                    next.left[color] -= 1;
                } else {
                    next.missing[color] += 1;
                }
                queue.push(Reverse((next.missing.total(), next.steps, candidates.len())));
                candidates.push(next);
            }
        }
        arrivals
    }
}

fn trace(arrivals: &[Arrival], end: &Arrival) -> Vec<Square> {
    let back = successors(Some(end), |arrival| arrival.from.map(|from| &arrivals[from]));
    let mut squares: Vec<Square> = back.map(|arrival| arrival.square).collect();
    squares.reverse();
    squares
}
