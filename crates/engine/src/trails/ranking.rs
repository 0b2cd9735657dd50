//! The decision aid of Gal et al. (2010): paths to the goal, ranked by the chips that they lack.

use super::least_fares::{BySet, LeastFares};
use super::{Board, Chips, Color, Plan, Square, Trip};

impl Trip<'_> {
    /// Returns the best `count` paths that never cross themselves and take at most `detour` more steps than the
    /// distance: by fewest missing chips, then by length, then trying up, right, down and left.
    pub fn ranked_plans(self, chips: Chips, detour: u16, count: usize) -> Vec<Plan> {
        PathRanker::new(self.board, self.goal).ranked_plans(self.start, chips, detour, count)
    }
}

/// Ranks paths to one goal. One of these is quicker than a [`Trip`] for each of many starts or hands.
pub struct PathRanker {
    columns: usize,
    /// The places are in the order of [`Board::squares`].
    places: Vec<Place>,
    fares: LeastFares,
}

#[derive(Clone, Copy)]
struct Place {
    square: Square,
    color: Color,
    to_goal: u16,
    /// These are the places up, right, down and left. Where the board ends, it is this place itself.
    beside: [u8; 4],
}

impl PathRanker {
    pub fn new(board: &Board, goal: Square) -> Self {
        let (rows, columns) = (board.rows(), board.columns());
        let mut places = Vec::with_capacity(board.colors().len());
        for row in 0..rows {
            places.extend((0..columns).map(|column| {
                let square = Square::new(row, column);
                let here = row * columns + column;
                let beside = [
                    if row > 0 { here - columns } else { here },
                    here + u8::from(column + 1 < columns),
                    if row + 1 < rows { here + columns } else { here },
                    here - u8::from(column > 0),
                ];
                Place { square, color: board.color(square), to_goal: square.distance(goal), beside }
            }));
        }
        let fares = LeastFares::to(board.index(goal), board.colors(), |place| places[place].beside);
        Self { columns: columns.into(), places, fares }
    }

    /// Returns what [`Trip::ranked_plans`] does.
    pub fn ranked_plans(&self, start: Square, chips: Chips, detour: u16, count: usize) -> Vec<Plan> {
        let start = usize::from(start.row) * self.columns + usize::from(start.column);
        let mut search = Search {
            ranker: self,
            chips,
            left: chips,
            most_steps: self.places[start].to_goal.saturating_add(detour),
            most_missing: 0,
            next_most: u16::MAX,
            to_beat: (if count == 0 { 0 } else { u16::MAX }, 0),
            count,
            path: [0; Board::MAX_SQUARES],
            best: Vec::new(),
        };
        let first = Progress { left_by_set: BySet::of(chips), steps: 0, missing: 0, visited: 0 };
        // Paths that lack more chips are searched only when there are too few that lack fewer.
        loop {
            search.consider(start, first);
            if search.best.len() == count || search.next_most == u16::MAX {
                return search.best.into_iter().map(|(_, plan)| plan).collect();
            }
            search.most_missing = std::mem::replace(&mut search.next_most, u16::MAX);
            search.best.clear();
        }
    }
}

/// A path is ranked by its count of missing chips, and then of steps.
type Rank = (u16, u16);

/// How a path stands at its last square.
#[derive(Clone, Copy)]
struct Progress {
    left_by_set: BySet,
    steps: u16,
    missing: u16,
    /// Each square before the last has one bit.
    visited: u64,
}

struct Search<'a> {
    ranker: &'a PathRanker,
    chips: Chips,
    left: Chips,
    most_steps: u16,
    most_missing: u16,
    /// This is the lowest `most_missing` that would let in a path which has been left out.
    next_most: u16,
    /// This is the rank of the last of the best, once there are enough of them.
    to_beat: Rank,
    count: usize,
    /// The path's places are by step.
    path: [u8; Board::MAX_SQUARES],
    /// The paths are in order.
    best: Vec<(Rank, Plan)>,
}

impl Search<'_> {
    /// Follows a path further if it could be among the best. Most could not, so this part is inlined.
    #[inline(always)]
    fn consider(&mut self, here: usize, progress: Progress) {
        let Some(still_lacking) = self.ranker.fares.lacking(here, progress.left_by_set) else { return };
        let to_goal = self.ranker.places[here].to_goal;
        let at_best = (progress.missing + still_lacking, progress.steps + to_goal);
        if at_best >= self.to_beat {
            return;
        }
        if at_best.0 > self.most_missing {
            self.next_most = self.next_most.min(at_best.0);
            return;
        }
        self.path[usize::from(progress.steps)] = here as u8;
        if to_goal == 0 { self.keep(at_best) } else { self.extend(here, &progress) }
    }

    fn extend(&mut self, here: usize, progress: &Progress) {
        let places = &self.ranker.places;
        let visited = progress.visited | 1 << here;
        let steps = progress.steps + 1;
        for next in places[here].beside.map(usize::from) {
            let Place { color, to_goal, .. } = places[next];
            if visited & 1 << next != 0 || steps + to_goal > self.most_steps || color == Color::CHIPLESS {
                continue;
            }
            let held = self.left[color];
            let left_by_set = if held == 0 { progress.left_by_set } else { progress.left_by_set.without(color) };
            self.left[color] = held.saturating_sub(1);
            self.consider(
                next,
                Progress { left_by_set, steps, missing: progress.missing + u16::from(held == 0), visited },
            );
            self.left[color] = held;
        }
    }

    fn keep(&mut self, rank: Rank) {
        let places = self.path[..=usize::from(rank.1)].iter().map(|&place| self.ranker.places[usize::from(place)]);
        let fare: Chips = places.clone().skip(1).map(|place| place.color).collect();
        let squares = places.map(|place| place.square).collect();
        let plan = Plan { squares, missing: fare.without(self.chips), spare: self.left };
        self.best.insert(self.best.partition_point(|(known, _)| *known <= rank), (rank, plan));
        self.best.truncate(self.count);
        if let Some(&(last, _)) = self.best.get(self.count - 1) {
            self.to_beat = last;
        }
    }
}
