//! Holds an agent in a person's seat to what that person is allowed.

use std::cell::RefCell;

use counteroffer_agents::{Agent, Decision, Playable, Reasoning, Standing};
use counteroffer_engine::{Millis, News, Notice, Rng, Seat};

use crate::Allowed;

/// This bounds the search for an allowed move in an agent that only ever talks.
const MOST_SKIPPED_DECISIONS: usize = 20;

/// The coach and simulated participants know nothing of conditions. This leaves out whatever they may not say.
pub struct Restricted<G: Playable> {
    agent: RefCell<Box<dyn Agent<G>>>,
    allowed: Allowed,
    seat: Seat,
}

impl<G: Playable> Restricted<G> {
    pub fn new(agent: Box<dyn Agent<G>>, allowed: Allowed) -> Self {
        Self { agent: RefCell::new(agent), allowed, seat: Seat::FIRST }
    }

    fn allowed_parts(&self, view: &G::View, actions: &[G::Action]) -> Vec<G::Action> {
        // The first reply closes the partner's request, so a second would be chat.
        let reply = actions.iter().position(|action| G::is_reply(view, action));
        let allowed_part = |(place, action): (usize, &G::Action)| {
            if Some(place) == reply || self.allowed.switched_off::<G>(action).is_none() {
                Some(action.clone())
            } else {
                G::without_speech(action)
            }
        };
        actions.iter().enumerate().filter_map(allowed_part).collect()
    }
}

impl<G: Playable> Agent<G> for Restricted<G> {
    fn observe(&mut self, notice: &Notice<G::Event>) {
        if let News::Seated { seat, .. } = notice.news {
            self.seat = seat;
        }
        self.agent.get_mut().observe(notice);
    }

    fn decide(&self, now: Millis, view: &G::View, rng: &mut Rng) -> Decision<G::Action> {
        let mut agent = self.agent.borrow_mut();
        for _ in 0..MOST_SKIPPED_DECISIONS {
            let decision = agent.decide(now, view, rng);
            let actions = self.allowed_parts(view, &decision.actions);
            let echoes = Vec::from_iter(decision.actions.iter().filter_map(|action| G::echo(self.seat, action)));
            if !actions.is_empty() || echoes.is_empty() {
                return Decision { actions, wake_at: decision.wake_at };
            }
            // It plans nothing but forbidden talk, and would wait for ever to hear itself say it.
            for event in echoes {
                agent.observe(&Notice { at: now, news: News::Event(event) });
            }
        }
        Decision::of([])
    }

    fn explain(&self) -> Option<G::Thought> {
        self.agent.borrow().explain()
    }

    fn justify(&self, view: &G::View, chosen: &G::Action) -> Option<Reasoning<G::Action>> {
        self.agent.borrow().justify(view, chosen)
    }

    fn standing(&self) -> Standing {
        self.agent.borrow().standing()
    }
}
