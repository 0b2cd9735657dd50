//! Every way to divide a pool of chips, and the path finder's score for all of them at once.

use super::{Board, COLORS, Chips, Color, Scoring, Square, Trip};
use crate::Points;

/// The bundles that one player could hold, numbered in mixed radix so that the other player's
/// share of split `x` is split `count - 1 - x`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Splits {
    bundles: Vec<Chips>,
    strides: [usize; COLORS],
}

impl Splits {
    pub fn of(pool: Chips) -> Self {
        let radix = |color: usize| usize::from(pool.0[color]) + 1;
        let mut strides = [0; COLORS];
        let mut count = 1;
        for (color, stride) in strides.iter_mut().enumerate() {
            *stride = count;
            count *= radix(color);
        }
        let mut bundles = Vec::with_capacity(count);
        bundles.push(Chips::NONE);
        for color in Color::ALL {
            let stride = strides[usize::from(color.0)];
            for smaller in 0..stride * usize::from(pool[color]) {
                let mut bundle = bundles[smaller];
                bundle[color] += 1;
                bundles.push(bundle);
            }
        }
        Self { bundles, strides }
    }

    pub fn bundles(&self) -> &[Chips] {
        &self.bundles
    }

    #[inline(always)]
    pub fn count(&self) -> usize {
        self.bundles.len()
    }

    /// Returns the number of a bundle that the pool covers.
    pub fn number(&self, bundle: Chips) -> usize {
        bundle.0.into_iter().zip(self.strides).map(|(count, stride)| usize::from(count) * stride).sum()
    }

    /// Returns the other player's share.
    #[inline(always)]
    pub fn rest(&self, split: usize) -> usize {
        self.count() - 1 - split
    }

    /// Returns the splits that lack just one of this split's chips.
    #[inline]
    pub fn one_chip_fewer(&self, split: usize) -> impl Iterator<Item = usize> {
        let counts = self.bundles[split].0.into_iter().zip(self.strides);
        counts.filter(|&(count, _)| count > 0).map(move |(_, stride)| split - stride)
    }

    /// Returns the total of [`Trip::best_walk`] for each split and each goal.
    pub fn scores<const GOALS: usize>(
        &self,
        board: &Board,
        start: Square,
        goals: [Square; GOALS],
        scoring: Scoring,
    ) -> Vec<[Points; GOALS]> {
        let stopping_on: Vec<[Points; GOALS]> = board
            .squares()
            .map(|end| goals.map(|goal| scoring.score(start.distance(goal), end.distance(goal), 0).total()))
            .collect();
        let mut scores: Vec<[Points; GOALS]> = Vec::with_capacity(self.count());
        for (split, mut ends) in self.walk_ends(board, start).enumerate() {
            let mut best = [Points::MIN; GOALS];
            for smaller in self.one_chip_fewer(split) {
                raise(&mut best, scores[smaller].map(|score| score + Points::from(scoring.per_chip)));
            }
            while ends != 0 {
                raise(&mut best, stopping_on[ends.trailing_zeros() as usize]);
                ends &= ends - 1;
            }
            scores.push(best);
        }
        scores
    }

    /// Returns how [`Trip::best_walk`] ends for each split.
    pub fn stops(&self, trip: Trip, scoring: Scoring) -> Vec<Stop> {
        let Trip { board, start, goal } = trip;
        let mut at_distance = [0_u64; Board::MAX_SQUARES];
        for square in board.squares() {
            at_distance[usize::from(square.distance(goal))] |= 1 << board.index(square);
        }
        // A rank is lower for a better stop. Its three parts are the points lost, the steps short and the steps.
        let rank = |steps_short: u16, steps: u16| {
            let points = scoring.score(start.distance(goal), steps_short, 0).total();
            let lost = Points::from(scoring.per_chip) * Points::from(steps) - points;
            i64::from(lost) << 32 | i64::from(steps_short) << 16 | i64::from(steps)
        };
        let mut ranks: Vec<i64> = Vec::with_capacity(self.count());
        for (split, ends) in self.walk_ends(board, start).enumerate() {
            let mut best = self.one_chip_fewer(split).map(|smaller| ranks[smaller]).fold(i64::MAX, i64::min);
            if ends != 0 {
                let nearest = at_distance.iter().take_while(|&&squares| squares & ends == 0).count();
                best = best.min(rank(nearest as u16, self.bundles[split].total()));
            }
            ranks.push(best);
        }
        ranks.into_iter().map(|rank| Stop { steps_short: (rank >> 16) as u16, steps: rank as u16 }).collect()
    }

    /// Lists for each split the squares, one bit each, on which a walk can end that spends exactly its chips.
    fn walk_ends(&self, board: &Board, start: Square) -> impl Iterator<Item = u64> {
        let squares_where = |holds: &dyn Fn(Square) -> bool| -> u64 {
            board.squares().filter(|&square| holds(square)).map(|square| 1 << board.index(square)).sum()
        };
        let of_color = Color::ALL.map(|color| squares_where(&|square| board.color(square) == color));
        let columns = board.columns();
        let [left_edge, right_edge] = [0, columns - 1].map(|edge| squares_where(&|square| square.column == edge));
        let start = 1 << board.index(start);
        // For each split so far, this holds the squares that are one step on from its ends.
        let mut next_after: Vec<u64> = Vec::with_capacity(self.count());
        self.bundles.iter().enumerate().map(move |(split, bundle)| {
            let mut ends: u64 = if split == 0 { start } else { 0 };
            for color in (0..COLORS).filter(|&color| bundle.0[color] > 0) {
                ends |= next_after[split - self.strides[color]] & of_color[color];
            }
            let up_or_down = ends.unbounded_shr(columns.into()) | ends.unbounded_shl(columns.into());
            next_after.push(up_or_down | (ends & !left_edge) >> 1 | (ends & !right_edge) << 1);
            ends
        })
    }
}

/// How a walk ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stop {
    pub steps_short: u16,
    /// The walk takes this many steps, and so spends this many chips.
    pub steps: u16,
}

fn raise<const GOALS: usize>(best: &mut [Points; GOALS], scores: [Points; GOALS]) {
    for (best, score) in best.iter_mut().zip(scores) {
        *best = score.max(*best);
    }
}
