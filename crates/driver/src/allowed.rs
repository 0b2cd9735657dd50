//! What a study's condition lets a seat do.

use counteroffer_engine::Game;
use counteroffer_engine::talk::Speech;
use serde::{Deserialize, Serialize};

/// The default allows everything.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Allowed {
    pub goal_messages: bool,
    pub chat: bool,
    pub hints: bool,
    /// The path finder makes no moves, so only the screens have a use for this.
    pub path_finder: bool,
}

impl Default for Allowed {
    fn default() -> Self {
        Self::ALL
    }
}

impl Allowed {
    pub const ALL: Self = Self { goal_messages: true, chat: true, hints: true, path_finder: true };

    /// What the agents may do when their partners are held to `self`. Without chat, an agent's statements still show,
    /// because they are part of a study's stimuli.
    pub fn for_opponents(self) -> Self {
        Self { goal_messages: self.goal_messages, ..Self::ALL }
    }

    /// The kind of talk in an action, if that kind is switched off.
    pub fn switched_off<G: Game>(self, action: &G::Action) -> Option<Speech> {
        G::speech(action).filter(|speech| match speech {
            Speech::GoalMessage => !self.goal_messages,
            Speech::Chat => !self.chat,
        })
    }
}
