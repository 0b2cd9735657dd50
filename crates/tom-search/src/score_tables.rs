//! The scores and discounts that hold for a whole game. A split is always numbered by the bundle that the player
//! under discussion would hold.

use std::cell::OnceCell;

use counteroffer_engine::hidden_goals::{GOALS, START, Setup};
use counteroffer_engine::trails::{COLORS, Chips, Color, Splits};

use crate::ByGoal;

/// This many offers are answered side by side.
pub(crate) const LANES: usize = 12;
pub(crate) type Lanes = [f64; LANES];

#[derive(Clone, Debug)]
pub struct ScoreTables {
    pub splits: Splits,
    /// This holds the score of each split for each goal. Both players start on one square, so it serves both.
    pub worth: Vec<ByGoal>,
    pub offer_cost: f64,
    pub message_cost: f64,
    pub goal_colors: [Color; GOALS.len()],
    /// These are the powers of 1 − λ, from the zeroth.
    pub discount: [f64; COLORS + 1],
    /// The item at `y * count + x` counts the colors in which split `x` has more chips than split `y`.
    colors_above: Vec<u8>,
    /// These rows of [`ScoreTables::after_offers`] are made late, since a ToM0 never needs them.
    after_offers: OnceCell<Vec<Lanes>>,
}

impl ScoreTables {
    pub fn new(setup: &Setup, learning_rate: f64) -> Self {
        let splits = Splits::of(setup.pool());
        let scores = splits.scores(&setup.board, START, GOALS, setup.terms.scoring());
        let mut discount = [1.0; COLORS + 1];
        for power in 1..discount.len() {
            discount[power] = discount[power - 1] * (1.0 - learning_rate);
        }
        Self {
            worth: scores.into_iter().map(|scores| scores.map(f64::from)).collect(),
            offer_cost: setup.terms.offer_cost.into(),
            message_cost: setup.terms.message_cost.into(),
            goal_colors: GOALS.map(|goal| setup.board.color(goal)),
            discount,
            colors_above: colors_above(splits.bundles()),
            after_offers: OnceCell::new(),
            splits,
        }
    }

    pub fn count(&self) -> usize {
        self.splits.count()
    }

    pub fn rest(&self, split: usize) -> usize {
        self.splits.rest(split)
    }

    /// Returns for each split the number of colors in which it has more chips than `base`.
    pub fn colors_above(&self, base: usize) -> &[u8] {
        &self.colors_above[base * self.count()..][..self.count()]
    }

    /// Returns how much a seat discounts `split` once it has proposed to keep `proposed`.
    #[inline(always)]
    pub fn after_proposing(&self, proposed: usize, split: usize) -> f64 {
        let at_least_as_many = COLORS - usize::from(self.colors_above(split)[proposed]);
        self.discount[at_least_as_many]
    }

    /// Returns how much a seat discounts `split` once its partner has asked to keep each split in turn.
    #[inline(always)]
    pub(crate) fn after_offers(&self, split: usize) -> &[Lanes] {
        let blocks = self.count().div_ceil(LANES);
        let rows = self.after_offers.get_or_init(|| {
            let mut rows = vec![[0.0; LANES]; self.count() * blocks];
            // `x` exceeds the rest of `y` in just the colors in which `y` exceeds the rest of `x`.
            for (split, row) in rows.chunks_mut(blocks).enumerate() {
                for (discount, &above) in row.as_flattened_mut().iter_mut().zip(self.colors_above(self.rest(split))) {
                    *discount = self.discount[usize::from(above)];
                }
            }
            rows
        });
        &rows[split * blocks..][..blocks]
    }

    /// Returns the order-0 value of an offer that has this chance of being accepted.
    pub fn expected(&self, chance: f64, if_accepted: f64, if_refused: f64) -> f64 {
        chance * if_accepted + (1.0 - chance) * if_refused - self.offer_cost
    }
}

fn colors_above(bundles: &[Chips]) -> Vec<u8> {
    let by_color = Color::ALL.map(|color| Vec::from_iter(bundles.iter().map(|bundle| bundle[color])));
    let mut all_counts = vec![0; bundles.len() * bundles.len()];
    for (row, base) in all_counts.chunks_mut(bundles.len()).zip(bundles) {
        for (counts, base) in by_color.iter().zip(base.0) {
            row.iter_mut().zip(counts).for_each(|(above, &count)| *above += u8::from(count > base));
        }
    }
    all_counts
}
