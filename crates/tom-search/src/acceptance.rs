//! Order-0 beliefs: for one seat, the chance that the other side agrees to each split.

use counteroffer_engine::trails::Chips;

use crate::ByGoal;
use crate::score_tables::ScoreTables;

#[derive(Clone, Debug)]
pub struct Acceptance {
    /// The seat starts with this split.
    pub start: usize,
    pub chance: Vec<f64>,
}

impl Acceptance {
    /// `chance` takes the chips that the seat starts with and those that it would hold. It is not asked again in the game.
    pub fn new(scores: &ScoreTables, start: usize, chance: &dyn Fn(Chips, Chips) -> f64) -> Self {
        let bundles = scores.splits.bundles();
        Self { start, chance: bundles.iter().map(|&held| chance(bundles[start], held)).collect() }
    }

    /// The seat was offered this split, so asking for more of any color looks harder.
    pub fn got(&mut self, scores: &ScoreTables, offered: usize) {
        for (chance, &above) in self.chance.iter_mut().zip(scores.colors_above(offered)) {
            *chance *= scores.discount[usize::from(above)];
        }
    }

    /// The seat proposed to keep this split, and expects a refusal before it comes (D13).
    pub fn made(&mut self, scores: &ScoreTables, kept: usize) {
        for (split, chance) in self.chance.iter_mut().enumerate() {
            *chance *= scores.after_proposing(kept, split);
        }
    }

    /// The seat heard a goal. The program discounts the hearer's lack of that color, not the
    /// sender's (D1).
    pub fn told(&mut self, scores: &ScoreTables, goal: usize) {
        for (chance, bundle) in self.chance.iter_mut().zip(scores.splits.bundles()) {
            if bundle[scores.goal_colors[goal]] == 0 {
                *chance *= scores.discount[1];
            }
        }
    }

    /// Returns what proposing to keep each split is worth to the seat, under each goal.
    pub fn values(&self, scores: &ScoreTables) -> Vec<ByGoal> {
        let refused = &scores.worth[self.start];
        let values = |(&chance, accepted): (&f64, &ByGoal)| {
            std::array::from_fn(|goal| scores.expected(chance, accepted[goal], refused[goal]))
        };
        self.chance.iter().zip(&scores.worth).map(values).collect()
    }
}
