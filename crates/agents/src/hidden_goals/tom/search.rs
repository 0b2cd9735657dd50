//! What each possible offer is worth to an agent, by its own order of reasoning.

use counteroffer_engine::hidden_goals::GOALS;
use counteroffer_tom_search::{Message, Proposer, Search, Values};

use super::mind::Mind;
use super::{EPSILON, Reading, reference_search};

impl Mind {
    /// Returns silence and then each goal that the agent may name, with the value of every split under each.
    pub fn all_values(&self) -> (Vec<Message>, Values) {
        let vocabulary = (0..GOALS.len()).filter(|&goal| self.traits.kind.may_name(goal == self.goal));
        let messages = Vec::from_iter(std::iter::once(None).chain(vocabulary.map(Some)));
        let mut values = self.values(&Vec::from_iter(0..self.scores.count()), &messages);
        if self.traits.minds_message_cost {
            values[1..].iter_mut().flatten().for_each(|value| *value -= self.scores.message_cost);
        }
        (messages, values)
    }

    pub fn values(&self, splits: &[usize], messages: &[Message]) -> Values {
        if self.traits.is_plain {
            let row = |&message: &Message| {
                splits.iter().map(|&split| reference_search::value(self, split, message)).collect()
            };
            return messages.iter().map(row).collect();
        }
        let order0_values = self.own.values(&self.scores);
        let order0: Vec<f64> = splits.iter().map(|&split| order0_values[split][self.goal]).collect();
        let Some(order1) = self.beliefs.order1 else {
            return vec![order0; messages.len()];
        };
        let search = Search { scores: &self.scores, goal: self.goal, own: &self.own, partner: &self.partner };
        let with_order1 = |messages| {
            let higher = search.first_order(&order1.belief.goals, splits, messages);
            order1.mix(higher, &order0)
        };
        match (self.beliefs.order2, self.beliefs.attributed) {
            (Some(order2), Some(attributed)) => {
                let myself = Proposer::new(&self.scores, self.own.start, order0_values);
                // The lower order rates the offer as if nothing were said (D7).
                let lower = with_order1(&[None]).concat();
                let higher = if order2.confidence <= EPSILON {
                    vec![vec![0.0; splits.len()]; messages.len()]
                } else {
                    search.second_order(&order2.belief.goals, attributed, &myself, splits, messages)
                };
                order2.mix(higher, &lower)
            }
            _ => with_order1(messages),
        }
    }
}

impl Reading {
    /// Weighs this order's values against the lower order's, by confidence.
    fn mix(&self, mut higher: Values, lower: &[f64]) -> Values {
        let confidence = self.confidence;
        if confidence + EPSILON < 1.0 {
            let weight = if confidence <= EPSILON { 0.0 } else { confidence };
            for (value, lower) in higher.iter_mut().flat_map(|row| row.iter_mut().zip(lower)) {
                *value = weight * *value + (1.0 - confidence) * lower;
            }
        }
        higher
    }
}
