//! Estimates a player's order of theory of mind from its moves.
//!
//! The idea is that of de Weerd, Broers and Verbrugge (2015), and the method is ours. An agent of each order watches the
//! player's games from the player's seat, and says how likely it would have been to make each move.

use counteroffer_engine::hidden_goals::{Action, Event, goal_number};
use counteroffer_engine::{Ending, News, Notice, Seat};

use super::{EPSILON, Kind, TomAgent, Traits, Verdict};
use crate::Start;

const KINDS: [Kind; 3] = [Kind::Tom0Silent, Kind::Tom1Silent, Kind::Tom2Silent];
/// A move that is worth so many points less than another is e times less likely. At 0 only the best moves are made.
const TEMPERATURES: [f64; 4] = [0.0, 10.0, 30.0, 100.0];
/// This is the chance that a move is made at random.
const LAPSES: [f64; 3] = [0.05, 0.2, 0.5];

/// The logarithm of the likelihood so far, for each temperature and each chance of a lapse.
type Fit = [[f64; LAPSES.len()]; TEMPERATURES.len()];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct OrderEstimate {
    /// This is the likeliest order. Of two that tie, it is the lower.
    pub order: u8,
    /// These are by order. Beforehand all orders are equally likely, and so are all kinds of noise.
    pub probabilities: [f64; 3],
    pub moves: u32,
}

pub struct OrderEstimator {
    models: [(TomAgent, Fit); 3],
    moves: u32,
}

impl Default for OrderEstimator {
    fn default() -> Self {
        let model =
            |kind| (TomAgent::new(Traits { recover: true, ..Traits::of(kind) }, Start::Trained), Fit::default());
        Self { models: KINDS.map(model), moves: 0 }
    }
}

impl OrderEstimator {
    /// Takes in all that the player's seat was told in its next game.
    pub fn add_game(&mut self, seat: Seat, notices: &[Notice<Event>]) {
        for notice in notices {
            let News::Event(event) = &notice.news else { continue };
            let own_move = match *event {
                Event::Offered(offer) if offer.by == seat => {
                    Some(Action::Offer { keep: offer.keep, message: offer.message })
                }
                // Which offer was accepted follows from the game.
                Event::Ended { ending: Ending::Agreement, by, .. } if by == Some(seat) => {
                    Some(Action::Accept { offer: 0 })
                }
                Event::Ended { ending: Ending::Withdrawal, by, .. } if by == Some(seat) => Some(Action::Withdraw),
                _ => None,
            };
            self.moves += u32::from(own_move.is_some());
            for (model, fit) in &mut self.models {
                if let Some(options) = own_move.and_then(|action| Options::of(model, action)) {
                    options.add_to(fit);
                }
                model.learn(event);
            }
        }
    }

    /// There is no estimate before the first move.
    pub fn estimate(&self) -> Option<OrderEstimate> {
        let fits = self.models.each_ref().map(|(_, fit)| fit.as_flattened());
        let best = highest(&fits.concat());
        let weights = fits.map(|fit| fit.iter().map(|log| libm::exp(log - best)).sum::<f64>());
        let probabilities = weights.map(|weight| weight / weights.iter().sum::<f64>());
        let order = probabilities.iter().position(|&own| own >= highest(&probabilities) - EPSILON)? as u8;
        (self.moves > 0).then_some(OrderEstimate { order, probabilities, moves: self.moves })
    }
}

fn highest(values: &[f64]) -> f64 {
    values.iter().copied().fold(f64::MIN, f64::max)
}

/// What one model makes of every move that the player had: each split, walking away, and accepting if it could.
struct Options {
    values: Vec<f64>,
    chosen: usize,
    /// This is the chance that the model, without noise, makes the chosen move.
    exact_chance: f64,
}

impl Options {
    /// Offers are valued with the goal that the player named, since whether to name one is no part of the models.
    fn of(model: &TomAgent, action: Action) -> Option<Self> {
        let mind = model.mind.as_ref()?;
        let splits = &mind.scores.splits;
        let message = if let Action::Offer { message, .. } = action { message.and_then(goal_number) } else { None };
        let mut values = mind.values(&Vec::from_iter(0..mind.scores.count()), &[message]).concat();
        let best_offer = highest(&values);
        let is_best = |value: f64| value >= best_offer - EPSILON;
        let ties = values.iter().filter(|&&value| is_best(value)).count();

        let worth = |split: usize| mind.scores.worth[split][mind.goal];
        let standing = model.last_offer.map(|offer| worth(mind.scores.rest(splits.number(offer.keep))));
        let verdict = Verdict::of(best_offer, worth(mind.own.start), standing);
        let withdrawal = values.len();
        values.extend([worth(mind.own.start)].into_iter().chain(standing));
        let (chosen, exact_chance) = match action {
            Action::Offer { keep, .. } => {
                let split = splits.number(keep);
                (split, f64::from(verdict == Verdict::Counter && is_best(values[split])) / ties as f64)
            }
            Action::Withdraw => (withdrawal, f64::from(verdict == Verdict::Withdraw)),
            _ => (standing.map(|_| withdrawal + 1)?, f64::from(verdict == Verdict::Accept)),
        };
        Some(Self { values, chosen, exact_chance })
    }

    fn add_to(&self, fit: &mut Fit) {
        let best = highest(&self.values);
        for (temperature, logs) in TEMPERATURES.into_iter().zip(fit) {
            let weight = |value: &f64| libm::exp((value - best) / temperature);
            let chance = match temperature {
                0.0 => self.exact_chance,
                _ => weight(&self.values[self.chosen]) / self.values.iter().map(weight).sum::<f64>(),
            };
            for (lapse, log) in LAPSES.into_iter().zip(logs) {
                *log += libm::log((1.0 - lapse) * chance + lapse / self.values.len() as f64);
            }
        }
    }
}
