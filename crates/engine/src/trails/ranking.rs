//! The decision aid of Gal et al. (2010): paths to the goal, ranked by the chips that they lack.

use super::least_fares::{BySet, LeastFares};
use super::{Board, Chips, Plan, Square, Trip};

impl Trip<'_> {
    /// Returns the best `count` paths that never cross themselves and take at most `detour` more steps than the
    /// distance: by fewest missing chips, then by length, then trying up, right, down and left.
    pub fn ranked_plans(self, chips: Chips, detour: u16, count: usize) -> Vec<Plan> {
        PathRanker::new(self.board, self.goal).ranked_plans(self.start, chips, detour, count)
    }
}

/// Ranks paths to one goal. One of these is quicker than a [`Trip`] for each of many starts or hands.
pub struct PathRanker<'a> {
    board: &'a Board,
    goal: Square,
    fares: LeastFares,
}

impl<'a> PathRanker<'a> {
    pub fn new(board: &'a Board, goal: Square) -> Self {
        Self { board, goal, fares: LeastFares::to(goal, board) }
    }

    /// Returns what [`Trip::ranked_plans`] does.
    pub fn ranked_plans(&self, start: Square, chips: Chips, detour: u16, count: usize) -> Vec<Plan> {
        let mut path = Vec::with_capacity(Board::MAX_SQUARES);
        path.push(start);
        let most_steps = start.distance(self.goal).saturating_add(detour);
        let mut search =
            Search { ranker: self, chips, most_steps, most_missing: 0, next_most: None, count, path, best: Vec::new() };
        let first = Progress { left: chips, left_by_set: BySet::of(chips), missing: 0, visited: 0 };
        // Paths that lack more chips are searched only when there are too few that lack fewer.
        loop {
            search.extend(start, first);
            match search.next_most.take() {
                Some(next_most) if search.best.len() < count => search.most_missing = next_most,
                _ => return search.best.into_iter().map(|(_, plan)| plan).collect(),
            }
            search.best.clear();
        }
    }
}

/// How a path stands at its last square.
#[derive(Clone, Copy)]
struct Progress {
    left: Chips,
    left_by_set: BySet,
    missing: u16,
    /// Each square before the last has one bit.
    visited: u64,
}

struct Search<'a> {
    ranker: &'a PathRanker<'a>,
    chips: Chips,
    most_steps: u16,
    most_missing: u16,
    /// This is the lowest `most_missing` that would let in a path which has been left out.
    next_most: Option<u16>,
    count: usize,
    path: Vec<Square>,
    /// The paths are in order, each with its count of missing chips and of steps.
    best: Vec<((u16, u16), Plan)>,
}

impl Search<'_> {
    fn extend(&mut self, here: Square, progress: Progress) {
        let PathRanker { board, goal, ref fares } = *self.ranker;
        let Progress { left, left_by_set, missing, visited } = progress;
        let steps = self.path.len() as u16 - 1;
        let Some(still_lacking) = fares.lacking(board.index(here), left_by_set) else { return };
        let at_best = (missing + still_lacking, steps + here.distance(goal));
        if self.best.len() == self.count && self.best.last().is_none_or(|(last, _)| *last <= at_best) {
            return;
        }
        if at_best.0 > self.most_missing {
            self.next_most = Some(self.next_most.map_or(at_best.0, |known| known.min(at_best.0)));
            return;
        }
        if here == goal {
            let plan =
                Plan { squares: self.path.clone(), missing: board.fare(&self.path).without(self.chips), spare: left };
            self.best.insert(self.best.partition_point(|(rank, _)| *rank <= at_best), (at_best, plan));
            self.best.truncate(self.count);
            return;
        }
        let visited = visited | 1 << board.index(here);
        for (next, color) in board.exits(here) {
            if visited & 1 << board.index(next) != 0 || steps + 1 + next.distance(goal) > self.most_steps {
                continue;
            }
            let mut onward = Progress { visited, ..progress };
            if left[color] == 0 {
                onward.missing += 1;
            } else {
                onward.left[color] -= 1;
                onward.left_by_set = left_by_set.without(color);
            }
            self.path.push(next);
            self.extend(next, onward);
            self.path.pop();
        }
    }
}
