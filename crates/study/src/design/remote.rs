//! What happens around the seats of other participants and of connected agents. Only a host runs such a step.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::Design;
use super::shape::{Shape, Text, record};

const SECONDS: Shape = Shape::Whole(1..=7_200);

/// What follows when a seat has no player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Fallback {
    #[default]
    Agent,
    End,
}

record! {
    #[derive(Default)]
    RemoteRules {
        new_partners: Option<bool> = null => Shape::Switch,
            "New partners for each game", "The default is the same partners for all the games of the step.";
        typing: Option<bool> = null => Shape::Switch, "Free text", "The default is yes, unless chat is off.";
        longest_wait_s: Option<u32> = null => SECONDS, "Longest wait for partners", "In seconds. The default is 300.";
        after_wait: Option<Fallback> = null => Shape::Word(&[("agent", "An agent takes the seat"), ("end", "The study ends")]),
            "After that wait", "The default is an agent.";
        longest_away_s: Option<u32> = null => SECONDS, "Longest time offline", "In seconds. The default is 60.";
        longest_idle_s: Option<u32> = null => SECONDS, "Longest time without a move", "In seconds. The default is 300.";
        after_leaving: Option<Fallback> = null => Shape::Word(&[("agent", "An agent takes the seat"), ("end", "The game ends")]),
            "When a partner leaves", "The default is an agent.";
        stand_in: Option<String> = null => Shape::Text(Text::Agent), "The agent that takes a seat", "";
        text_goes_to: Option<String> = null => Shape::Text(Text::Line), "Typed text goes on to",
            "The service of a connected agent's language model. The consent step names it.";
    }
}

impl Design {
    /// Says whether any step, under any condition, seats another participant or a connected agent.
    pub fn needs_host(&self) -> bool {
        let schedules = self.arms().into_iter().flat_map(|arm| self.schedule(&arm));
        let mut agents = schedules.filter_map(|scheduled| scheduled.games()?.1.agents).flatten();
        agents.any(|agent| agent.split(':').next().is_some_and(|id| id.trim().eq_ignore_ascii_case("remote")))
    }

    /// Lists the services that typed text may go on to under any condition, since consent comes before assignment.
    pub fn text_goes_to(&self) -> Vec<String> {
        let services =
            self.distinct_steps().into_iter().filter_map(|scheduled| scheduled.games()?.1.remote.text_goes_to);
        BTreeSet::from_iter(services).into_iter().collect()
    }
}

impl RemoteRules {
    pub(super) fn changed(self, change: Self) -> Self {
        Self {
            new_partners: change.new_partners.or(self.new_partners),
            typing: change.typing.or(self.typing),
            longest_wait_s: change.longest_wait_s.or(self.longest_wait_s),
            after_wait: change.after_wait.or(self.after_wait),
            longest_away_s: change.longest_away_s.or(self.longest_away_s),
            longest_idle_s: change.longest_idle_s.or(self.longest_idle_s),
            after_leaving: change.after_leaving.or(self.after_leaving),
            stand_in: change.stand_in.or(self.stand_in),
            text_goes_to: change.text_goes_to.or(self.text_goes_to),
        }
    }

    /// Typing goes with the chat, unless the rules say otherwise.
    pub fn allows_typing(&self, has_chat: bool) -> bool {
        self.typing.unwrap_or(has_chat)
    }

    pub fn longest_wait_ms(&self) -> u64 {
        1_000 * u64::from(self.longest_wait_s.unwrap_or(300))
    }

    pub fn longest_away_ms(&self) -> u64 {
        1_000 * u64::from(self.longest_away_s.unwrap_or(60))
    }

    pub fn longest_idle_ms(&self) -> u64 {
        1_000 * u64::from(self.longest_idle_s.unwrap_or(300))
    }
}
