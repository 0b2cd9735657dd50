//! The social-preference model: responders come in types, each with weights on four features of an offer.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use counteroffer_engine::one_shot::{Menu, Offer};
use serde::{Deserialize, Serialize};

/// This limit is far more than any data could support.
const MOST_TYPES_READ: usize = 16;
const LARGEST_NUMBER: f64 = 1e6;
pub(super) const SCALES: RangeInclusive<f64> = 0.001..=LARGEST_NUMBER;

/// The features are in points, from the responder's side: its benefit, both benefits together, its advantage in the
/// outcome, and its advantage in the trade.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Features(pub [f64; 4]);

impl From<&Offer> for Features {
    fn from(&Offer { payoffs, benefits: [proposers, responders], .. }: &Offer) -> Self {
        Self([responders, responders + proposers, payoffs[1] - payoffs[0], responders - proposers].map(f64::from))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ResponderType {
    /// Only its share of all the priors counts.
    pub prior: f64,
    pub weights: [f64; 4],
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Model {
    /// The features are divided by this. The paper gives no scale, and on raw points its sigmoid would be a step.
    pub scale: f64,
    pub types: Vec<ResponderType>,
}

impl Model {
    pub const SCALE: f64 = 100.0;

    /// Returns the paper's one-type model.
    pub fn m1() -> Self {
        Self { scale: Self::SCALE, types: vec![ResponderType { prior: 1.0, weights: [7.0, 5.42, 0.4, 4.0] }] }
    }

    /// Returns the paper's two-type model, which is the one that played.
    pub fn m2() -> Self {
        let types = [(0.36, [3.0, 5.13, 4.61, 0.46]), (0.63, [3.13, 4.95, 0.47, 3.3])];
        Self { scale: Self::SCALE, types: types.map(|(prior, weights)| ResponderType { prior, weights }).into() }
    }

    pub fn utility(&self, kind: &ResponderType, features: Features) -> f64 {
        kind.weights.iter().zip(features.0).map(|(weight, feature)| weight * feature).sum::<f64>() / self.scale
    }

    /// Returns the chance that a responder of this type accepts.
    pub fn chance_of(&self, kind: &ResponderType, features: Features) -> f64 {
        1.0 / (1.0 + libm::exp(-self.utility(kind, features)))
    }

    /// Returns the chance that a responder of unknown type accepts.
    pub fn chance(&self, features: Features) -> f64 {
        let weighted: f64 = self.types.iter().map(|kind| kind.prior * self.chance_of(kind, features)).sum();
        weighted / self.types.iter().map(|kind| kind.prior).sum::<f64>()
    }

    /// Returns the score that the proposer expects of an offer.
    pub fn expected_score(&self, offer: &Offer) -> f64 {
        f64::from(offer.payoffs[0] - offer.benefits[0]) + self.chance(offer.into()) * f64::from(offer.benefits[0])
    }

    /// Returns the offer with the highest expected score, if the proposer can gain at all.
    pub fn best_offer(&self, menu: &Menu) -> Option<Offer> {
        menu.best_by(|offer| self.merit(offer))
    }

    pub(super) fn merit(&self, offer: &Offer) -> Option<f64> {
        (offer.benefits[0] > 0).then(|| self.expected_score(offer))
    }

    pub fn check(&self) -> Result<(), String> {
        let is_tame = |number: &f64| number.abs() <= LARGEST_NUMBER;
        let is_sound =
            |kind: &ResponderType| kind.prior >= 0.0 && is_tame(&kind.prior) && kind.weights.iter().all(is_tame);
        if !(1..=MOST_TYPES_READ).contains(&self.types.len()) {
            return Err(format!("there must be 1 to {MOST_TYPES_READ} types, not {}", self.types.len()));
        }
        if let Some(place) = self.types.iter().position(|kind| !is_sound(kind)) {
            return Err(format!(
                "types[{place}] must have a prior from 0, and numbers of at most {LARGEST_NUMBER} either way"
            ));
        }
        if self.types.iter().all(|kind| kind.prior == 0.0) {
            return Err("some type must have a prior above 0".into());
        }
        if SCALES.contains(&self.scale) {
            Ok(())
        } else {
            Err(format!("scale must be from {} to {}", SCALES.start(), SCALES.end()))
        }
    }
}

/// The types as the parameter `weights`: each as its prior and four weights with `_` between, and `/`
/// between types. It leaves the scale out.
impl fmt::Display for Model {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let spelled =
            |&ResponderType { prior, weights: [a, b, c, d] }: &ResponderType| format!("{prior}_{a}_{b}_{c}_{d}");
        f.write_str(&Vec::from_iter(self.types.iter().map(spelled)).join("/"))
    }
}

impl FromStr for Model {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let kind = |part: &str| match part.split('_').map(str::parse).collect::<Result<Vec<f64>, _>>().as_deref() {
            Ok(&[prior, a, b, c, d]) => Ok(ResponderType { prior, weights: [a, b, c, d] }),
            _ => Err(format!("\"{part}\" is not a prior and four weights with _ between")),
        };
        let model = Self { scale: Self::SCALE, types: text.split('/').map(kind).collect::<Result<_, _>>()? };
        model.check().map(|()| model)
    }
}
