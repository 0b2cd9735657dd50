//! Fitting the model to answers: gradient steps on the weights and EM on the priors (section 4.2).
//!
//! As printed, the paper's equations push the weights the same way for acceptances and rejections.
//! This is the usual logistic mixture in their place.

use counteroffer_engine::Rng;
use rand::RngExt;
use rand::seq::SliceRandom;

use super::{Features, Model, ResponderType};
use crate::parameter::numeric_parameters;

/// There is at most one type for each feature that a type could start out stressing.
pub const MOST_TYPES: usize = 4;
/// This floor keeps the logarithm finite, and so keeps one answer's cost under 28.
const LEAST_CHANCE: f64 = 1e-12;

numeric_parameters! {
    /// The numbers that the paper leaves open, with our reading of each.
    FitNumbers {
        scale "scale" = 100 in 0.001..=1e6, "what the features are divided by";
        rate "rate" = 0.1 in 0.0..=10.0, "the size of a gradient step (alpha)";
        held_out "held-out" = 0.2 in 0.05..=0.9, "the share of answers that is held out";
        patience "patience" = 10 in 1.0..=1000.0, "epochs without a lower held-out loss before it stops";
        epochs "epochs" = 200 in 1.0..=10000.0, "the most epochs";
        stressed "stressed" = 3 in -100.0..=100.0, "the first weight of a feature that a type stresses";
        unstressed "unstressed" = 1 in -100.0..=100.0, "the first weight of the others";
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Answer {
    pub features: Features,
    pub accepted: bool,
}

/// The losses are mean log losses on the held-out answers. Lower is better.
#[derive(Clone, Debug, PartialEq)]
pub struct Fit {
    pub model: Model,
    pub held_out: Vec<Answer>,
    /// This epoch was the best, where 0 is the start.
    pub epoch: u32,
    pub loss: f64,
    /// This is the loss of always giving the training answers' rate of acceptance.
    pub baseline_loss: f64,
    /// This is the loss of the paper's two-type model.
    pub published_loss: f64,
}

impl Answer {
    fn likelihood(self, chance: f64) -> f64 {
        (if self.accepted { chance } else { 1.0 - chance }).max(LEAST_CHANCE)
    }
}

fn log_loss(answers: &[Answer], chance: impl Fn(Features) -> f64) -> f64 {
    answers.iter().map(|answer| -libm::log(answer.likelihood(chance(answer.features)))).sum::<f64>()
        / answers.len() as f64
}

impl Model {
    pub fn log_loss(&self, answers: &[Answer]) -> f64 {
        log_loss(answers, |features| self.chance(features))
    }

    /// Takes one gradient step, and returns each type's share of the answer.
    pub fn learn(&mut self, answer: Answer, rate: f64) -> Vec<f64> {
        let chances = Vec::from_iter(self.types.iter().map(|kind| self.chance_of(kind, answer.features)));
        let mut shares = Vec::from_iter(
            self.types.iter().zip(&chances).map(|(kind, &chance)| kind.prior * answer.likelihood(chance)),
        );
        let total: f64 = shares.iter().sum();
        for ((kind, share), chance) in self.types.iter_mut().zip(&mut shares).zip(chances) {
            *share /= total;
            for (weight, feature) in kind.weights.iter_mut().zip(answer.features.0) {
                *weight += rate * *share * (f64::from(answer.accepted) - chance) * feature / self.scale;
            }
        }
        shares
    }

    fn starting(types: usize, numbers: &FitNumbers, rng: &mut Rng) -> Self {
        let stresses: &[&[usize]] = if types == 2 { &[&[2, 3], &[1]] } else { &[&[2], &[1], &[3], &[0]] };
        let kind = |stressed: &&[usize]| ResponderType {
            prior: rng.random_range(0.1..1.0),
            weights: std::array::from_fn(|feature| match types {
                1 => rng.random(),
                _ if stressed.contains(&feature) => numbers.stressed,
                _ => numbers.unstressed,
            }),
        };
        let mut types = Vec::from_iter(stresses.iter().take(types).map(kind));
        let total: f64 = types.iter().map(|kind| kind.prior).sum();
        types.iter_mut().for_each(|kind| kind.prior /= total);
        Self { scale: numbers.scale, types }
    }

    /// Rounds to four decimals, so that the model makes a short link.
    fn rounded(mut self) -> Self {
        for kind in &mut self.types {
            kind.weights.iter_mut().chain([&mut kind.prior]).for_each(|number| *number = (*number * 1e4).round() / 1e4);
        }
        self
    }
}

/// Returns `None` unless there are two answers, one to learn from and one to hold out, and 1 to [`MOST_TYPES`] types.
pub fn fit(answers: &[Answer], types: usize, numbers: &FitNumbers, rng: &mut Rng) -> Option<Fit> {
    if answers.len() < 2 || !(1..=MOST_TYPES).contains(&types) {
        return None;
    }
    let mut training = answers.to_vec();
    training.shuffle(rng);
    let held_out = training
        .split_off((((1.0 - numbers.held_out) * answers.len() as f64).round() as usize).clamp(1, answers.len() - 1));

    let mut model = Model::starting(types, numbers, rng);
    let mut best = (model.log_loss(&held_out), 0, model.clone());
    for epoch in 1..=numbers.epochs as u32 {
        training.shuffle(rng);
        let mut totals = vec![0.0; types];
        for &answer in &training {
            totals.iter_mut().zip(model.learn(answer, numbers.rate)).for_each(|(total, share)| *total += share);
        }
        model.types.iter_mut().zip(totals).for_each(|(kind, total)| kind.prior = total / training.len() as f64);
        let loss = model.log_loss(&held_out);
        if loss < best.0 {
            best = (loss, epoch, model.clone());
        } else if f64::from(epoch - best.1) >= numbers.patience {
            break;
        }
    }

    // One more answer of each kind keeps the rate off 0 and 1.
    let rate = (training.iter().filter(|answer| answer.accepted).count() + 1) as f64 / (training.len() + 2) as f64;
    let epoch = best.1;
    let model = best.2.rounded();
    Some(Fit {
        loss: model.log_loss(&held_out),
        baseline_loss: log_loss(&held_out, |_| rate),
        published_loss: Model::m2().log_loss(&held_out),
        model,
        held_out,
        epoch,
    })
}
