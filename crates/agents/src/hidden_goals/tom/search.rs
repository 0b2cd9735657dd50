//! What each possible offer is worth to an agent, by its own order of reasoning.

use counteroffer_engine::hidden_goals::GOALS;

use super::belief::{Proposer, possible};
use super::mind::Mind;
use super::repliers::Order0Repliers;
use super::reply::{ReplyEvaluator, add_weighted};
use super::vectors::vectorized;
use super::{ByGoal, EPSILON, GoalBelief, Reading, reference_search};

/// A goal's number, or nothing said.
pub(super) type Message = Option<usize>;

/// Values are indexed by message and then by split, both in the order asked for.
type Values = Vec<Vec<f64>>;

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
        let with_order1 = |messages| {
            let higher = vectorized(
                #[inline(always)]
                || self.first_order(&order1, splits, messages),
            );
            order1.mix(higher, &order0)
        };
        match (self.beliefs.order2, self.beliefs.attributed) {
            (Some(order2), Some(attributed)) => {
                let myself = Proposer::new(&self.scores, self.own.start, order0_values);
                // The lower order rates the offer as if nothing were said (D7).
                let lower = with_order1(&[None]).concat();
                let higher = vectorized(
                    #[inline(always)]
                    || self.second_order(&order2, attributed, &myself, splits, messages),
                );
                order2.mix(higher, &lower)
            }
            _ => with_order1(messages),
        }
    }

    /// Supposes that the partner replies as a ToM0.
    #[inline(always)]
    fn first_order(&self, reading: &Reading, splits: &[usize], messages: &[Message]) -> Values {
        let scores = &self.scores;
        // A ToM0 hears only the color of the square that is named.
        let color = |message: &Message| message.map(|goal| scores.goal_colors[goal]);
        let mut values: Values = Vec::with_capacity(messages.len());
        let mut repliers = Order0Repliers::new(scores, &self.partner);
        for (place, message) in messages.iter().enumerate() {
            if let Some(same) = messages[..place].iter().position(|earlier| color(earlier) == color(message)) {
                values.push(values[same].clone());
                continue;
            }
            if place > 0 || message.is_some() {
                let mut acceptance = self.partner.clone();
                if let Some(goal) = *message {
                    acceptance.told(scores, goal);
                }
                repliers.change_acceptance(&acceptance);
            }
            let mut row = vec![0.0; splits.len()];
            for (theirs, weight) in possible(&reading.belief.goals) {
                let replies = repliers.answer(theirs, None);
                for (value, &split) in row.iter_mut().zip(splits) {
                    *value += weight * replies[split][self.goal];
                }
            }
            values.push(row);
        }
        values
    }

    /// Supposes that the partner replies as a ToM1, having read this agent's offer and message.
    #[inline(always)]
    fn second_order(
        &self,
        reading: &Reading,
        attributed: GoalBelief,
        myself: &Proposer,
        splits: &[usize],
        messages: &[Message],
    ) -> Values {
        let scores = &self.scores;
        let mut values = vec![vec![0.0; splits.len()]; messages.len()];
        if reading.confidence <= EPSILON || possible(&reading.belief.goals).next().is_none() {
            return values;
        }
        let evaluator = ReplyEvaluator::new(scores, self.own.start, self.goal);
        let mut repliers = Order0Repliers::new(scores, &self.own);
        // Messages that leave the partner with the same belief are worth the same.
        let (heard, heard_of) = distinct(messages.iter().map(|&message| attributed.hearing(message)));
        let mut theirs: Vec<Vec<ByGoal>> = vec![Vec::new(); heard.len()];
        for (place, &split) in splits.iter().enumerate() {
            let evidence = myself.evidence(split);
            let (impressions, impression_of) = distinct(heard.iter().map(|belief| belief.after(None, &evidence).goals));

            // The replies cost the most, and all impressions share them.
            let mut worth: Vec<Option<f64>> = vec![None; impressions.len()];
            theirs.iter_mut().for_each(Vec::clear);
            for goal in (0..12).filter(|&goal| impressions.iter().any(|weights| weights[goal] > EPSILON)) {
                let replies = repliers.answer(goal, Some(split));
                for ((weights, theirs), worth) in impressions.iter().zip(&mut theirs).zip(&mut worth) {
                    if weights[goal] == 1.0 {
                        *worth = Some(evaluator.look_ahead(split, &reading.belief.goals, replies));
                    } else if weights[goal] > EPSILON {
                        theirs.resize(scores.count(), [0.0; 12]);
                        add_weighted(theirs, weights[goal], replies);
                    }
                }
            }
            for (theirs, worth) in theirs.iter_mut().zip(&mut worth).filter(|(_, worth)| worth.is_none()) {
                theirs.resize(scores.count(), [0.0; 12]);
                *worth = Some(evaluator.look_ahead(split, &reading.belief.goals, theirs));
            }
            for (row, &heard) in values.iter_mut().zip(&heard_of) {
                row[place] = worth[impression_of[heard]].unwrap_or_default();
            }
        }
        values
    }
}

/// Returns the different items, and the place among them of each that was given.
#[inline(always)]
fn distinct<T: PartialEq>(items: impl ExactSizeIterator<Item = T>) -> (Vec<T>, Vec<usize>) {
    let mut different = Vec::with_capacity(items.len());
    let mut places = Vec::with_capacity(items.len());
    for item in items {
        places.push(different.iter().position(|known| *known == item).unwrap_or_else(|| {
            different.push(item);
            different.len() - 1
        }));
    }
    (different, places)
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
