//! Tables that hold for a whole game. A split is always numbered by the bundle that the player
//! under discussion would hold.

use counteroffer_engine::hidden_goals::{GOALS, START, Setup};
use counteroffer_engine::trails::{COLORS, Chips, Color, Splits};

use super::ByGoal;

#[derive(Clone, Debug)]
pub(super) struct Stakes {
    pub splits: Splits,
    /// The score of each split for each goal. Both players start on one square, so it serves both.
    pub worth: Vec<ByGoal>,
    pub offer_cost: f64,
    pub goal_colors: [Color; GOALS.len()],
    /// Powers of 1 − λ, from the zeroth.
    pub discount: [f64; COLORS + 1],
    /// At `y * count + x`: in how many colors split `x` has more chips than split `y`.
    colors_above: Vec<u8>,
}

impl Stakes {
    pub fn new(setup: &Setup, learning_rate: f64) -> Self {
        let splits = Splits::of(setup.pool());
        let scores = splits.scores(&setup.board, START, GOALS, setup.terms.scoring());
        let above = |x: &Chips, y: &Chips| x.0.iter().zip(y.0).map(|(&x, y)| u8::from(x > y)).sum::<u8>();
        let mut colors_above = Vec::with_capacity(splits.count() * splits.count());
        for y in splits.bundles() {
            colors_above.extend(splits.bundles().iter().map(|x| above(x, y)));
        }
        let mut discount = [1.0; COLORS + 1];
        for power in 1..discount.len() {
            discount[power] = discount[power - 1] * (1.0 - learning_rate);
        }
        Self {
            worth: scores.into_iter().map(|scores| scores.map(f64::from)).collect(),
            offer_cost: setup.terms.offer_cost.into(),
            goal_colors: GOALS.map(|goal| setup.board.color(goal)),
            discount,
            colors_above,
            splits,
        }
    }

    pub fn count(&self) -> usize {
        self.splits.count()
    }

    pub fn rest(&self, split: usize) -> usize {
        self.splits.rest(split)
    }

    /// For each split, in how many colors it has more chips than `base`.
    pub fn colors_above(&self, base: usize) -> &[u8] {
        &self.colors_above[base * self.count()..][..self.count()]
    }

    /// The order-0 value of an offer that has this chance of being accepted.
    pub fn expected(&self, chance: f64, if_accepted: f64, if_refused: f64) -> f64 {
        chance * if_accepted + (1.0 - chance) * if_refused - self.offer_cost
    }
}
