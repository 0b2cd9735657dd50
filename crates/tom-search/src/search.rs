//! What each possible offer is worth to a proposer that reasons about its partner's reply.

use counteroffer_engine::hidden_goals::GOALS;

use crate::belief::possible;
use crate::repliers::Order0Repliers;
use crate::reply::{Outlook, ReplyEvaluator, add_weighted, order1_values};
use crate::vectors::vectorized;
use crate::{Acceptance, ByGoal, EPSILON, GoalBelief, Proposer, ScoreTables, normalised_unless_empty};

/// A goal's number, or nothing said.
pub type Message = Option<usize>;

/// Values are indexed by message and then by split, both in the order asked for.
pub type Values = Vec<Vec<f64>>;

/// Returns what each proposal is worth to a ToM1 under each goal that it might have, given its belief about the goal
/// of a replier with these chances of acceptance.
pub fn order1_proposals(scores: &ScoreTables, replier: &Acceptance, belief: &ByGoal) -> Vec<ByGoal> {
    vectorized(
        #[inline(always)]
        || order1_values(&mut Order0Repliers::new(scores, replier), belief),
    )
}

/// A proposer's position. In its methods, `belief` is its belief about the partner's goal.
pub struct Search<'a> {
    pub scores: &'a ScoreTables,
    pub goal: usize,
    pub own: &'a Acceptance,
    pub partner: &'a Acceptance,
}

impl Search<'_> {
    /// Supposes that the partner replies as a ToM0.
    pub fn first_order(&self, belief: &ByGoal, splits: &[usize], messages: &[Message]) -> Values {
        vectorized(
            #[inline(always)]
            || self.first_order_inlined(belief, splits, messages),
        )
    }

    /// Supposes that the partner replies as a ToM1, having read this agent's offer and message.
    pub fn second_order(
        &self,
        belief: &ByGoal,
        attributed: GoalBelief,
        myself: &Proposer,
        splits: &[usize],
        messages: &[Message],
    ) -> Values {
        vectorized(
            #[inline(always)]
            || self.second_order_inlined(belief, attributed, myself, splits, messages),
        )
    }

    #[inline(always)]
    fn first_order_inlined(&self, belief: &ByGoal, splits: &[usize], messages: &[Message]) -> Values {
        let scores = self.scores;
        // A ToM0 hears only the color of the square that is named.
        let color = |message: &Message| message.map(|goal| scores.goal_colors[goal]);
        let mut values: Values = Vec::with_capacity(messages.len());
        let mut repliers = Order0Repliers::new(scores, self.partner);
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
            for (theirs, weight) in possible(belief) {
                let replies = repliers.answer(theirs, None);
                for (value, &split) in row.iter_mut().zip(splits) {
                    *value += weight * replies.to(split)[self.goal];
                }
            }
            values.push(row);
        }
        values
    }

    #[inline(always)]
    fn second_order_inlined(
        &self,
        belief: &ByGoal,
        attributed: GoalBelief,
        myself: &Proposer,
        splits: &[usize],
        messages: &[Message],
    ) -> Values {
        let scores = self.scores;
        let mut values = vec![vec![0.0; splits.len()]; messages.len()];
        if possible(belief).next().is_none() {
            return values;
        }
        let evaluator = ReplyEvaluator::new(scores, self.own.start, self.goal);
        let mut repliers = Order0Repliers::new(scores, self.own);
        // Messages that leave the partner with the same belief are worth the same.
        let (heard, heard_of) = distinct(messages.iter().map(|&message| attributed.hearing(message)));
        // Each list is flat, so that it is cleared in one step and not a row at a time.
        let mut theirs: Vec<Vec<f64>> = vec![Vec::new(); heard.len()];
        // A partner who is sure of a goal has one outlook for each of that goal's different replies.
        let mut outlooks: [Vec<Option<Outlook>>; 12] = Default::default();
        // Every message leaves the same fallback.
        let fallback = attributed.fallback.unwrap_or(attributed.goals);
        let mut impressions: Vec<Impression> = Vec::with_capacity(heard.len());
        let mut impression_of = vec![0; heard.len()];
        for (place, &split) in splits.iter().enumerate() {
            let evidence = myself.evidence(split);
            let fallback = normalised_unless_empty(evidence.applied_to(&fallback));
            impressions.clear();
            let mut any_goals = 0;
            for (heard, impression) in heard.iter().zip(&mut impression_of) {
                let weights = heard.goals_after(&evidence).unwrap_or(fallback);
                let goals = (0..12).fold(0, |goals, goal| goals | u16::from(weights[goal] > EPSILON) << goal);
                let same = impressions.iter().position(|known| known.goals == goals && known.weights == weights);
                *impression = same.unwrap_or(impressions.len());
                impressions.extend(same.is_none().then_some(Impression { weights, goals, worth: None }));
                any_goals |= goals;
            }

            // The replies cost the most, and all impressions share them.
            theirs.iter_mut().for_each(Vec::clear);
            for goal in (0..12).filter(|goal| any_goals >> goal & 1 == 1) {
                let replies = repliers.answer(goal, Some(split));
                for (Impression { weights, worth, .. }, theirs) in impressions.iter_mut().zip(&mut theirs) {
                    if weights[goal] == 1.0 {
                        let outlooks = &mut outlooks[goal];
                        outlooks.resize_with(outlooks.len().max(replies.number + 1), || None);
                        let outlook = match &mut outlooks[replies.number] {
                            Some(known) => known,
                            unknown => unknown.insert(evaluator.outlook(replies.iter())),
                        };
                        *worth = Some(evaluator.look_ahead(split, belief, outlook));
                    } else if weights[goal] > EPSILON {
                        theirs.resize(scores.count() * GOALS.len(), 0.0);
                        add_weighted(theirs.as_chunks_mut().0, weights[goal], replies);
                    }
                }
            }
            for (Impression { worth, .. }, theirs) in impressions.iter_mut().zip(&mut theirs) {
                if worth.is_none() {
                    theirs.resize(scores.count() * GOALS.len(), 0.0);
                    *worth = Some(evaluator.look_ahead(split, belief, &evaluator.outlook(theirs.as_chunks().0.iter())));
                }
            }
            for (row, &heard) in values.iter_mut().zip(&heard_of) {
                row[place] = impressions[impression_of[heard]].worth.unwrap_or_default();
            }
        }
        values
    }
}

/// What the partner would believe of this agent's goal after an offer and a message.
struct Impression {
    weights: ByGoal,
    /// Each goal that is possible has one bit.
    goals: u16,
    worth: Option<f64>,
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
