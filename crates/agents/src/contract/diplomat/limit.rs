//! A belief over the partner's limit, and the fair gain that follows from it.

use counteroffer_engine::contract::Package;

use super::frontier::frontier;
use super::guess::Guess;
use crate::contract::situation::Situation;

/// So many limits are weighed, evenly spaced over the range of the partner's scores.
const LIMITS: u32 = 50;
/// The partner's limit is expected within about this share of that range from where the agent's own lies in its range.
const SPREAD: f64 = 0.15;
/// This is the weight of a limit that is far from the agent's own, against 1 for the same.
const FAR_WEIGHT: f64 = 0.05;
/// A stated limit is believed with this chance, unless the partner has offered more than it allows.
const CLAIM_TRUST: f64 = 0.3;

/// What the agent expects, given that some deal suits both sides.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Outlook {
    /// This is its own gain over no deal at the Nash point.
    pub fair_gain: f64,
    /// This is the greatest cost that the partner can bear.
    pub limit: f64,
    /// This is the chance that the limit which the partner has stated is true.
    pub trust: Option<f64>,
}

impl Outlook {
    /// `claim` is a package that the partner has said is its limit.
    pub fn new(situation: &Situation, guess: &Guess, claim: Option<Package>) -> Self {
        let sheet = situation.sheet();
        let spare = (situation.maximum - sheet.no_deal).max(0);
        let points = frontier(situation, guess, spare);
        let nash_gain = |limit: f64| {
            let gains = points.iter().map(|point| [f64::from(spare - point.own_cost), limit - point.partners_cost]);
            let best = gains.filter(|gains| gains[1] >= 0.0).max_by(|a, b| (a[0] * a[1]).total_cmp(&(b[0] * b[1])));
            best.map(|[own, _]| own)
        };

        let own_limit = (f64::from(spare) / situation.range).min(1.0);
        let borne = situation.partners.map_or(0.0, |offers| guess.cost(&offers.furthest.package));
        let (mut total, mut outlook) = (0.0, Self::default());
        for limit in (1..=LIMITS).map(|place| f64::from(place) / f64::from(LIMITS)) {
            let Some(gain) = nash_gain(limit).filter(|_| limit >= borne.min(1.0)) else { continue };
            let distance = (limit - own_limit) / SPREAD;
            let weight = FAR_WEIGHT + libm::exp(-0.5 * distance * distance);
            total += weight;
            outlook.fair_gain += weight * gain;
            outlook.limit += weight * limit;
        }
        let total = total.max(f64::EPSILON);
        (outlook.fair_gain, outlook.limit) = (outlook.fair_gain / total, outlook.limit / total);

        if let Some(claimed) = claim.map(|package| guess.cost(&package)) {
            let trust = if claimed >= borne { CLAIM_TRUST } else { 0.0 };
            outlook.fair_gain += trust * (nash_gain(claimed).unwrap_or(0.0) - outlook.fair_gain);
            outlook.limit += trust * (claimed - outlook.limit);
            outlook.trust = Some(trust);
        }
        outlook
    }
}
