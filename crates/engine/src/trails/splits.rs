//! Every way to divide a pool of chips, and the path finder's score for all of them at once.

use super::{Board, COLORS, Chips, Color, Scoring, Square};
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
        let bundles = (0..count)
            .map(|split| Chips(std::array::from_fn(|color| (split / strides[color] % radix(color)) as u8)))
            .collect();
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

    /// Returns the total of [`super::Trip::best_walk`] for each split and each goal.
    pub fn scores<const GOALS: usize>(
        &self,
        board: &Board,
        start: Square,
        goals: [Square; GOALS],
        scoring: Scoring,
    ) -> Vec<[Points; GOALS]> {
        let bit = |square: Square| 1_u64 << board.index(square);
        let of_color = Color::ALL
            .map(|color| board.squares().filter(|&square| board.color(square) == color).map(bit).sum::<u64>());
        let beside: Vec<u64> = board.squares().map(|square| board.neighbors(square).map(bit).sum()).collect();
        let stopping_on: Vec<[Points; GOALS]> = board
            .squares()
            .map(|end| goals.map(|goal| scoring.score(start.distance(goal), end.distance(goal), 0).total()))
            .collect();

        // For each bundle, this holds the squares one step on from those that are reached by spending exactly that
        // bundle.
        let mut next_after: Vec<u64> = Vec::with_capacity(self.count());
        let mut scores: Vec<[Points; GOALS]> = Vec::with_capacity(self.count());
        for (split, bundle) in self.bundles.iter().enumerate() {
            let mut ends = if split == 0 { bit(start) } else { 0 };
            let mut best = [Points::MIN; GOALS];
            for color in (0..COLORS).filter(|&color| bundle.0[color] > 0) {
                let smaller = split - self.strides[color];
                ends |= next_after[smaller] & of_color[color];
                raise(&mut best, scores[smaller].map(|score| score + Points::from(scoring.per_chip)));
            }
            let mut next = 0;
            while ends != 0 {
                let end = ends.trailing_zeros() as usize;
                ends &= ends - 1;
                next |= beside[end];
                raise(&mut best, stopping_on[end]);
            }
            next_after.push(next);
            scores.push(best);
        }
        scores
    }
}

fn raise<const GOALS: usize>(best: &mut [Points; GOALS], scores: [Points; GOALS]) {
    for (best, score) in best.iter_mut().zip(scores) {
        *best = score.max(*best);
    }
}
