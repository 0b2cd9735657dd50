//! Our own agent: it searches as an honest ToM2 does, on beliefs that doubt every claim.

mod doubt;
mod likelihood;

use counteroffer_engine::hidden_goals::{Action, Event, HiddenGoals, View, goal_number};
use counteroffer_engine::{Ending, Millis, News, Notice, Rng};

use self::doubt::Doubt;
use super::{Kind, Thought, TomAgent, Traits};
use crate::{Agent, Decision, Reason, Reasoning, Start};

/// The skeptic gives its own belief this weight, against a ToM2's readings, when it chooses a move.
const BREADTH: f64 = 0.25;

#[derive(Clone, Debug)]
pub struct Skeptic {
    searcher: TomAgent,
    doubt: Doubt,
}

impl Skeptic {
    /// The skeptic is built on this agent.
    pub const BASIS: Kind = Kind::Tom2Honest;

    pub fn new(traits: Traits, start: Start) -> Self {
        let traits = Traits { minds_message_cost: true, recover: true, ..traits };
        Self { searcher: TomAgent::new(traits, start), doubt: Doubt::default() }
    }

    fn learn(&mut self, event: &Event) {
        let standing = self.searcher.last_offer;
        match (event, &self.searcher.mind) {
            (Event::Dealt { .. }, _) => self.doubt.begin(),
            (Event::Offered(offer), Some(mind)) if offer.by != mind.seat => {
                if let Some(mine) = &standing {
                    self.doubt.see(likelihood::of_refusal(mind, mine));
                }
                self.doubt.see_offer(likelihood::of_offer(mind, offer));
                if let Some(goal) = offer.message.and_then(goal_number) {
                    self.doubt.hear(goal);
                }
            }
            (&Event::Ended { ending, by, goals, .. }, Some(mind)) => {
                match standing.filter(|offer| offer.by == mind.seat && by == Some(mind.seat.other())) {
                    Some(mine) if ending == Ending::Agreement => self.doubt.see(likelihood::of_acceptance(mind, &mine)),
                    Some(mine) => self.doubt.see(likelihood::of_refusal(mind, &mine)),
                    None => {}
                }
                self.doubt.end(goals.and_then(|goals| goal_number(goals[mind.seat.other().index()])));
            }
            _ => {}
        }
        self.searcher.learn(event);
    }

    /// Returns the ToM2 that chooses its move. Each of its two readings of the partner's offers hears the claims only
    /// as far as they are trusted, and is blended with the belief that rules nothing out.
    fn chooser(&self) -> TomAgent {
        let mut chooser = self.searcher.clone();
        let broad = self.doubt.belief();
        for reading in
            chooser.mind.iter_mut().flat_map(|mind| mind.beliefs.order1.iter_mut().chain(&mut mind.beliefs.order2))
        {
            let sharp = self.doubt.with_claims(reading.belief.fallback.unwrap_or(reading.belief.goals));
            reading.belief.goals = std::array::from_fn(|goal| (1.0 - BREADTH) * sharp[goal] + BREADTH * broad[goal]);
        }
        chooser
    }

    /// Returns the chance that the partner's claim is false, if it expects to gain by saying so.
    fn grounds_to_call_out(&self, view: &View) -> Option<f64> {
        let chance = 1.0 - self.doubt.belief()[goal_number(view.claim_to_call_out()?)?];
        let terms = view.setup.terms;
        (chance * f64::from(terms.call_out_reward) > (1.0 - chance) * f64::from(terms.call_out_penalty))
            .then_some(chance)
    }
}

impl Agent<HiddenGoals> for Skeptic {
    fn observe(&mut self, notice: &Notice<Event>) {
        if let News::Event(event) = &notice.news {
            self.learn(event);
        }
    }

    fn decide(&self, now: Millis, view: &View, rng: &mut Rng) -> Decision<Action> {
        match self.grounds_to_call_out(view) {
            Some(_) => Decision::of([Action::CallOut]),
            None => self.chooser().decide(now, view, rng),
        }
    }

    fn justify(&self, view: &View, chosen: &Action) -> Option<Reasoning<Action>> {
        match self.grounds_to_call_out(view) {
            Some(chance) => Some(Reason::new("why-call-out", &[("percent", 100.0 * chance)]).alone()),
            None => self.chooser().justify(view, chosen),
        }
    }

    fn explain(&self) -> Option<Thought> {
        Some(Thought {
            partner_goal: Some(self.doubt.belief()),
            trust: Some(self.doubt.trust()),
            ..self.searcher.explain()?
        })
    }
}
