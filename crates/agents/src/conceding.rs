//! Keeps a coach from advising an offer that has already been refused.
//!
//! The coaches are built from published agents, which hold out by repeating themselves. A player who follows such
//! advice gets nowhere, so each game says in its `concession.rs` what to do instead.

use std::cell::RefCell;

use counteroffer_engine::{Millis, Notice, Points, Rng};

use crate::{Agent, Decision, Playable, Reason, Reasoning};

/// What becomes of one action that the agent has planned.
pub(crate) enum Revision<A> {
    Keep,
    Drop,
    Replace(A, Reason),
}

impl<A> Revision<A> {
    pub fn concede(offer: A) -> Self {
        Self::Replace(offer, Reason::new("hint-concede", &[]))
    }

    pub fn agree(acceptance: A, worth: Points, no_deal: Points) -> Self {
        Self::Replace(acceptance, Reason::new("why-agree", &[("worth", worth.into()), ("sure", no_deal.into())]))
    }

    pub fn walk_away(withdrawal: A, no_deal: Points) -> Self {
        Self::Replace(withdrawal, Reason::new("hint-walk-away", &[("sure", no_deal.into())]))
    }
}

pub(crate) trait Concedes: Playable {
    /// Judges an action that `agent` has planned, given the offers that the view shows to have been refused.
    fn revise(view: &Self::View, planned: &Self::Action, agent: &dyn Agent<Self>) -> Revision<Self::Action>;
}

pub(crate) struct Conceding<G: Concedes> {
    agent: Box<dyn Agent<G>>,
    /// The replacement in the latest decision, which the agent itself could not justify.
    replacement: RefCell<Option<(G::Action, Reason)>>,
}

impl<G: Concedes> Conceding<G> {
    pub fn boxed(agent: Box<dyn Agent<G>>) -> Box<dyn Agent<G>> {
        Box::new(Self { agent, replacement: RefCell::new(None) })
    }
}

impl<G: Concedes> Agent<G> for Conceding<G> {
    fn observe(&mut self, notice: &Notice<G::Event>) {
        self.agent.observe(notice);
    }

    fn decide(&self, now: Millis, view: &G::View, rng: &mut Rng) -> Decision<G::Action> {
        self.replacement.take();
        let mut decision = self.agent.decide(now, view, rng);
        decision.actions.retain_mut(|action| match G::revise(view, action, &*self.agent) {
            Revision::Keep => true,
            Revision::Drop => false,
            Revision::Replace(other, reason) => {
                self.replacement.replace(Some((other.clone(), reason)));
                *action = other;
                true
            }
        });
        decision
    }

    fn explain(&self) -> Option<G::Thought> {
        self.agent.explain()
    }

    fn justify(&self, view: &G::View, chosen: &G::Action) -> Option<Reasoning<G::Action>> {
        match &*self.replacement.borrow() {
            // A study without goal messages takes the message off an offer before it is justified.
            Some((action, reason)) if action == chosen || G::without_speech(action).as_ref() == Some(chosen) => {
                Some(reason.clone().alone())
            }
            _ => self.agent.justify(view, chosen),
        }
    }
}
