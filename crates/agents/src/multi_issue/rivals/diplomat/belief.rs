//! A probability over the partner's values, kept as a crowd of samples that Metropolis steps move.

use counteroffer_engine::multi_issue::{Brief, Division, MAX_ISSUES, Preference, Relation};
use counteroffer_engine::{Rng, Seat, Seed, Stream};
use rand::RngExt;

const SAMPLES: usize = 400;
/// Each sample takes this many steps after each piece of evidence.
const STEPS: u32 = 16;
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
    pool: Vec<Values>,
    pub samples: Vec<Values>,
    /// The generator has a fixed seed, so that the belief is a function of the events.
    rng: Rng,
}

fn balanced(brief: &Brief, rng: &mut Rng) -> Option<Values> {
    let (mut values, mut left, (last, others)) = (Values::default(), brief.maximum(), brief.goods.split_last()?);
    for (value, good) in values.iter_mut().zip(others) {
        let drawn = rng.random_range(0..=brief.maximum() / i32::from(good.units));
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
        let mut pool =
            Vec::from_iter((0..8 * POOL).filter_map(|_| balanced(brief, &mut rng)).filter(is_sensible).take(wanted));
        pool.resize_with(POOL, || {
            std::array::from_fn(|_| if rng.random_bool(ZERO_CHANCE) { 0 } else { rng.random_range(1..=10) })
        });
        pool.extend(remembered.iter().cycle().take(REMEMBERED));
        let samples = (0..SAMPLES).map(|place| pool[place * pool.len() / SAMPLES]).collect();
        let units = brief.goods.iter().map(|good| good.units).collect();
        Self { units, trust, statements: Vec::new(), asked: Vec::new(), pool, samples, rng }
    }

    /// Returns the share of the partner's maximum that each whole issue is.
    pub fn weights(&self, values: &Values) -> [f64; MAX_ISSUES] {
        let whole: [f64; MAX_ISSUES] = std::array::from_fn(|issue| {
            self.units.get(issue).map_or(0.0, |&units| f64::from(units) * f64::from(values[issue]))
        });
        let sum = whole.iter().sum::<f64>().max(1.0);
        whole.map(|points| points / sum)
    }

    /// Returns the likelihood of the statements with an honest partner, and with a liar.
    fn explanations(&self, values: &Values) -> [f64; 2] {
        let said = |statement: &Preference| if statement.holds(&values[..self.units.len()]) { 1.0 } else { SLIP };
        let invented: f64 = self.statements.iter().map(|_| INVENTION).product();
        [self.trust * self.statements.iter().map(said).product::<f64>(), (1.0 - self.trust) * invented]
    }

    fn likelihood(&self, values: &Values) -> f64 {
        let weights = self.weights(values);
        let greed =
            |asked: &[f64; MAX_ISSUES]| asked.iter().zip(weights).map(|(share, weight)| share * weight).sum::<f64>();
        // Offers echo one another, so they count as their mean.
        let mean = self.asked.iter().map(greed).sum::<f64>() / self.asked.len().max(1) as f64;
        self.explanations(values).iter().sum::<f64>() * libm::exp(SELF_INTEREST * mean)
    }

    fn settle(&mut self) {
        let mut samples = std::mem::take(&mut self.samples);
        let mut rng = self.rng.clone();
        for sample in &mut samples {
            let mut likelihood = self.likelihood(sample);
            for step in 0..STEPS {
                let [a, b] = [(); 2].map(|()| usize::from(rng.random_range(0..self.units.len() as u8)));
                let mut other = *sample;
                // With many issues a fresh draw seldom fits, and swaps do the sorting.
                if step % 4 > 0 && self.units.len() > 3 && (self.units[a] == self.units[b] || self.units.len() > 4) {
                    other.swap(a, b);
                } else {
                    other = self.pool[rng.random_range(0..self.pool.len() as u32) as usize];
                }
                let rival = self.likelihood(&other);
                if rng.random::<f64>() * likelihood < rival {
                    *sample = other;
                    likelihood = rival;
                }
            }
        }
        self.samples = samples;
        self.rng = rng;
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
        (0..self.units.len())
            .map(|issue| self.mean(|values| self.weights(values)[issue]) / f64::from(self.units[issue]))
            .collect()
    }

    /// Returns every question, with the entropy of its true answer in nats.
    pub fn questions(&self) -> Vec<(Preference, f64)> {
        let count = self.units.len();
        let pairs = (0..count)
            .flat_map(|second| (0..second).map(move |first| Preference::new(Relation::More, &[first, second])));
        let entropy = |question: Preference| {
            let answers = question.answers(count);
            let mut chances = vec![0.0; answers.len()];
            for values in &self.samples {
                chances[answers.iter().position(|answer| answer.holds(&values[..count])).unwrap_or(0)] +=
                    1.0 / SAMPLES as f64;
            }
            (
                question,
                chances.into_iter().filter(|&chance| chance > 0.0).map(|chance| -chance * libm::log(chance)).sum(),
            )
        };
        [Relation::Best, Relation::Worst]
            .map(|relation| Preference::new(relation, &[]))
            .into_iter()
            .chain(pairs)
            .map(entropy)
            .collect()
    }
}

fn remember<T: PartialEq>(known: &mut Vec<T>, item: T, most: usize) -> bool {
    let is_news = !known.contains(&item);
    known.extend(is_news.then_some(item));
    known.drain(..known.len().saturating_sub(most));
    is_news
}
