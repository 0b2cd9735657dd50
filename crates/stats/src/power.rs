//! The power of a two-sided t test of one contrast, from the noncentral distribution.

use statrs::distribution::{Discrete, Poisson};
use statrs::function::beta::beta_reg;

use crate::statistics::critical_t;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Goal {
    /// The effect is in standard deviations.
    pub effect: f64,
    pub power: f64,
    pub alpha: f64,
}

impl Goal {
    /// These are the conventions of Cohen (1988).
    pub const fn usual(effect: f64) -> Self {
        Self { effect, power: 0.8, alpha: 0.05 }
    }
}

/// Gives the fewest people in each of so many groups that reach the goal. With `n` in each, the contrast's estimate
/// has the variance `variance / n`, which for two groups' difference is `2 / n`.
pub fn people(goal: Goal, variance: f64, groups: u32) -> u32 {
    let is_enough = |count: u32| {
        let squared_shift = goal.effect * goal.effect * f64::from(count) / variance;
        power(squared_shift, f64::from(groups) * f64::from(count - 1), goal.alpha).is_none_or(|it| it >= goal.power)
    };
    let (mut too_few, mut enough) = (1, 2);
    while !is_enough(enough) {
        (too_few, enough) = (enough, 2 * enough);
    }
    while enough - too_few > 1 {
        let middle = too_few.midpoint(enough);
        if is_enough(middle) { enough = middle } else { too_few = middle }
    }
    enough
}

/// The square of a noncentral t is a noncentral F, whose distribution is a Poisson mixture of beta distributions.
fn power(squared_shift: f64, freedom: f64, alpha: f64) -> Option<f64> {
    let critical = critical_t(freedom, alpha)?;
    let freedom = freedom.min(crate::statistics::MOST_FREEDOM);
    let cut = critical * critical / (critical * critical + freedom);
    let mean = squared_shift / 2.0;
    let weights = Poisson::new(mean).ok()?;
    let terms = 0..(mean + 10.0 * mean.sqrt() + 20.0) as u64;
    Some(1.0 - terms.map(|term| weights.pmf(term) * beta_reg(0.5 + term as f64, freedom / 2.0, cut)).sum::<f64>())
}
