//! The full divisions that are worth proposing, as a belief rates them.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use counteroffer_engine::Points;
use counteroffer_engine::multi_issue::{Brief, Division, MAX_ISSUES};

use super::belief::{Belief, Values};

/// If a payoff table has no more divisions than this, all are candidates. A larger one gets about this many.
const MOST_CANDIDATES: usize = 600;

/// This agent gets these units of each issue.
type Kept = [u8; MAX_ISSUES];

#[derive(Clone, Debug)]
pub struct Candidate {
    kept: Kept,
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

fn every_division(brief: &Brief) -> Option<Vec<Kept>> {
    brief.goods.iter().enumerate().try_fold(vec![Kept::default()], |known, (issue, good)| {
        let with = |mut kept: Kept, units: u8| {
            kept[issue] = units;
            kept
        };
        let more =
            Vec::from_iter(known.into_iter().flat_map(|kept| (0..=good.units).map(move |units| with(kept, units))));
        (more.len() <= MOST_CANDIDATES).then_some(more)
    })
}

/// Returns the frontier for these values of the partner's. The agent takes unit after unit, and first those that cost
/// the partner least for their worth.
fn frontier(brief: &Brief, theirs: &[f64]) -> impl Iterator<Item = Kept> + use<> {
    let bargain = |issue: usize| f64::from(brief.goods[issue].value) / theirs[issue].max(1e-9);
    let mut issues = Vec::from_iter(0..brief.goods.len());
    issues.sort_by(|&a, &b| bargain(b).total_cmp(&bargain(a)));
    let units = Vec::from_iter(
        issues.into_iter().flat_map(|issue| std::iter::repeat_n(issue, brief.goods[issue].units.into())),
    );
    units.into_iter().scan(Kept::default(), |kept, issue| {
        kept[issue] += 1;
        Some(*kept)
    })
}

/// Returns the candidates with the best for this agent first.
pub fn candidates(brief: &Brief, belief: &Belief) -> Vec<Candidate> {
    let unit_shares = belief.unit_shares();
    let divisions = every_division(brief).unwrap_or_else(|| {
        let mut divisions = BTreeSet::from_iter(frontier(brief, &unit_shares));
        for values in belief.samples.iter().step_by(7) {
            if divisions.len() < MOST_CANDIDATES {
                divisions.extend(frontier(brief, &values.map(f64::from)));
            }
        }
        divisions.into_iter().collect()
    });
    let given = |kept: &Kept, issue: usize| brief.goods[issue].units - kept[issue];
    let candidate = |kept: Kept| Candidate {
        kept,
        mine: brief.goods.iter().zip(kept).map(|(good, units)| Points::from(good.value) * Points::from(units)).sum(),
        theirs: unit_shares.iter().enumerate().map(|(issue, share)| share * f64::from(given(&kept, issue))).sum(),
        efficiency: 0.0,
    };
    let mut listed = Vec::from_iter(divisions.into_iter().map(candidate));
    listed.sort_by_key(|candidate| Reverse(candidate.mine));

    let cost = |candidate: &Candidate, values: &Values| {
        candidate.kept.iter().zip(values).map(|(&units, &value)| u32::from(units) * u32::from(value)).sum::<u32>()
    };
    for values in &belief.samples {
        let mut least_above = u32::MAX;
        for equals in listed.chunk_by_mut(|a, b| a.mine == b.mine) {
            let least = equals.iter().map(|candidate| cost(candidate, values)).min().unwrap_or(u32::MAX);
            if least < least_above {
                least_above = least;
                let efficient = equals.iter_mut().filter(|candidate| cost(candidate, values) == least);
                efficient.for_each(|candidate| candidate.efficiency += 1.0 / belief.samples.len() as f64);
            }
        }
    }
    listed
}
