//! The innermost loop of the search: an order-0 player's replies to every offer at once.

use std::hint::select_unpredictable;

use counteroffer_engine::trails::COLORS;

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

/// A split that a replier might counter with.
#[derive(Clone, Copy)]
struct Candidate<'a> {
    split: usize,
    /// This is what the split adds to no deal if it is accepted, times the chance of that.
    gain: f64,
    /// This is the split's row of [`ScoreTables::after_offers`].
    discounts: &'a [Lanes],
    /// This is its bit in its word of the [`Counters`].
    bit: u64,
}

impl PartialEq for Candidate<'_> {
    fn eq(&self, other: &Self) -> bool {
        (self.split, self.gain) == (other.split, other.gain)
    }
}

/// What a replier with one goal chooses among.
struct Options<'a> {
    /// The candidates are in order of split.
    candidates: Vec<Candidate<'a>>,
    /// This is what each offer is worth to the replier.
    offered: Vec<Lanes>,
    /// Many proposals leave the replier with the same live candidates, and so with the same replies.
    answers: Vec<Answer<'a>>,
}

struct Answer<'a> {
    /// This is a hash of `live`.
    mark: u64,
    live: Vec<Candidate<'a>>,
    places: Vec<[u64; LANES]>,
}

/// What the reply to each offer is worth to the proposer, under each of its goals.
#[derive(Clone, Copy)]
pub(crate) struct Replies<'a> {
    worths: &'a [ByGoal],
    /// For each offer, this is a place in `worths`.
    places: &'a [u64],
    /// The different replies under one goal are numbered from 0, as they are first made.
    pub number: usize,
}

impl<'a> Replies<'a> {
    #[inline(always)]
    pub fn iter(self) -> impl Iterator<Item = &'a ByGoal> + Clone {
        self.places.iter().map(|&place| &self.worths[place as usize])
    }

    pub fn to(self, kept: usize) -> &'a ByGoal {
        &self.worths[self.places[kept] as usize]
    }
}

/// An order-0 replier under each goal that it might have.
pub(crate) struct Order0Repliers<'a> {
    scores: &'a ScoreTables,
    start: usize,
    /// The gains are by split. A gain is 0 where the split could never be among the best counter-offers.
    gains: Vec<ByGoal>,
    /// Each goal's options are listed once they are asked for.
    options: [Option<Options<'a>>; 12],
    /// This holds the worth of accepting each offer, then of withdrawing, and then of sets of counter-offers.
    worths: Vec<ByGoal>,
    /// The same few sets of counter-offers come up again and again, so this keeps their places in `worths`.
    memo: Vec<(Counters, u64)>,
    /// This and the fields below are kept between calls to save allocating.
    live: Vec<Candidate<'a>>,
    /// For each offer, this is the least expected gain of a counter-offer that would be made.
    least_gains: Vec<Lanes>,
    /// For each offer, these are the two words of its [`Counters`].
    tied: [Vec<[u64; LANES]>; 2],
}

impl<'a> Order0Repliers<'a> {
    #[inline(always)]
    pub fn new(scores: &'a ScoreTables, acceptance: &Acceptance) -> Self {
        let blocks = scores.count().div_ceil(LANES);
        let mut worths = Vec::with_capacity(scores.count() + (1 << MEMO_BITS));
        for worth in scores.worth.iter().chain([&scores.worth[scores.rest(acceptance.start)]]) {
            worths.push(less(worth, scores.offer_cost));
        }
        Self {
            scores,
            start: acceptance.start,
            gains: undominated_gains(scores, acceptance),
            options: Default::default(),
            worths,
            memo: vec![([0; 2], 0); 1 << MEMO_BITS],
            live: Vec::with_capacity(scores.count()),
            least_gains: vec![[0.0; LANES]; blocks],
            tied: [vec![[0; LANES]; blocks], vec![[0; LANES]; blocks]],
        }
    }

    /// Keeps the seat, and takes other chances of acceptance.
    #[inline(always)]
    pub fn change_acceptance(&mut self, acceptance: &Acceptance) {
        self.gains = undominated_gains(self.scores, acceptance);
        self.options = Default::default();
    }

    pub fn count(&self) -> usize {
        self.scores.count()
    }

    /// Returns the reply to each split that a proposer asks to keep. The replier has `goal`, and may first have
    /// proposed to keep `proposed`.
    #[inline(always)]
    pub fn answer(&mut self, goal: usize, proposed: Option<usize>) -> Replies<'_> {
        let scores = self.scores;
        let mut options = self.options[goal].take().unwrap_or_else(|| Options::new(scores, &self.gains, goal));
        self.live.clone_from(&options.candidates);
        if let Some(proposed) = proposed {
            for candidate in &mut self.live {
                candidate.gain *= scores.after_proposing(proposed, candidate.split);
            }
        }
        prune(scores, &mut self.live, &scores.discount);

        let mark = self.live.iter().fold(0, |mark: u64, live| mark.rotate_left(7) ^ live.gain.to_bits() ^ live.bit);
        let known = options.answers.iter().position(|answer| answer.mark == mark && answer.live == self.live);
        let number = known.unwrap_or(options.answers.len());
        if known.is_none() {
            let places = self.reply(goal, &options.offered);
            options.answers.push(Answer { mark, live: self.live.clone(), places });
        }
        let places = &self.options[goal].insert(options).answers[number].places.as_flattened()[..scores.count()];
        Replies { worths: &self.worths, places, number }
    }

    /// Returns the place in `worths` of the reply to each offer, given the live candidates.
    #[inline(always)]
    fn reply(&mut self, goal: usize, offered: &[Lanes]) -> Vec<[u64; LANES]> {
        let Self { scores, start, .. } = *self;
        // The compiler makes whole vectors of these passes only while each is a loop of its own.
        for (block, best) in self.least_gains.iter_mut().enumerate() {
            *best = best_gains(&self.live, block);
        }
        let count = scores.count();
        let no_deal = scores.worth[start][goal];
        let gains = self.least_gains.as_flattened_mut().iter_mut().zip(offered.as_flattened());
        let mut places = vec![[0; LANES]; offered.len()];
        for (kept, ((gain, &offered), place)) in gains.zip(places.as_flattened_mut()).enumerate() {
            let best_value = no_deal + *gain - scores.offer_cost;
            let accepts = Verdict::accepts(best_value, no_deal, offered);
            *place = if accepts { kept } else { count } as u64;
            *gain = if accepts | Verdict::withdraws(best_value, no_deal) { f64::INFINITY } else { *gain - EPSILON };
        }
        let (first_word, second_word) = self.live.split_at(self.live.partition_point(|live| live.split < 64));
        for (tied, live) in self.tied.iter_mut().zip([first_word, second_word]) {
            for (block, (tied, least)) in tied.iter_mut().zip(&self.least_gains).enumerate() {
                *tied = ties(live, block, least);
            }
        }

        let words = self.tied[0].as_flattened().iter().zip(self.tied[1].as_flattened());
        let memo = &mut self.memo[..1 << MEMO_BITS];
        for (place, (&first, &second)) in places.as_flattened_mut()[..count].iter_mut().zip(words) {
            // The empty set keeps the first slot, where its place is 0. So this loop needs no branch for it.
            let known = &mut memo[memo_slot([first, second])];
            if (known.0[0] ^ first) | (known.0[1] ^ second) != 0 {
                let mean = mean_worth_of_counters(scores, scores.rest(start), [first, second]);
                *known = ([first, second], self.worths.len() as u64);
                self.worths.push(less(&mean, 2.0 * scores.offer_cost));
            }
            *place = known.1.max(*place);
        }
        places
    }
}

impl<'a> Options<'a> {
    #[inline(never)]
    fn new(scores: &'a ScoreTables, gains: &[ByGoal], goal: usize) -> Self {
        let mut candidates = Vec::with_capacity(2 * LANES);
        let mut offered = vec![[0.0; LANES]; scores.count().div_ceil(LANES)];
        for (split, (gains, offered)) in gains.iter().zip(offered.as_flattened_mut()).enumerate() {
            *offered = scores.worth[scores.rest(split)][goal];
            if gains[goal] > 0.0 {
                let discounts = scores.after_offers(split);
                candidates.push(Candidate { split, gain: gains[goal], discounts, bit: 1 << (split % 64) });
            }
        }
        prune(scores, &mut candidates, &scores.discount.map(|discount| discount * discount));
        Self { candidates, offered, answers: Vec::new() }
    }
}

/// Drops the candidates that could not pay for an offer, and those that the best will always clearly beat. What is
/// still to come can set the best back only in the colors in which it has more chips, by at most `setbacks` for so many.
#[inline(never)]
fn prune(scores: &ScoreTables, candidates: &mut Vec<Candidate>, setbacks: &[f64; COLORS + 1]) {
    let (mut best_gain, mut best_split) = (0.0, 0);
    for &Candidate { split, gain, .. } in candidates.iter() {
        best_split = select_unpredictable(gain > best_gain, split, best_split);
        best_gain = higher(gain, best_gain);
    }
    // A split's rest exceeds the rest of the best in just the colors in which the best exceeds that split.
    let colors_above = scores.colors_above(scores.rest(best_split));
    let mut count = 0;
    for place in 0..candidates.len() {
        let candidate = candidates[place];
        let rival = best_gain * setbacks[usize::from(colors_above[scores.rest(candidate.split)])];
        let pays = candidate.gain > scores.offer_cost - PRUNING_MARGIN;
        candidates[count] = candidate;
        count += usize::from(pays & !is_beaten(candidate.gain, rival, scores.offer_cost, setbacks[COLORS]));
    }
    candidates.truncate(count);
}

/// Returns whether a gain stays clearly below its rival's when both are discounted alike, to at least `deepest`. A
/// counter-offer is made only if its discounted gain pays for it, which also bounds the discount.
#[inline(always)]
fn is_beaten(gain: f64, rival: f64, offer_cost: f64, deepest: f64) -> bool {
    (rival - gain) * higher(offer_cost, deepest * gain) > PRUNING_MARGIN * gain
}

/// Returns the highest expected gain of a counter-offer to each of a block of offers, once that offer is registered.
#[inline(always)]
fn best_gains(live: &[Candidate], block: usize) -> Lanes {
    let mut best = [0.0; LANES];
    for &Candidate { gain, discounts, .. } in live {
        let discounts = &discounts[block];
        for lane in 0..LANES {
            best[lane] = higher(best[lane], gain * discounts[lane]);
        }
    }
    best
}

#[inline(always)]
fn ties(live: &[Candidate], block: usize, least: &Lanes) -> [u64; LANES] {
    let mut tied = [0; LANES];
    for &Candidate { gain, discounts, bit, .. } in live {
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
    let hash = (counters[0] ^ counters[1].rotate_left(17)).wrapping_mul(SCRAMBLE) >> (64 - MEMO_BITS);
    (hash as usize).max(usize::from(counters[0] | counters[1] != 0))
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
    let no_deal = scores.worth[acceptance.start];
    let offer_cost = scores.offer_cost;
    // The most that one proposal and one offer can discount.
    let deepest = scores.discount[scores.discount.len() - 1] * scores.discount[scores.discount.len() - 1];
    let mut best_within: Vec<ByGoal> = Vec::with_capacity(scores.count());
    let mut gains = vec![[0.0; 12]; scores.count()];
    for (split, (kept, worth)) in gains.iter_mut().zip(scores.worth.iter().copied()).enumerate() {
        let mut best = [0.0; 12];
        for part in scores.splits.one_chip_fewer(split) {
            raise(&mut best, &best_within[part]);
        }
        let mut all = [0.0; 12];
        for goal in 0..all.len() {
            all[goal] = acceptance.chance[split] * (worth[goal] - no_deal[goal]);
        }
        for goal in 0..all.len() {
            kept[goal] = if is_beaten(all[goal], best[goal], offer_cost, deepest) { 0.0 } else { all[goal] };
        }
        raise(&mut best, &all);
        best_within.push(best);
    }
    gains
}
