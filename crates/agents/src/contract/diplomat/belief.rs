//! A belief over the partner's points, as samples that a Metropolis walk keeps in line with the evidence.
//!
//! A *cost* here is what a value or a package takes from the partner's best score, as a share of the range of its
//! scores. A *misfit* is minus the logarithm of a likelihood.

use counteroffer_engine::contract::{Package, Sheet, Statement};
use counteroffer_engine::{Rng, Seed, Stream};
use rand::RngExt;

use super::evidence::Evidence;
use super::guess::{Guess, IssueGuess, IssuePrior};

const WALKS: usize = 12;
/// After each piece of evidence, every walk adds to the mean so many times.
const PAUSES: usize = 4;
/// A walk takes so many steps for each issue between two pauses.
const STEPS: usize = 12;
/// This bounds the time of a decision on the largest cases.
const MOST_STEPS: usize = 96;

/// One walk's guess, with the sums that a step would otherwise have to work out again.
#[derive(Clone)]
struct Walk {
    guess: Guess,
    /// These are the weighted costs of the evidence's packages, before they are divided by the sum of the weights.
    package_costs: Vec<f64>,
    issue_misfits: Vec<f64>,
}

pub(super) struct Belief {
    priors: Vec<IssuePrior>,
    evidence: Evidence,
    walks: Vec<Walk>,
    /// The walks have their own fixed stream, so that the same notices always give the same belief.
    rng: Rng,
    pub mean: Guess,
}

impl Belief {
    pub fn new(sheet: &Sheet) -> Self {
        let mut rng = Seed(0).rng(Stream::Secret { game: sheet.seat.0.into() });
        let priors = Vec::from_iter(sheet.issues.iter().map(|issue| IssuePrior::new(issue, sheet)));
        let walk = |_| {
            let guess = Guess(priors.iter().map(|prior| prior.draw(&mut rng)).collect());
            Walk { guess, package_costs: Vec::new(), issue_misfits: Vec::new() }
        };
        let walks = Vec::from_iter((0..WALKS).map(walk));
        let mut belief = Self { mean: walks[0].guess.clone(), priors, evidence: Evidence::new(sheet), walks, rng };
        belief.update();
        belief
    }

    /// The partner has made an offer, in place of accepting the agent's latest.
    pub fn see(&mut self, offered: Package, refused: Option<Package>, progress: f64, sheet: &Sheet) {
        if self.evidence.add_offer(offered, refused, progress, sheet) {
            self.update();
        }
    }

    pub fn hear(&mut self, statement: Statement) {
        if self.evidence.add_statement(statement) {
            self.update();
        }
    }

    pub fn samples(&self) -> impl ExactSizeIterator<Item = &Guess> + Clone {
        self.walks.iter().map(|walk| &walk.guess)
    }

    /// Returns the share of the samples in which all that the partner has said is true, or very nearly.
    pub fn trust(&self) -> Option<f64> {
        let believing = self.samples().filter(|guess| self.evidence.is_believed(guess)).count();
        // The half and the one keep a few samples from claiming certainty.
        self.evidence.has_statements().then(|| (believing as f64 + 0.5) / (WALKS as f64 + 1.0))
    }

    fn update(&mut self) {
        let steps = (STEPS * self.priors.len()).min(MOST_STEPS);
        self.mean.clear();
        for walk in &mut self.walks {
            walk.begin(&self.evidence);
            for _ in 0..PAUSES {
                walk.go(steps, &self.priors, &self.evidence, &mut self.rng);
                self.mean.add(&walk.guess, 1.0 / (WALKS * PAUSES) as f64);
            }
        }
    }
}

impl Walk {
    fn begin(&mut self, evidence: &Evidence) {
        self.package_costs = evidence.packages().iter().map(|package| self.guess.weighted_cost(package)).collect();
        let misfit = |(issue, guess): (usize, &IssueGuess)| evidence.issue_misfit(issue, guess);
        self.issue_misfits = self.guess.0.iter().enumerate().map(misfit).collect();
    }

    /// Each change is as likely under the prior as its reverse, so the evidence alone says whether to keep it.
    fn go(&mut self, steps: usize, priors: &[IssuePrior], evidence: &Evidence, rng: &mut Rng) {
        let mut misfit = evidence.joint_misfit(&self.guess, &self.package_costs);
        let mut costs = self.package_costs.clone();
        let mut other = self.guess.0[0].clone();
        for _ in 0..steps {
            let issue = rng.random_range(0..priors.len() as u32) as usize;
            other.copy(&self.guess.0[issue]);
            priors[issue].change(&mut other, evidence.mentioned(issue), rng);
            let issue_misfit = evidence.issue_misfit(issue, &other);
            let allowed = misfit + self.issue_misfits[issue] - issue_misfit - libm::log(rng.random::<f64>());
            if allowed < 0.0 {
                continue;
            }
            let before = &self.guess.0[issue];
            for ((cost, old), package) in costs.iter_mut().zip(&self.package_costs).zip(evidence.packages()) {
                *cost = old + other.weighted_cost(package[issue]) - before.weighted_cost(package[issue]);
            }
            std::mem::swap(&mut self.guess.0[issue], &mut other);
            let new_misfit = evidence.joint_misfit(&self.guess, &costs);
            if new_misfit <= allowed {
                (misfit, self.issue_misfits[issue]) = (new_misfit, issue_misfit);
                std::mem::swap(&mut self.package_costs, &mut costs);
            } else {
                std::mem::swap(&mut self.guess.0[issue], &mut other);
            }
        }
    }
}
