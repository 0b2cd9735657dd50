//! Moods and remarks on top of any agent.
//!
//! They follow only from what both seats can see, and are the same for every agent, so a face
//! gives away neither a goal nor the kind of agent behind it.

use counteroffer_engine::hidden_goals::{Action, Event, HiddenGoals, View};
use counteroffer_engine::talk::{Mood, Phrase, Talk};
use counteroffer_engine::{Millis, Notice, Rng};

use super::Thought;
use crate::{Agent, Decision, Reasoning};

pub(super) struct Emoting {
    inner: Box<dyn Agent<HiddenGoals>>,
}

impl Emoting {
    pub(super) fn new(inner: Box<dyn Agent<HiddenGoals>>) -> Self {
        Self { inner }
    }
}

impl Agent<HiddenGoals> for Emoting {
    fn observe(&mut self, notice: &Notice<Event>) {
        self.inner.observe(notice);
    }

    fn decide(&self, now: Millis, view: &View, rng: &mut Rng) -> Decision<Action> {
        let mut decision = self.inner.decide(now, view, rng);
        let talk = match (decision.actions.first(), view.history.last()) {
            (Some(action), _) => alongside(action, view),
            (None, Some(&Event::Talked { by, talk })) if by != view.seat && view.turn.is_some() => {
                vec![Talk::Mood(reaction(talk))]
            }
            (None, _) => Vec::new(),
        };
        decision.actions.splice(0..0, talk.into_iter().map(Action::Talk));
        decision
    }

    fn explain(&self) -> Option<Thought> {
        self.inner.explain()
    }

    fn justify(&self, view: &View, chosen: &Action) -> Option<Reasoning<Action>> {
        self.inner.justify(view, chosen)
    }
}

fn alongside(action: &Action, view: &View) -> Vec<Talk> {
    let chips_lost =
        view.standing_offer().map(|offer| view.my_chips().total().saturating_sub(view.my_share(&offer).total()));
    match (action, chips_lost) {
        (Action::Accept { .. }, _) => vec![Talk::Mood(Mood::Happy)],
        (Action::Withdraw, _) => vec![Talk::Mood(Mood::Sad)],
        (Action::CallOut, _) | (_, None) => Vec::new(),
        (_, Some(0)) => vec![Talk::Mood(Mood::Neutral), Talk::Phrase(Phrase::NoGood)],
        (_, Some(1)) => vec![Talk::Mood(Mood::Surprised), Talk::Phrase(Phrase::NoGood)],
        (_, Some(_)) => vec![Talk::Mood(Mood::Angry), Talk::Phrase(Phrase::Unfair)],
    }
}

fn reaction(talk: Talk) -> Mood {
    match talk {
        Talk::Mood(Mood::Happy) | Talk::Phrase(Phrase::BothWin | Phrase::Thanks) => Mood::Happy,
        Talk::Mood(Mood::Sad | Mood::Angry) | Talk::Phrase(Phrase::Unfair | Phrase::NoGood) => Mood::Sad,
        Talk::Phrase(Phrase::Doubt | Phrase::LastOffer) => Mood::Surprised,
        Talk::Mood(Mood::Neutral | Mood::Surprised) | Talk::Phrase(Phrase::TrustMe | Phrase::AskGoal) => Mood::Neutral,
    }
}
