//! What every agent does.

use counteroffer_engine::{Millis, Notice, Outcome, Rng};
use serde::{Deserialize, Serialize};

use crate::{Playable, Reasoning};

/// An agent's memory is a function of its notices, and lasts for a whole session. Telling a new
/// agent the same notices therefore gives the same agent.
pub trait Agent<G: Playable> {
    /// All learning happens here.
    fn observe(&mut self, notice: &Notice<G::Event>);

    /// The driver asks after every new notice, also when the game is not waiting for this seat.
    fn decide(&self, now: Millis, view: &G::View, rng: &mut Rng) -> Decision<G::Action>;

    /// Returns what the agent believes now. This may give its secrets away, so it is for the reveal.
    fn explain(&self) -> Option<G::Thought> {
        None
    }

    /// Returns why the agent makes the move that `decide` gave. This too may give its secrets away.
    fn justify(&self, _view: &G::View, _chosen: &G::Action) -> Option<Reasoning<G::Action>> {
        None
    }

    /// The driver reads this after each decision.
    fn standing(&self) -> Standing {
        Standing::Ours
    }

    /// The driver logs these with the decision that was just made.
    fn take_notes(&mut self) -> Vec<String> {
        Vec::new()
    }

    /// A match tells every seat's scores after a game's last notice. Our own agents leave them unread, since their
    /// memory is a function of their notices.
    fn learn_outcome(&mut self, _outcome: &Outcome) {}
}

/// What becomes of a game in which the agent goes wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Standing {
    /// A refused move or a stall is a fault of this program, and stops the match.
    Ours,
    /// A refused move or a stall forfeits the game.
    Guest,
    /// It forfeits now, for this cause.
    Failed(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Decision<A> {
    /// The actions are taken in order. Often there are none.
    pub actions: Vec<A>,
    /// The agent is to be asked again at this time if nothing else happens.
    pub wake_at: Option<Millis>,
}

impl<A> Decision<A> {
    pub fn of(actions: impl IntoIterator<Item = A>) -> Self {
        Self { actions: actions.into_iter().collect(), wake_at: None }
    }
}
