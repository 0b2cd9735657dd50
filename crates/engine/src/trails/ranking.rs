//! The decision aid of Gal et al. (2010): paths to the goal, ranked by the chips that they lack.

use super::{Chips, Plan, Square, Trip};

impl Trip<'_> {
    /// Returns the best `count` paths that never cross themselves and take at most `detour` more steps than the
    /// distance: by fewest missing chips, then by length, then trying up, right, down and left.
    pub fn ranked_plans(self, chips: Chips, detour: u16, count: usize) -> Vec<Plan> {
        let most_steps = self.start.distance(self.goal).saturating_add(detour);
        let mut ranking = Ranking { trip: self, chips, most_steps, count, path: vec![self.start], best: Vec::new() };
        ranking.extend(self.start, chips, 0, 1 << self.board.index(self.start));
        ranking.best.into_iter().map(|(_, plan)| plan).collect()
    }
}

struct Ranking<'a> {
    trip: Trip<'a>,
    chips: Chips,
    most_steps: u16,
    count: usize,
    path: Vec<Square>,
    /// The paths are in order, each with its count of missing chips and of steps.
    best: Vec<((u16, u16), Plan)>,
}

impl Ranking<'_> {
    fn extend(&mut self, here: Square, left: Chips, missing: u16, visited: u64) {
        let Trip { board, goal, .. } = self.trip;
        let distance = here.distance(goal);
        let at_best = (missing + distance.saturating_sub(left.total()), self.path.len() as u16 - 1 + distance);
        let is_outranked = self.best.len() == self.count && self.best.last().is_none_or(|(last, _)| *last <= at_best);
        if is_outranked || at_best.1 > self.most_steps {
            return;
        }
        if here == goal {
            let plan =
                Plan { squares: self.path.clone(), missing: board.fare(&self.path).without(self.chips), spare: left };
            self.best.insert(self.best.partition_point(|(rank, _)| *rank <= at_best), (at_best, plan));
            self.best.truncate(self.count);
            return;
        }
        for (next, color) in board.exits(here) {
            let bit = 1 << board.index(next);
            if visited & bit == 0 {
                self.path.push(next);
                self.extend(next, left.without(color.into()), missing + u16::from(left[color] == 0), visited | bit);
                self.path.pop();
            }
        }
    }
}
