//! The agent as the referee meets it: events in, moves out.

use counteroffer_engine::hidden_goals::{Action, Event, GOALS, HiddenGoals, Offer, View, goal_number};
use counteroffer_engine::trails::{Chips, Square};
use counteroffer_engine::{Ending, Millis, News, Notice, Rng};
use counteroffer_tom_search::normalised_unless_empty;
use rand::RngExt;
use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};

use super::mind::Mind;
use super::{Beliefs, ByGoal, EPSILON, Experience, Kind, Shipped, Traits, Verdict};
use crate::{Agent, Decision, Reasoning, Start};

/// A [`Thought`] lists this many offers.
const PROSPECTS: usize = 4;

#[derive(Clone, Debug)]
pub struct TomAgent {
    traits: Traits,
    /// This is `None` until the first deal shows which seat's shipped counts to take.
    experience: Option<Experience>,
    pub(super) mind: Option<Mind>,
    pub(super) last_offer: Option<Offer>,
}

/// An agent's view of its options on its turn.
#[derive(Clone, Debug, PartialEq)]
pub struct Appraisal {
    pub verdict: Verdict,
    pub best_value: f64,
    /// These are the tied best offers, each as the chips to keep and the goal to name.
    pub best: Vec<(Chips, Option<Square>)>,
}

/// What an agent believes at one moment, in the form that is shown to people.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Thought {
    /// This is its belief about the partner's goal. A ToM2 blends its two readings by its confidence.
    pub partner_goal: Option<ByGoal>,
    /// A ToM2 thinks that the partner believes this about the ToM2's own goal.
    pub own_goal_as_seen: Option<ByGoal>,
    /// For each order from 1, this is how well that order's reading has predicted the partner's offers.
    pub confidence: Vec<f64>,
    /// The skeptic gave a claim of the partner's this chance to be true, before any evidence.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub trust: Option<f64>,
    /// A ToM0 has no beliefs about goals, and lists here the offers that it thinks best.
    pub prospects: Vec<Prospect>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Prospect {
    pub keep: Chips,
    /// This is the chance that the partner accepts.
    pub chance: f64,
}

impl TomAgent {
    pub fn new(traits: Traits, start: Start) -> Self {
        let experience = (start == Start::Untrained).then(Experience::default);
        Self { traits, experience, mind: None, last_offer: None }
    }

    pub fn with_experience(traits: Traits, experience: Experience) -> Self {
        Self { experience: Some(experience), ..Self::new(traits, Start::Untrained) }
    }

    pub fn experience(&self) -> Option<&Experience> {
        self.experience.as_ref()
    }

    pub fn beliefs(&self) -> Beliefs {
        self.mind.as_ref().map(|mind| mind.beliefs).unwrap_or_default()
    }

    pub(crate) fn learn(&mut self, event: &Event) {
        match *event {
            Event::Dealt { seat, ref setup, goal } => {
                let experience = self.experience.get_or_insert_with(|| Shipped::experience(self.traits.kind, seat));
                self.mind = goal_number(goal).map(|goal| Mind::new(self.traits, experience, setup, seat, goal));
                self.last_offer = None;
            }
            Event::Offered(offer) => self.learn_offer(offer),
            Event::Ended { ending: Ending::Agreement, .. } => self.learn_agreement(),
            Event::Ended { .. } | Event::Talked { .. } | Event::CalledOut { .. } => {}
        }
    }

    fn learn_offer(&mut self, offer: Offer) {
        let (Some(mind), Some(experience)) = (&mut self.mind, &mut self.experience) else { return };
        self.last_offer = Some(offer);
        let kept = mind.scores.splits.number(offer.keep);
        let message = offer.message.and_then(goal_number);

        let mut counts = *experience;
        let (proposer, receiver, start) = if offer.by == mind.seat {
            mind.send(kept, message);
            (&mut counts.own, &mut counts.partner, mind.own.start)
        } else {
            mind.receive(kept, message);
            (&mut counts.partner, &mut counts.own, mind.partner.start)
        };
        let bundle = |split: usize| mind.scores.splits.bundles()[split];
        let rest = |split: usize| bundle(mind.scores.rest(split));
        proposer.add_seen(bundle(start), bundle(kept));
        receiver.add_seen(rest(start), rest(kept));
        receiver.add_yes(rest(start), rest(kept));
        experience.own = counts.own;
        if self.traits.kind.order() > 0 {
            experience.partner = counts.partner;
        }
    }

    /// Only a real ToM0 counts its own accepted offers (D6).
    fn learn_agreement(&mut self) {
        if let (Some(mind), Some(experience), Some(offer)) = (&self.mind, &mut self.experience, self.last_offer)
            && offer.by == mind.seat
            && self.traits.kind.order() == 0
        {
            experience.own.add_yes(mind.scores.splits.bundles()[mind.own.start], offer.keep);
        }
    }

    /// Returns the expected value of one offer, which must be a legal one, or `None` before the deal.
    pub fn value(&self, keep: Chips, message: Option<Square>) -> Option<f64> {
        let mind = self.mind.as_ref()?;
        Some(mind.values(&[mind.scores.splits.number(keep)], &[message.and_then(goal_number)])[0][0])
    }

    /// Returns `None` before the deal.
    pub fn appraise(&self) -> Option<Appraisal> {
        let mind = self.mind.as_ref()?;
        let scores = &mind.scores;
        let (messages, values) = mind.all_values();

        // It speaks only if that is strictly better than silence.
        let highest = |rows: &[Vec<f64>]| rows.iter().flatten().copied().fold(f64::NEG_INFINITY, f64::max);
        let rows = if highest(&values[1..]) > highest(&values[..1]) + EPSILON { 1..values.len() } else { 0..1 };
        let best_value = highest(&values[rows.clone()]);
        let mut best = Vec::new();
        for row in rows {
            let tied =
                scores.splits.bundles().iter().zip(&values[row]).filter(|(_, value)| **value >= best_value - EPSILON);
            best.extend(tied.map(|(&keep, _)| (keep, messages[row].map(|goal| GOALS[goal]))));
        }

        let worth = |split: usize| scores.worth[split][mind.goal];
        let standing = self.last_offer.filter(|offer| offer.by != mind.seat);
        let offered = standing.map(|offer| worth(scores.rest(scores.splits.number(offer.keep))));
        Some(Appraisal { verdict: Verdict::of(best_value, worth(mind.own.start), offered), best_value, best })
    }

    /// Returns the tied best offers among those that name one of these goals.
    pub(crate) fn best_offers_naming(&self, goals: &[Square]) -> Vec<(Chips, Square)> {
        let Some(mind) = &self.mind else { return Vec::new() };
        let messages = Vec::from_iter(goals.iter().copied().map(goal_number));
        let values = mind.values(&Vec::from_iter(0..mind.scores.count()), &messages);
        let best = values.iter().flatten().copied().fold(f64::MIN, f64::max);
        let offers = goals.iter().flat_map(|&goal| mind.scores.splits.bundles().iter().map(move |&keep| (keep, goal)));
        offers.zip(values.concat()).filter(|&(_, value)| value >= best - EPSILON).map(|(offer, _)| offer).collect()
    }

    fn choose(&self, view: &View, rng: &mut Rng) -> Option<Action> {
        let appraisal = self.appraise()?;
        Some(match appraisal.verdict {
            Verdict::Accept => Action::Accept { offer: self.last_offer?.number },
            Verdict::Withdraw => Action::Withdraw,
            Verdict::Counter => {
                let &(keep, message) = appraisal.best.choose(rng)?;
                Action::Offer { keep, message: message.or_else(|| self.name_a_goal_at_random(view.goal, rng)) }
            }
        })
    }

    /// A ToM0 cannot tell what a message does, so it speaks at random.
    fn name_a_goal_at_random(&self, own_goal: Square, rng: &mut Rng) -> Option<Square> {
        if self.traits.kind != Kind::Tom0 || !rng.random_bool(self.traits.message_rate) {
            return None;
        }
        if !rng.random_bool(self.traits.slip_rate) {
            return Some(own_goal);
        }
        Vec::from_iter(GOALS.into_iter().filter(|&goal| goal != own_goal)).choose(rng).copied()
    }
}

impl Agent<HiddenGoals> for TomAgent {
    fn observe(&mut self, notice: &Notice<Event>) {
        if let News::Event(event) = &notice.news {
            self.learn(event);
        }
    }

    fn decide(&self, _: Millis, view: &View, rng: &mut Rng) -> Decision<Action> {
        Decision::of(view.is_my_turn().then(|| self.choose(view, rng)).flatten())
    }

    fn justify(&self, view: &View, chosen: &Action) -> Option<Reasoning<Action>> {
        self.mind.as_ref()?.justify(view, chosen)
    }

    fn explain(&self) -> Option<Thought> {
        let mind = self.mind.as_ref()?;
        let Beliefs { order1, order2, attributed } = mind.beliefs;
        let partner_goal = order1.map(|lower| match order2 {
            Some(higher) => normalised_unless_empty(std::array::from_fn(|goal| {
                higher.confidence * higher.belief.goals[goal] + (1.0 - higher.confidence) * lower.belief.goals[goal]
            })),
            None => lower.belief.goals,
        });
        Some(Thought {
            partner_goal,
            trust: None,
            confidence: order1.iter().chain(&order2).map(|reading| reading.confidence).collect(),
            own_goal_as_seen: attributed.map(|belief| belief.goals),
            prospects: if partner_goal.is_none() { prospects(mind) } else { Vec::new() },
        })
    }
}

fn prospects(mind: &Mind) -> Vec<Prospect> {
    let Mind { scores, own, goal, .. } = mind;
    let values = own.values(scores);
    let gains = |&split: &usize| scores.worth[split][*goal] > scores.worth[own.start][*goal];
    let mut splits: Vec<usize> = (0..scores.count()).filter(gains).collect();
    splits.sort_by(|&a, &b| values[b][*goal].total_cmp(&values[a][*goal]));
    let prospect = |split: usize| Prospect { keep: scores.splits.bundles()[split], chance: own.chance[split] };
    splits.into_iter().take(PROSPECTS).map(prospect).collect()
}
