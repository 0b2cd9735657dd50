//! The innermost loop of the search: an order-0 player's replies to every offer at once.

use crate::acceptance::Acceptance;
use crate::reply::Verdict;
use crate::score_tables::{LANES, Lanes, ScoreTables};
use crate::vectors::{higher, raise};
use crate::{ByGoal, EPSILON};

/// This margin is far above `EPSILON` and rounding, so that pruning by it never changes a tied set.
const PRUNING_MARGIN: f64 = 1e-6;
const MEMO_BITS: u32 = 8;
/// This is 2^64 over the golden ratio, which is odd and has its bits well mixed.
const SCRAMBLE: u64 = 0x9E37_79B9_7F4A_7C15;

/// The splits that a replier would counter with, one bit each. There are at most 108.
type Counters = [u64; 2];

#[derive(Clone, Copy)]
struct Candidate {
    split: usize,
    /// This is what the split adds to no deal if it is accepted, times the chance of that.
    gain: f64,
}

/// An order-0 replier under each goal that it might have.
pub(crate) struct Order0Repliers<'a> {
    scores: &'a ScoreTables,
    start: usize,
    /// The gains are by split. A gain is 0 where the split could never be among the best counter-offers.
    gains: Vec<ByGoal>,
    /// Each goal's candidates are listed once they are asked for, in order of split.
    candidates: [Option<Vec<Candidate>>; 12],
    /// The same few sets of counter-offers come up again and again, so `memo` keeps the mean worth of each.
    memo_keys: Vec<Counters>,
    memo: Vec<ByGoal>,
    /// This and the fields below are kept between calls to save allocating.
    live: Vec<(&'a [Lanes], f64, u64)>,
    /// For each offer, this is the highest expected gain of a counter-offer.
    best_gains: Vec<Lanes>,
    /// For each offer, these are the two words of its [`Counters`].
    tied: [Vec<[u64; LANES]>; 2],
    replies: Vec<ByGoal>,
}

impl<'a> Order0Repliers<'a> {
    #[inline(always)]
    pub fn new(scores: &'a ScoreTables, acceptance: &Acceptance) -> Self {
        let blocks = scores.count().div_ceil(LANES);
        Self {
            scores,
            start: acceptance.start,
            gains: undominated_gains(scores, acceptance),
            candidates: Default::default(),
            memo_keys: vec![[0; 2]; 1 << MEMO_BITS],
            memo: vec![[0.0; 12]; 1 << MEMO_BITS],
            live: Vec::with_capacity(scores.count()),
            best_gains: vec![[0.0; LANES]; blocks],
            tied: [vec![[0; LANES]; blocks], vec![[0; LANES]; blocks]],
            replies: vec![[0.0; 12]; scores.count()],
        }
    }

    /// Keeps the seat, and takes other chances of acceptance.
    #[inline(always)]
    pub fn change_acceptance(&mut self, acceptance: &Acceptance) {
        self.gains = undominated_gains(self.scores, acceptance);
        self.candidates = Default::default();
    }

    pub fn count(&self) -> usize {
        self.scores.count()
    }

    /// Returns what the reply is worth to the proposer under each of its goals, for each split that it asks to keep.
    /// The replier has `goal`, and may first have proposed to keep `proposed`.
    #[inline(always)]
    pub fn answer(&mut self, goal: usize, proposed: Option<usize>) -> &[ByGoal] {
        let Self { scores, start, .. } = *self;
        let candidates = self.candidates[goal].get_or_insert_with(|| {
            let all = self.gains.iter().enumerate().map(|(split, gains)| Candidate { split, gain: gains[goal] });
            all.filter(|candidate| candidate.gain > 0.0).collect()
        });
        self.live.clear();
        let mut in_first_word = 0;
        for &Candidate { split, gain } in candidates.iter() {
            let gain = gain * proposed.map_or(1.0, |proposed| scores.after_proposing(proposed, split));
            if gain > scores.offer_cost - PRUNING_MARGIN {
                self.live.push((scores.after_offers(split), gain, 1 << (split % 64)));
                in_first_word += usize::from(split < 64);
            }
        }

        // The compiler makes whole vectors of these passes only while each is a loop of its own.
        for (block, best) in self.best_gains.iter_mut().enumerate() {
            *best = best_gains(&self.live, block);
        }
        let (first_word, second_word) = self.live.split_at(in_first_word);
        for (tied, live) in self.tied.iter_mut().zip([first_word, second_word]) {
            if live.is_empty() {
                tied.as_flattened_mut().fill(0);
                continue;
            }
            for (block, (tied, best)) in tied.iter_mut().zip(&self.best_gains).enumerate() {
                *tied = ties(live, block, best);
            }
        }

        let no_deal = scores.worth[start][goal];
        let count = self.replies.len();
        let worths = &scores.worth[..count];
        let best_gains = &self.best_gains.as_flattened()[..count];
        let first_words = &self.tied[0].as_flattened()[..count];
        let second_words = &self.tied[1].as_flattened()[..count];
        let withdrawal = &worths[scores.rest(start)];
        for kept in 0..count {
            let offered = worths[count - 1 - kept][goal];
            let counters = [first_words[kept], second_words[kept]];
            let verdict = Verdict::of(no_deal + best_gains[kept] - scores.offer_cost, no_deal, Some(offered));
            // Subtracting last makes this vector code. A plain copy would be a slow `memory.copy` in WebAssembly.
            let (worth, cost) = match verdict {
                Verdict::Accept => (&worths[kept], scores.offer_cost),
                Verdict::Counter if counters != [0; 2] => {
                    let slot = memo_slot(counters);
                    if self.memo_keys[slot] != counters {
                        self.memo_keys[slot] = counters;
                        self.memo[slot] = mean_worth_of_counters(scores, scores.rest(start), counters);
                    }
                    (&self.memo[slot], 2.0 * scores.offer_cost)
                }
                Verdict::Counter | Verdict::Withdraw => (withdrawal, scores.offer_cost),
            };
            self.replies[kept] = less(worth, cost);
        }
        &self.replies
    }
}

/// Returns the highest expected gain of a counter-offer to each of a block of offers, once that offer is registered.
#[inline(always)]
fn best_gains(live: &[(&[Lanes], f64, u64)], block: usize) -> Lanes {
    let mut best = [0.0; LANES];
    for &(discounts, gain, _) in live {
        let discounts = &discounts[block];
        for lane in 0..LANES {
            best[lane] = higher(best[lane], gain * discounts[lane]);
        }
    }
    best
}

#[inline(always)]
fn ties(live: &[(&[Lanes], f64, u64)], block: usize, best: &Lanes) -> [u64; LANES] {
    let least = less(best, EPSILON);
    let mut tied = [0; LANES];
    for &(discounts, gain, bit) in live {
        let discounts = &discounts[block];
        for lane in 0..LANES {
            tied[lane] |= if gain * discounts[lane] >= least[lane] { bit } else { 0 };
        }
    }
    tied
}

#[inline(always)]
fn less<const COUNT: usize>(values: &[f64; COUNT], amount: f64) -> [f64; COUNT] {
    let mut rest = [0.0; COUNT];
    for lane in 0..COUNT {
        rest[lane] = values[lane] - amount;
    }
    rest
}

#[inline(always)]
fn memo_slot(counters: Counters) -> usize {
    ((counters[0] ^ counters[1].rotate_left(17)).wrapping_mul(SCRAMBLE) >> (64 - MEMO_BITS)) as usize
}

/// Returns what one or more counter-offers are worth to a proposer who starts with `start`, before the cost of offers.
/// They are equally likely (D8).
#[inline(always)]
fn mean_worth_of_counters(scores: &ScoreTables, start: usize, counters: Counters) -> ByGoal {
    let no_deal = &scores.worth[start];
    let mut left = u128::from(counters[0]) | u128::from(counters[1]) << 64;
    let mut sums = [0.0; 12];
    let count = f64::from(left.count_ones());
    while left != 0 {
        let offered = &scores.worth[scores.rest(left.trailing_zeros() as usize)];
        left &= left - 1;
        for goal in 0..sums.len() {
            sums[goal] += higher(offered[goal], no_deal[goal]);
        }
    }
    sums.iter_mut().for_each(|sum| *sum /= count);
    sums
}

/// Offers and proposals discount a split at least as much as any part of it. So a split whose part is
/// clearly better now will never be among the best.
#[inline(always)]
fn undominated_gains(scores: &ScoreTables, acceptance: &Acceptance) -> Vec<ByGoal> {
    let no_deal = &scores.worth[acceptance.start];
    // The most that one proposal and one offer can discount.
    let deepest = scores.discount[scores.discount.len() - 1] * scores.discount[scores.discount.len() - 1];
    let mut best_within: Vec<ByGoal> = Vec::with_capacity(scores.count());
    let mut gains = vec![[0.0; 12]; scores.count()];
    for (split, (kept, worth)) in gains.iter_mut().zip(&scores.worth).enumerate() {
        let mut best = [0.0; 12];
        scores.splits.one_chip_fewer(split).for_each(|part| raise(&mut best, &best_within[part]));
        for goal in 0..best.len() {
            let gain = acceptance.chance[split] * (worth[goal] - no_deal[goal]);
            // A counter-offer is made only if its discounted gain pays for it, which also bounds the discount.
            let lead = (best[goal] - gain) * higher(scores.offer_cost, deepest * gain);
            kept[goal] = if lead > PRUNING_MARGIN * gain { 0.0 } else { gain };
            best[goal] = higher(best[goal], gain);
        }
        best_within.push(best);
    }
    gains
}
