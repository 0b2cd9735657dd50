//! A probability over the partner's values, kept as a crowd of samples that Metropolis steps move.

use std::sync::Arc;

use counteroffer_engine::multi_issue::{Brief, Division, MAX_ISSUES, Preference, Relation};
use counteroffer_engine::{Points, Rng, Seat, Seed, Stream};
use counteroffer_tom_search::vectorized;
use rand::RngExt;

use super::columns::{BySample, Columns, chances};
use super::rough_likelihood::{MARGIN, RoughLikelihood, rough_log};

pub const SAMPLES: usize = 400;
/// Each sample takes this many steps after each piece of evidence.
const STEPS: usize = 16;
/// The steps choose among this many draws from the prior.
const POOL: usize = 3_000;
/// Tables are often made so that everything is worth as much to one side as to the other. This share of
/// the prior says so, where enough such tables exist. The rest has any values from 0 to 10.
const BALANCED_SHARE: f64 = 0.8;
const ZERO_CHANCE: f64 = 0.05;
/// This share of the prior is remembered, when the goods are those of the last game.
const REMEMBERED: usize = 600;
/// An honest partner is this much less likely to say a false thing than a true one.
const SLIP: f64 = 0.003;
/// A liar is this likely to say any one thing, against an honest partner's true answer.
const INVENTION: f64 = 0.3;
/// This is the log of how much likelier a partner is to ask for all that it values than for half of it.
const SELF_INTEREST: f64 = 3.0;
/// Only this many of the latest signs are weighed, which bounds the time of a decision.
const MOST_STATEMENTS: usize = 24;
const MOST_OFFERS: usize = 8;

/// The values are for one unit of each issue.
pub type Values = [u16; MAX_ISSUES];

#[derive(Clone, Debug)]
pub struct Belief {
    units: Vec<u8>,
    /// This is the chance that the partner tells the truth, before this game's statements.
    trust: f64,
    statements: Vec<Preference>,
    /// For each different offer and each issue, this holds the share that the partner asked for, less the share that it
    /// gave.
    asked: Vec<[f64; MAX_ISSUES]>,
    pool: Arc<[Values]>,
    pub samples: Vec<Values>,
    /// The generator has a fixed seed, so that the belief is a function of the events.
    rng: Rng,
}

/// One Metropolis step of every sample. A change is made if the ratio of the likelihoods is above its draw.
#[derive(Clone)]
struct Step {
    changes: BySample<Change>,
    draws: BySample<f64>,
}

#[derive(Clone, Copy)]
enum Change {
    /// Two issues swap their values.
    Swap([u8; 2]),
    /// The sample gives way to the one at this place in the pool.
    Fresh(u16),
}

/// `most` holds the highest value that each good could have.
fn balanced(brief: &Brief, maximum: Points, most: &[Points], rng: &mut Rng) -> Option<Values> {
    let (mut values, mut left, (last, others)) = (Values::default(), maximum, brief.goods.split_last()?);
    for ((value, good), &most) in values.iter_mut().zip(others).zip(most) {
        let drawn = rng.random_range(0..=most);
        left -= drawn * i32::from(good.units);
        if left < 0 {
            return None;
        }
        *value = u16::try_from(drawn).ok()?;
    }
    values[others.len()] = u16::try_from(left / i32::from(last.units)).ok()?;
    (left % i32::from(last.units) == 0).then_some(values)
}

impl Belief {
    pub fn new(brief: &Brief, trust: f64, remembered: &[Values]) -> Self {
        let mut rng = Seed(0).rng(Stream::Assignment);
        let wanted = (BALANCED_SHARE * POOL as f64) as usize;
        // A good that neither side wants would hardly be on the table.
        let is_sensible =
            |values: &Values| brief.goods.iter().zip(values).all(|(good, &value)| good.value + value.min(1) > 0);
        let maximum = brief.maximum();
        let most = Vec::from_iter(brief.goods.iter().map(|good| maximum / Points::from(good.units)));
        let mut pool = Vec::with_capacity(POOL + REMEMBERED);
        pool.extend(
            (0..8 * POOL).filter_map(|_| balanced(brief, maximum, &most, &mut rng)).filter(is_sensible).take(wanted),
        );
        pool.resize_with(POOL, || {
            std::array::from_fn(|_| if rng.random_bool(ZERO_CHANCE) { 0 } else { rng.random_range(1..=10) })
        });
        pool.extend(remembered.iter().cycle().take(REMEMBERED));
        let samples = (0..SAMPLES).map(|place| pool[place * pool.len() / SAMPLES]).collect();
        let units = brief.goods.iter().map(|good| good.units).collect();
        Self { units, trust, statements: Vec::new(), asked: Vec::new(), pool: pool.into(), samples, rng }
    }

    /// Returns the share of the partner's maximum that each whole issue is.
    fn weights(&self, values: &Values) -> [f64; MAX_ISSUES] {
        let whole: [f64; MAX_ISSUES] = std::array::from_fn(|issue| {
            self.units.get(issue).map_or(0.0, |&units| f64::from(units) * f64::from(values[issue]))
        });
        let sum = whole.iter().sum::<f64>().max(1.0);
        whole.map(|points| points / sum)
    }

    /// Returns the likelihood of the statements with an honest partner, and with a liar.
    fn explanations(&self, values: &Values) -> [f64; 2] {
        let said = |statement: &Preference| if statement.holds(&values[..self.units.len()]) { 1.0 } else { SLIP };
        [self.trust * self.statements.iter().map(said).product::<f64>(), (1.0 - self.trust) * self.invented()]
    }

    fn invented(&self) -> f64 {
        self.statements.iter().map(|_| INVENTION).product()
    }

    /// [`RoughLikelihood`] must follow this formula.
    fn likelihood(&self, values: &Values) -> f64 {
        let weights = self.weights(values);
        let greed =
            |asked: &[f64; MAX_ISSUES]| asked.iter().zip(weights).map(|(share, weight)| share * weight).sum::<f64>();
        // Offers echo one another, so they count as their mean.
        let mean = self.asked.iter().map(greed).sum::<f64>() / self.asked.len().max(1) as f64;
        self.explanations(values).iter().sum::<f64>() * libm::exp(SELF_INTEREST * mean)
    }

    /// The steps are drawn sample by sample. They do not depend on the samples.
    fn draw_steps(&mut self) -> Vec<Step> {
        let Self { units, pool, .. } = self;
        // On a copy of its own, the generator's place can stay in a register.
        let mut rng = self.rng.clone();
        let issues = units.len() as u8;
        let mut steps = vec![Step { changes: [Change::Fresh(0); SAMPLES], draws: [0.0; SAMPLES] }; STEPS];
        for sample in 0..SAMPLES {
            for (number, step) in steps.iter_mut().enumerate() {
                let [a, b] = [rng.random_range(0..issues), rng.random_range(0..issues)];
                // With many issues a fresh draw seldom fits, and swaps do the sorting.
                let is_swap =
                    number % 4 > 0 && issues > 3 && (issues > 4 || units[usize::from(a)] == units[usize::from(b)]);
                step.changes[sample] = if is_swap {
                    Change::Swap([a, b])
                } else {
                    Change::Fresh(rng.random_range(0..pool.len() as u32) as u16)
                };
                step.draws[sample] = rng.random();
            }
        }
        self.rng = rng;
        steps
    }

    fn rough_likelihood(&self) -> RoughLikelihood<'_> {
        let lying = (1.0 - self.trust) * self.invented();
        let honest =
            std::iter::successors(Some(self.trust), |chance| Some(chance * SLIP)).take(self.statements.len() + 1);
        let mean =
            |issue: usize| self.asked.iter().map(|asked| asked[issue]).sum::<f64>() / self.asked.len().max(1) as f64;
        RoughLikelihood {
            units: &self.units,
            statements: &self.statements,
            explained: honest.map(|honest| libm::log(honest + lying) as f32).collect(),
            greed: std::array::from_fn(|issue| (SELF_INTEREST * mean(issue)) as f32),
        }
    }

    fn settle(&mut self) {
        let steps = self.draw_steps();
        let samples = vectorized(
            #[inline(always)]
            || self.take(&steps),
        );
        self.samples = (0..SAMPLES).map(|sample| samples.get(sample)).collect();
    }

    /// Returns the samples after these steps, which they take side by side.
    #[inline(always)]
    fn take(&self, steps: &[Step]) -> Columns {
        let rough = self.rough_likelihood();
        let mut samples = self.columns();
        let mut others = samples.clone();
        let mut logs = rough.logs(&samples);
        for Step { changes, draws } in steps {
            others.0.copy_from_slice(&samples.0);
            for (sample, &change) in changes.iter().enumerate() {
                match change {
                    Change::Fresh(place) => others.set(sample, &self.pool[usize::from(place)]),
                    Change::Swap(pair) => {
                        let [a, b] = pair.map(usize::from);
                        (others.0[a][sample], others.0[b][sample]) = (others.0[b][sample], others.0[a][sample]);
                    }
                }
            }
            let rivals = rough.logs(&others);
            // A change is made where its lead is above 0.
            let mut leads = [0.0; SAMPLES];
            let mut is_any_close = false;
            for sample in 0..SAMPLES {
                leads[sample] = rivals[sample] - logs[sample] - rough_log(draws[sample]);
                is_any_close |= leads[sample].abs() < MARGIN;
            }
            if is_any_close {
                for (sample, lead) in leads.iter_mut().enumerate().filter(|(_, lead)| lead.abs() < MARGIN) {
                    let [now, other] = [&samples, &others].map(|columns| self.likelihood(&columns.get(sample)));
                    *lead = f32::from(draws[sample] * now < other);
                }
            }
            for (now, other) in samples.0.iter_mut().zip(&others.0).chain([(&mut logs, &rivals)]) {
                take_leading(now, other, &leads);
            }
        }
        samples
    }

    pub fn columns(&self) -> Columns {
        Columns::of(&self.samples, self.units.len())
    }

    /// Takes in a statement, and returns whether it was news.
    pub fn hear(&mut self, statement: &Preference) -> bool {
        let is_news = remember(&mut self.statements, statement.clone(), MOST_STATEMENTS);
        is_news.then(|| self.settle()).is_some()
    }

    /// Takes in an offer, and returns whether it was news.
    pub fn see(&mut self, offer: &Division, partner: Seat) -> bool {
        let asked = std::array::from_fn(|issue| {
            let share = |seat: Seat| f64::from(offer.share(issue, seat));
            self.units.get(issue).map_or(0.0, |&units| (share(partner) - share(partner.other())) / f64::from(units))
        });
        remember(&mut self.asked, asked, MOST_OFFERS).then(|| self.settle()).is_some()
    }

    fn mean(&self, of: impl Fn(&Values) -> f64) -> f64 {
        self.samples.iter().map(of).sum::<f64>() / self.samples.len() as f64
    }

    /// Returns the chance that the partner has been telling the truth.
    pub fn trust(&self) -> f64 {
        self.mean(|values| {
            let [honest, lying] = self.explanations(values);
            honest / (honest + lying)
        })
    }

    /// Returns one unit's expected share of the partner's maximum, for each issue.
    pub fn unit_shares(&self) -> Vec<f64> {
        let mut sums = [0.0; MAX_ISSUES];
        for values in &self.samples {
            let wholes = || self.units.iter().zip(values).map(|(&units, &value)| u32::from(units) * u32::from(value));
            let all = f64::from(wholes().sum::<u32>().max(1));
            sums.iter_mut().zip(wholes()).for_each(|(sum, whole)| *sum += f64::from(whole) / all);
        }
        self.units.iter().zip(sums).map(|(&units, sum)| sum / self.samples.len() as f64 / f64::from(units)).collect()
    }

    /// Returns every question, with the entropy of its true answer in nats.
    pub fn questions(&self) -> Vec<(Preference, f64)> {
        let count = self.units.len();
        let pairs = (0..count)
            .flat_map(|second| (0..second).map(move |first| Preference::new(Relation::More, &[first, second])));
        let (columns, chances) = (self.columns(), chances());
        let entropy = |question: Preference| {
            // Each sample gives the first answer that is true under it.
            let mut is_open = [1; SAMPLES];
            let mut chance_of = |answer: &Preference| {
                let before: u32 = is_open.iter().sum();
                is_open
                    .iter_mut()
                    .zip(&columns.falsehoods(answer))
                    .for_each(|(is_open, is_false)| *is_open &= is_false);
                chances[(before - is_open.iter().sum::<u32>()) as usize]
            };
            let answers = question.answers(count);
            let possible = answers.iter().map(&mut chance_of).filter(|&chance| chance > 0.0);
            (question, possible.map(|chance| -chance * libm::log(chance)).sum())
        };
        [Relation::Best, Relation::Worst]
            .map(|relation| Preference::new(relation, &[]))
            .into_iter()
            .chain(pairs)
            .map(entropy)
            .collect()
    }
}

#[inline(always)]
fn take_leading(now: &mut BySample<f32>, other: &BySample<f32>, leads: &BySample<f32>) {
    for sample in 0..SAMPLES {
        // A mask makes vector code, where a choice would make a branch.
        let mask = u32::from(leads[sample] > 0.0).wrapping_neg();
        now[sample] = f32::from_bits(other[sample].to_bits() & mask | now[sample].to_bits() & !mask);
    }
}

fn remember<T: PartialEq>(known: &mut Vec<T>, item: T, most: usize) -> bool {
    let is_news = !known.contains(&item);
    known.extend(is_news.then_some(item));
    known.drain(..known.len().saturating_sub(most));
    is_news
}
