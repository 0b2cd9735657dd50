//! Learning an opponent's type from its deeds and from testimony (Talman's equations 1 to 7).

use super::{Numbers, Personality};

/// A discounted mean.
#[derive(Clone, Copy, Debug)]
pub struct Estimate {
    sum: f64,
    weight: f64,
}

impl Estimate {
    pub fn new(prior: f64) -> Self {
        Self { sum: prior, weight: 1.0 }
    }

    pub fn observe(&mut self, holds: bool, numbers: &Numbers) {
        self.sum = numbers.discount * self.sum + f64::from(holds);
        self.weight = numbers.discount * self.weight + 1.0;
    }

    pub fn value(self) -> f64 {
        self.sum / self.weight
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
