//! Holm's correction across the measures that are compared.

use counteroffer_stats::statistics::{holm, p_value};

use crate::comparison::Comparison;

/// This names the one effect of a study without factors.
const CONDITION: &str = "condition";

#[derive(Clone, Debug, PartialEq)]
pub struct Corrected {
    pub effect: String,
    pub measure: String,
    pub p: f64,
    pub holm: f64,
}

impl Corrected {
    pub const HEADINGS: [&str; 4] = ["Measure", "Effect", "p", "p, Holm"];

    /// The tests of one effect on all the measures are one family. A measure that is given twice counts once.
    pub fn all(comparisons: &[Comparison]) -> Vec<Self> {
        let mut all: Vec<Self> = Vec::new();
        for Comparison { measure, test, factorial, .. } in comparisons {
            if all.iter().any(|known| known.measure == measure.name) {
                continue;
            }
            let effects = factorial.iter().flat_map(|it| &it.effects).map(|it| (it.name.as_str(), it.effect.p));
            let tests = test.map(|test| (CONDITION, test.p)).into_iter().chain(effects);
            all.extend(tests.map(|(effect, p)| Self {
                effect: effect.into(),
                measure: measure.name.clone(),
                p,
                holm: p,
            }));
        }
        for effect in Vec::from_iter(all.iter().map(|test| test.effect.clone())) {
            let mut family = Vec::from_iter(all.iter_mut().filter(|test| test.effect == effect));
            let corrected = holm(&Vec::from_iter(family.iter().map(|test| test.p)));
            family.iter_mut().zip(corrected).for_each(|(test, holm)| test.holm = holm);
        }
        all
    }

    pub fn cells(&self) -> [String; 4] {
        [self.measure.clone(), self.effect.clone(), p_value(self.p), p_value(self.holm)]
    }
}
