//! Learning an opponent's type from its deeds and from testimony (Talman's equations 1 to 7).

use serde::{Deserialize, Serialize};

use super::{Level, Numbers, Personality};

/// A discounted mean of observations. The prior stands in until the first, and is not one of them (equation 6).
#[derive(Clone, Copy, Debug)]
pub struct Estimate {
    prior: f64,
    sum: f64,
    weight: f64,
}

impl Estimate {
    pub fn new(prior: f64) -> Self {
        Self { prior, sum: 0.0, weight: 0.0 }
    }

    pub fn observe(&mut self, holds: bool, numbers: &Numbers) {
        self.sum = numbers.discount * self.sum + f64::from(holds);
        self.weight = numbers.discount * self.weight + 1.0;
    }

    pub fn is_observed(self) -> bool {
        self.weight > 0.0
    }

    pub fn value(self) -> f64 {
        if self.is_observed() { self.sum / self.weight } else { self.prior }
    }
}

/// For each level of each trait, from low to high, this holds the first round of the game at whose start the observations
/// gave that level. Section 5.1 marks an agent's reading by it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct FirstRounds {
    pub cooperation: [Option<u16>; 3],
    pub reliability: [Option<u16>; 3],
}

impl FirstRounds {
    /// `is_observed` is for cooperation and then for reliability.
    pub(super) fn note(&mut self, round: u16, traits: Traits, is_observed: [bool; 2]) {
        if is_observed[0] {
            self.cooperation[Level::of_cooperation(traits.cooperation) as usize].get_or_insert(round);
        }
        if is_observed[1] {
            self.reliability[Level::of_reliability(traits.reliability) as usize].get_or_insert(round);
        }
    }
}

/// An opponent's two traits, from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Traits {
    pub cooperation: f64,
    pub reliability: f64,
}

impl Traits {
    pub fn personality(self) -> Personality {
        Personality::of(self.cooperation, self.reliability)
    }
}

/// Lowers the agent's own estimate of reliability. Each witness comes with the agent's own estimate
/// of its reliability, and whether it has made the accusation.
pub fn with_testimony(own: f64, witnesses: impl Iterator<Item = (f64, bool)>, numbers: &Numbers) -> f64 {
    let add = |(sum, count): (f64, f64), (reliability, accuses): (f64, bool)| {
        (sum + reliability * f64::from(accuses), count + 1.0)
    };
    let (sum, count) = witnesses.fold((0.0, 0.0), add);
    own * (1.0 - (1.0 - numbers.own_weight) * sum / count.max(1.0))
}
