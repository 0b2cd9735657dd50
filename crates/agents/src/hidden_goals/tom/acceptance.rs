//! Order-0 beliefs: for one seat, the chance that the other side agrees to each split.

use super::stakes::Stakes;
use super::{ByGoal, Counts};

#[derive(Clone, Debug)]
pub(super) struct Acceptance {
    /// The seat starts with this split.
    pub start: usize,
    pub chance: Vec<f64>,
}

impl Acceptance {
    /// The counts are read now, and not again during the game.
    pub fn new(stakes: &Stakes, start: usize, counts: &Counts) -> Self {
        let bundles = stakes.splits.bundles();
        Self { start, chance: bundles.iter().map(|&held| counts.chance(bundles[start], held)).collect() }
    }

    /// The seat was offered this split, so asking for more of any color looks harder.
    pub fn got(&mut self, stakes: &Stakes, offered: usize) {
        for (chance, &above) in self.chance.iter_mut().zip(stakes.colors_above(offered)) {
            *chance *= stakes.discount[usize::from(above)];
        }
    }

    /// The seat proposed to keep this split, and expects a refusal before it comes (D13).
    pub fn made(&mut self, stakes: &Stakes, kept: usize) {
        for (split, chance) in self.chance.iter_mut().enumerate() {
            *chance *= stakes.after_proposing(kept, split);
        }
    }

    /// The seat heard a goal. The program discounts the hearer's lack of that color, not the
    /// sender's (D1).
    pub fn told(&mut self, stakes: &Stakes, goal: usize) {
        for (chance, bundle) in self.chance.iter_mut().zip(stakes.splits.bundles()) {
            if bundle[stakes.goal_colors[goal]] == 0 {
                *chance *= stakes.discount[1];
            }
        }
    }

    /// Returns what proposing to keep each split is worth to the seat, under each goal.
    pub fn values(&self, stakes: &Stakes) -> Vec<ByGoal> {
        let refused = &stakes.worth[self.start];
        let values = |(&chance, accepted): (&f64, &ByGoal)| {
            std::array::from_fn(|goal| stakes.expected(chance, accepted[goal], refused[goal]))
        };
        self.chance.iter().zip(&stakes.worth).map(values).collect()
    }
}
