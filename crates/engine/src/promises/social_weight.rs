//! The weight of the others' scores in a player's own, which Talman's thesis proposes in its section 8.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Points;
use crate::setting::{self, BadSetting};

/// A file holds it as a number from 0 to 1.
///
/// The rules count in whole percent, since they use no floats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "f64", into = "f64")]
pub struct SocialWeight {
    percent: u8,
}

impl SocialWeight {
    pub(super) fn read(key: &str, value: &str) -> Result<Self, BadSetting> {
        setting::fraction(key, value)?.try_into().map_err(|cause| BadSetting::Content { key: key.into(), cause })
    }

    pub fn percent(self) -> u8 {
        self.percent
    }

    pub fn is_off(&self) -> bool {
        self.percent == 0
    }

    /// Adds to each score the weighted mean of the others. It is rounded to the nearest point, and a half goes up.
    pub fn applied_to(self, own_scores: &[Points]) -> Vec<Points> {
        let sum: Points = own_scores.iter().sum();
        let divisor = 100 * (own_scores.len() as Points - 1).max(1);
        let from_others =
            |own: Points| (2 * Points::from(self.percent) * (sum - own) + divisor).div_euclid(2 * divisor);
        own_scores.iter().map(|&own| own + from_others(own)).collect()
    }
}

impl TryFrom<f64> for SocialWeight {
    type Error = String;

    fn try_from(weight: f64) -> Result<Self, String> {
        let nearest = Self { percent: (weight * 100.0).round().clamp(0.0, 100.0) as u8 };
        if f64::from(nearest) == weight {
            return Ok(nearest);
        }
        Err(format!("must be from 0 to 1 with at most two decimals, not {weight}"))
    }
}

impl From<SocialWeight> for f64 {
    fn from(weight: SocialWeight) -> Self {
        Self::from(weight.percent) / 100.0
    }
}
