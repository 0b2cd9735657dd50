//! What each possible offer is worth to an agent, by its own order of reasoning.

use super::belief::{Proposer, possible};
use super::mind::Mind;
use super::reply::{SimpleReplier, look_ahead, order1_values};
use super::{ByGoal, EPSILON, GoalBelief, Reading};

/// A goal's number, or nothing said.
pub(super) type Message = Option<usize>;

/// Indexed by message, then by split, both in the order asked for.
type Values = Vec<Vec<f64>>;

impl Mind {
    pub fn values(&self, splits: &[usize], messages: &[Message]) -> Values {
        let order0_values = self.own.values(&self.stakes);
        let order0: Vec<f64> = splits.iter().map(|&split| order0_values[split][self.goal]).collect();
        let Some(order1) = self.beliefs.order1 else {
            return vec![order0; messages.len()];
        };
        let with_order1 = |messages| order1.mix(self.first_order(&order1, splits, messages), &order0);
        match (self.beliefs.order2, self.beliefs.attributed) {
            (Some(order2), Some(attributed)) => {
                let myself = Proposer::new(&self.stakes, self.own.start, order0_values);
                // The lower order rates the offer as if nothing were said (D7).
                let lower = with_order1(&[None]).concat();
                order2.mix(self.second_order(&order2, attributed, &myself, splits, messages), &lower)
            }
            _ => with_order1(messages),
        }
    }

    /// Supposes that the partner replies as a ToM0.
    fn first_order(&self, reading: &Reading, splits: &[usize], messages: &[Message]) -> Values {
        let stakes = &self.stakes;
        // A ToM0 hears only the color of the square that is named.
        let color = |message: &Message| message.map(|goal| stakes.goal_colors[goal]);
        let mut values: Values = Vec::with_capacity(messages.len());
        for (place, message) in messages.iter().enumerate() {
            if let Some(same) = messages[..place].iter().position(|earlier| color(earlier) == color(message)) {
                values.push(values[same].clone());
                continue;
            }
            let mut table = self.partner.clone();
            if let Some(goal) = *message {
                table.told(stakes, goal);
            }
            let mut row = vec![0.0; splits.len()];
            for (theirs, weight) in possible(&reading.belief.goals) {
                let mut replier = SimpleReplier::new(stakes, &table, theirs);
                for (value, &split) in row.iter_mut().zip(splits) {
                    *value += weight * replier.worth_to_proposer(split)[self.goal];
                }
            }
            values.push(row);
        }
        values
    }

    /// Supposes that the partner replies as a ToM1, having read this agent's offer and message.
    fn second_order(
        &self,
        reading: &Reading,
        attributed: GoalBelief,
        myself: &Proposer,
        splits: &[usize],
        messages: &[Message],
    ) -> Values {
        let stakes = &self.stakes;
        let mut values = vec![vec![0.0; splits.len()]; messages.len()];
        if reading.confidence <= EPSILON || possible(&reading.belief.goals).next().is_none() {
            return values;
        }
        for (place, &split) in splits.iter().enumerate() {
            // Messages that leave the partner with the same belief are worth the same.
            let evidence = myself.evidence(split);
            let mut impressions: Vec<ByGoal> = Vec::new();
            let impression_of: Vec<usize> = messages
                .iter()
                .map(|&message| {
                    let impression = attributed.after(message, &evidence).goals;
                    impressions.iter().position(|known| *known == impression).unwrap_or_else(|| {
                        impressions.push(impression);
                        impressions.len() - 1
                    })
                })
                .collect();

            let mut table = self.own.clone();
            table.made(stakes, split);
            let worth: Vec<f64> = order1_values(stakes, &table, &impressions)
                .iter()
                .map(|theirs| look_ahead(stakes, (self.own.start, self.goal), split, &reading.belief.goals, theirs))
                .collect();
            for (row, impression) in values.iter_mut().zip(impression_of) {
                row[place] = worth[impression];
            }
        }
        values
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
