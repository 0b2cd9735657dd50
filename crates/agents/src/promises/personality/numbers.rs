//! The numbers that the thesis leaves open, with our reading of each.

use super::Level;
use crate::parameter::numeric_parameters;

numeric_parameters! {
    Numbers {
        discount "discount" = 0.9 in 0.0..=1.0, "the weight of older observations against the newest (delta)";
        own_weight "own-weight" = 0.8 in 0.0..=1.0, "the weight of its own estimate against others' testimony (p)";
        prior_cooperation "prior-cooperation" = 0.45 in 0.0..=1.0, "its first estimate of an opponent's cooperation";
        prior_reliability "prior-reliability" = 0.6 in 0.0..=1.0, "its first estimate of an opponent's reliability";
        cooperation_low "cooperation-low" = 0.15 in 0.0..=1.0, "its own low cooperation, as a number";
        cooperation_medium "cooperation-medium" = 0.45 in 0.0..=1.0, "the same for medium";
        cooperation_high "cooperation-high" = 0.8 in 0.0..=1.0, "the same for high";
        reliability_low "reliability-low" = 0.2 in 0.0..=1.0, "its own low reliability, as a number";
        reliability_medium "reliability-medium" = 0.6 in 0.0..=1.0, "the same for medium";
        reliability_high "reliability-high" = 0.9 in 0.0..=1.0, "the same for high";
        desperate_after "desperate-after" = 2 in 0.0..=10.0, "passes in a row that make it desperate";
        worth_dealing "worth-dealing" = 0.7 in 0.0..=2.0, "the least cooperation plus reliability that a high cooperator deals with";
        steep_rate "steep-rate" = 2 in 1.0..=10.0, "the 2 in offers of 1:2 and 2:1, and in its limits on accepting";
        keep_chance "keep-chance" = 0.65 in 0.0..=1.0, "the chance that medium reliability sends all to a stranger, when independent";
        keep_for_reliability "keep-for-reliability" = 0.5 in -10.0..=10.0, "added to it for each unit of the opponent's reliability above the prior";
        keep_for_cooperation "keep-for-cooperation" = -0.25 in -10.0..=10.0, "the same for the opponent's cooperation";
        keep_if_dependent "keep-if-dependent" = -0.1 in -1.0..=1.0, "added to it when the agent is dependent";
        keep_least "keep-least" = 0.4 in 0.0..=1.0, "the floor of that chance";
        keep_most "keep-most" = 0.8 in 0.0..=1.0, "the ceiling of that chance";
        part "part" = 0.5 in 0.0..=1.0, "the share that it sends when it sends part";
        need_factor "need-factor" = 2 in 0.01..=100.0, "what each needed chip multiplies an offer's gain by (K)";
    }
}

impl Numbers {
    pub fn cooperation(&self, level: Level) -> f64 {
        [self.cooperation_low, self.cooperation_medium, self.cooperation_high][level as usize]
    }

    pub fn reliability(&self, level: Level) -> f64 {
        [self.reliability_low, self.reliability_medium, self.reliability_high][level as usize]
    }
}
