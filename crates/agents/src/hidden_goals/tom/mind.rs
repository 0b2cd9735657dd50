//! An agent's state within one game, and how each move changes it.
//!
//! The thesis nests a tree of models. Its four order-0 leaves are always equal in pairs, so two
//! sets of acceptance chances are enough.

use counteroffer_engine::Seat;
use counteroffer_engine::hidden_goals::Setup;
use counteroffer_tom_search::{Acceptance, Evidence, Proposer, ScoreTables, order1_proposals};
use serde::{Deserialize, Serialize};

use super::{Experience, GoalBelief, Traits};

/// A belief about the partner's goal that supposes the partner to be of one order.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reading {
    #[serde(flatten)]
    pub belief: GoalBelief,
    /// The confidence is how well that supposition has predicted the partner's offers.
    pub confidence: f64,
}

/// Each part is present from the order that needs it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Beliefs {
    /// This reading of the partner's goal supposes that the partner is a ToM0.
    pub order1: Option<Reading>,
    /// This reading of the partner's goal supposes that the partner is a ToM1.
    pub order2: Option<Reading>,
    /// A ToM1 partner would believe this about this agent's goal.
    pub attributed: Option<GoalBelief>,
}

#[derive(Clone, Debug)]
pub(super) struct Mind {
    pub traits: Traits,
    pub scores: ScoreTables,
    pub seat: Seat,
    pub goal: usize,
    pub own: Acceptance,
    /// These are the partner's chances of acceptance, as this agent imagines them.
    pub partner: Acceptance,
    pub beliefs: Beliefs,
}

impl Mind {
    pub fn new(traits: Traits, experience: &Experience, setup: &Setup, seat: Seat, goal: usize) -> Self {
        let scores = ScoreTables::new(setup, traits.learning_rate);
        let start = scores.splits.number(setup.chips[seat.index()]);
        let fresh = Reading { belief: GoalBelief::default(), confidence: 1.0 };
        let order = traits.kind.order();
        Self {
            own: Acceptance::new(&scores, start, &|start, held| experience.own.chance(start, held)),
            partner: Acceptance::new(&scores, scores.rest(start), &|start, held| {
                experience.partner.chance(start, held)
            }),
            beliefs: Beliefs {
                order1: (order >= 1).then_some(fresh),
                order2: (order >= 2).then_some(fresh),
                attributed: (order >= 2).then_some(fresh.belief),
            },
            traits,
            scores,
            seat,
            goal,
        }
    }

    /// The partner asked to keep `kept`, and perhaps named a goal.
    pub fn receive(&mut self, kept: usize, message: Option<usize>) {
        let Self { traits, scores, own, partner, beliefs, .. } = self;
        if let Some(goal) = message {
            for reading in beliefs.order1.iter_mut().chain(&mut beliefs.order2) {
                reading.belief.hear(goal);
            }
            own.told(scores, goal);
        }
        if let (Some(reading), Some(attributed)) = (&mut beliefs.order2, &beliefs.attributed) {
            let values = order1_proposals(scores, own, &attributed.goals);
            reading.update(&Proposer::new(scores, partner.start, values).evidence(kept), traits);
        }
        if let Some(reading) = &mut beliefs.order1 {
            reading.update(&Proposer::new(scores, partner.start, partner.values(scores)).evidence(kept), traits);
        }
        own.got(scores, scores.rest(kept));
        partner.made(scores, kept);
    }

    /// This agent asked to keep `kept`. Its own chances of acceptance ignore its own message (D5).
    pub fn send(&mut self, kept: usize, message: Option<usize>) {
        let Self { scores, own, partner, beliefs, .. } = self;
        if let Some(goal) = message {
            partner.told(scores, goal);
        }
        if let Some(attributed) = &mut beliefs.attributed {
            *attributed =
                attributed.after(message, &Proposer::new(scores, own.start, own.values(scores)).evidence(kept));
        }
        own.made(scores, kept);
        partner.got(scores, scores.rest(kept));
    }
}

impl Reading {
    fn update(&mut self, evidence: &Evidence, traits: &Traits) {
        let fit = self.belief.observe(evidence);
        if traits.recover {
            self.belief.recover();
        }
        let rate = traits.learning_rate;
        self.confidence = ((1.0 - rate) * self.confidence + rate * fit).clamp(0.0, 1.0);
    }
}
