//! The full divisions that are worth proposing, as a belief rates them.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use counteroffer_engine::Points;
use counteroffer_engine::multi_issue::{Brief, Division, Good, MAX_ISSUES};
use counteroffer_tom_search::vectorized;

use super::belief::{Belief, SAMPLES, Values};
use super::columns::{BySample, Columns, chances};

/// If a payoff table has no more divisions than this, all are candidates. A larger one gets about this many.
const MOST_CANDIDATES: usize = 600;

/// This agent gets these units of each issue.
pub type Kept = [u8; MAX_ISSUES];

#[derive(Clone, Debug)]
pub struct Candidate {
    pub kept: Kept,
    pub mine: Points,
    /// The partner is expected to get this share of its maximum.
    pub theirs: f64,
    /// This is the chance that no other candidate is better for one side and as good for the other.
    pub efficiency: f64,
}

impl Candidate {
    pub fn shares(&self, brief: &Brief) -> Division {
        let mut shares = Division::undecided(brief.goods.len());
        for (issue, good) in brief.goods.iter().enumerate() {
            *shares.share_mut(issue, brief.seat) = self.kept[issue];
            *shares.share_mut(issue, brief.seat.other()) = good.units - self.kept[issue];
        }
        shares
    }
}

/// Returns every division, if there are few enough.
fn every_division(brief: &Brief) -> Option<Vec<Kept>> {
    let count: u64 = brief.goods.iter().map(|good| u64::from(good.units) + 1).product();
    let with_issue = |known: Vec<Kept>, (issue, good): (usize, &Good)| {
        let with = |mut kept: Kept, units: u8| {
            kept[issue] = units;
            kept
        };
        Vec::from_iter(known.into_iter().flat_map(|kept| (0..=good.units).map(move |units| with(kept, units))))
    };
    (count <= MOST_CANDIDATES as u64).then(|| brief.goods.iter().enumerate().fold(vec![Kept::default()], with_issue))
}

/// Returns the divisions on the frontiers of the partner's expected values, and of some samples. On a frontier the
/// agent takes unit after unit, and first those that cost the partner least for their worth.
fn frontiers(brief: &Brief, unit_shares: &[f64], samples: &[Values]) -> Vec<Kept> {
    // As numbers, the divisions are in the same order and are quicker to compare.
    let mut divisions = BTreeSet::new();
    let mut orders = Vec::new();
    let mut add = |theirs: &[f64]| {
        let mut bargains = [0.0; MAX_ISSUES];
        for ((bargain, good), theirs) in bargains.iter_mut().zip(&brief.goods).zip(theirs) {
            *bargain = f64::from(good.value) / theirs.max(1e-9);
        }
        let mut order: [u8; MAX_ISSUES] = std::array::from_fn(|issue| issue as u8);
        order[..brief.goods.len()].sort_by(|&a, &b| bargains[usize::from(b)].total_cmp(&bargains[usize::from(a)]));
        if divisions.len() >= MOST_CANDIDATES || orders.contains(&order) {
            return;
        }
        orders.push(order);
        let mut kept = Kept::default();
        for issue in order.into_iter().map(usize::from).take(brief.goods.len()) {
            for _ in 0..brief.goods[issue].units {
                kept[issue] += 1;
                divisions.insert(u64::from_be_bytes(kept));
            }
        }
    };
    add(unit_shares);
    samples.iter().step_by(7).for_each(|values| add(&values.map(f64::from)));
    divisions.into_iter().map(u64::to_be_bytes).collect()
}

/// Returns the candidates with the best for this agent first.
pub fn candidates(brief: &Brief, belief: &Belief) -> Vec<Candidate> {
    let unit_shares = belief.unit_shares();
    let divisions = every_division(brief).unwrap_or_else(|| frontiers(brief, &unit_shares, &belief.samples));
    let given = |kept: &Kept, issue: usize| brief.goods[issue].units - kept[issue];
    let candidate = |kept: Kept| Candidate {
        kept,
        mine: brief.goods.iter().zip(kept).map(|(good, units)| Points::from(good.value) * Points::from(units)).sum(),
        theirs: unit_shares.iter().enumerate().map(|(issue, share)| share * f64::from(given(&kept, issue))).sum(),
        efficiency: 0.0,
    };
    let mut listed = Vec::from_iter(divisions.into_iter().map(candidate));
    listed.sort_by_key(|candidate| Reverse(candidate.mine));
    vectorized(
        #[inline(always)]
        || rate_efficiency(&mut listed, &belief.columns()),
    );
    listed
}

/// A candidate is efficient under a sample if it costs the partner less than any that is better for this agent, and no
/// more than any that is as good. Costs are whole numbers below 2^24, so `f32` holds them exactly.
#[inline(always)]
fn rate_efficiency(listed: &mut [Candidate], columns: &Columns) {
    let chances = chances();
    // This is the most that an efficient candidate can cost.
    let mut most = [f32::MAX; SAMPLES];
    let mut costs: Vec<BySample<f32>> = Vec::new();
    for equals in listed.chunk_by_mut(|a, b| a.mine == b.mine) {
        costs.clear();
        costs.resize(equals.len(), [0.0; SAMPLES]);
        let mut least = [f32::MAX; SAMPLES];
        for (candidate, costs) in equals.iter().zip(&mut costs) {
            for (units, values) in candidate.kept.into_iter().zip(&columns.0).filter(|&(units, _)| units > 0) {
                costs.iter_mut().zip(values).for_each(|(cost, value)| *cost += f32::from(units) * value);
            }
            lower(&mut least, costs, 0.0);
        }
        lower(&mut most, &least, 0.0);
        for (candidate, costs) in equals.iter_mut().zip(&costs) {
            let efficient: u32 = costs.iter().zip(&most).map(|(cost, most)| u32::from(cost == most)).sum();
            candidate.efficiency = chances[efficient as usize];
        }
        lower(&mut most, &least, 1.0);
    }
}

/// Lowers each limit to its cost less the margin.
#[inline(always)]
fn lower(limits: &mut BySample<f32>, costs: &BySample<f32>, margin: f32) {
    for (limit, cost) in limits.iter_mut().zip(costs) {
        *limit = if *limit < cost - margin { *limit } else { cost - margin };
    }
}
