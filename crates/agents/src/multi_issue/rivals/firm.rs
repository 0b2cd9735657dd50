//! Our own guard against a partner who only waits or insists: a hidden floor, and concessions that answer concessions.

use counteroffer_engine::multi_issue::{Brief, Division};
use counteroffer_engine::{Points, Seed, Stream};
use rand::RngExt;

use crate::multi_issue::model::ranking;
use crate::multi_issue::situation::Situation;

/// The floor is drawn between these shares of the gain that a fair deal is expected to bring.
const FLOORS: std::ops::Range<f64> = 0.9..1.1;
/// That gain counts as at most this share of the greatest possible. A higher floor would often leave a partner with the
/// same likes too little to agree to.
const MOST_EXPECTED: f64 = 0.52;
/// Until the partner concedes, the agent asks for this many times the floor's gain.
const FIRST_DEMAND: f64 = 1.3;
/// Time alone takes it this share of the way from there to the floor.
const BY_THE_CLOCK: f64 = 0.4;

#[derive(Clone, Copy, Debug)]
pub struct Firm {
    seed: Seed,
    /// The agent signs nothing that is worth less to it.
    pub floor: Points,
    /// The partner's latest offer is worth this much to the agent. Only the latest counts, so that a concession which
    /// is taken back earns nothing.
    offered: Points,
}

impl Firm {
    pub fn new(seed: Seed) -> Self {
        Self { seed, floor: 0, offered: 0 }
    }

    pub fn begin(&mut self, situation: &Situation) {
        let brief = &situation.brief;
        let share = self.seed.rng(Stream::Secret { game: situation.game }).random_range(FLOORS);
        let [batna, maximum] = [brief.batna, brief.maximum()].map(f64::from);
        let gain = share * (fair_share(brief) * maximum - batna).min(MOST_EXPECTED * (maximum - batna));
        // Where the BATNA is as good as a fair deal, any gain will do.
        let floor = brief.batna + (gain as Points).max(1);
        *self = Self { floor: floor.min(brief.maximum()).max(brief.batna), offered: 0, ..*self };
    }

    pub fn hear_offer(&mut self, shares: &Division, situation: &Situation) {
        self.offered = situation.worth(shares);
    }

    /// Returns the least that a full offer of its own must now be worth to it.
    pub fn demand(&self, situation: &Situation) -> Points {
        let Brief { batna, .. } = situation.brief;
        let floor_gain = f64::from(self.floor - batna).max(1.0);
        // Offers below the BATNA are all alike, so that an extreme opening buys no credit.
        let conceded = f64::from((self.offered.max(situation.worth(&situation.agreed)) - batna).max(0)) / floor_gain;
        let way_left = (1.0 - conceded - BY_THE_CLOCK * situation.time_spent()).max(0.0);
        (self.floor + (way_left * (FIRST_DEMAND - 1.0) * floor_gain) as Points).min(situation.brief.maximum())
    }
}

/// Returns the share of its maximum that the agent gets if both sides get the same share and nothing is wasted.
///
/// It is a mean over partners who value the issues from 1 to n in various orders. It takes no account of what the
/// partner says or offers, since a liar could then lower it.
fn fair_share(brief: &Brief) -> f64 {
    let count = brief.goods.len();
    let own_order = ranking(&brief.values());
    let against = |value_at: &dyn Fn(usize) -> usize| {
        let whole = |(place, &issue): (usize, &usize)| {
            let good = &brief.goods[issue];
            [f64::from(good.value), (1 + value_at(place)) as f64].map(|value| value * f64::from(good.units))
        };
        equal_share(own_order.iter().enumerate().map(whole).collect())
    };
    let both_ways = |shift: usize| {
        against(&|place| (place + shift) % count) + against(&|place| count - 1 - (place + shift) % count)
    };
    (0..count).map(both_ways).sum::<f64>() / (2 * count) as f64
}

/// Each issue has its whole worth to the agent and to the partner. Issues are taken to be divisible.
fn equal_share(mut issues: Vec<[f64; 2]>) -> f64 {
    let totals = [0, 1].map(|side| issues.iter().map(|worths| worths[side]).sum::<f64>().max(1.0));
    issues.sort_by(|a, b| (b[0] / b[1]).total_cmp(&(a[0] / a[1])));
    let [mut mine, mut theirs] = [0.0, 1.0];
    for [gained, lost] in issues.into_iter().map(|worths| [worths[0] / totals[0], worths[1] / totals[1]]) {
        let taken = ((theirs - mine) / (gained + lost)).clamp(0.0, 1.0);
        mine += taken * gained;
        theirs -= taken * lost;
    }
    mine
}
