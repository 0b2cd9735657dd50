//! The messages of a game in play.

use counteroffer_agents::{AgentSpec, Dealt, Decision, Lineup, Playable};
use counteroffer_driver::coach::{Advice, Regret};
use counteroffer_driver::{Allowed, Prompt};
use counteroffer_engine::{Notice, Seed};
use counteroffer_log::Record;
use serde::{Deserialize, Serialize};

use crate::Call;

#[derive(Debug, Serialize, Deserialize)]
#[serde(bound = "", rename_all = "kebab-case")]
pub enum Request<G: Playable> {
    Deal {
        settings: Vec<(String, String)>,
        company: Lineup,
        seed: Seed,
        game: u32,
    },
    Decide {
        briefing: Briefing<G>,
        prompt: Prompt<G>,
    },
    /// Asks what the agent thought during its latest game.
    Explain {
        briefing: Briefing<G>,
    },
    /// Asks the coach, who is told all that the player has been.
    Hint {
        notices: Vec<Notice<G::Event>>,
        prompt: Prompt<G>,
        #[serde(default)]
        allowed: Allowed,
    },
    /// Looks for the person's costliest move in the last of a series' games.
    Hindsight {
        records: Vec<Record<G>>,
        seed: Seed,
        #[serde(default)]
        allowed: Allowed,
        /// Each move is judged over several replays.
        #[serde(default)]
        is_thorough: bool,
    },
    /// Finds what the coach gains in the last of a series' games.
    Par {
        records: Vec<Record<G>>,
        seed: Seed,
        allowed: Allowed,
    },
}

/// Brings one player's agent up to date.
#[derive(Debug, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Briefing<G: Playable> {
    pub player: u8,
    pub agent: AgentSpec,
    /// How many notices it has had before these. At 0 it is built anew.
    pub told: usize,
    pub notices: Vec<Notice<G::Event>>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(bound = "", rename_all = "kebab-case")]
pub enum Response<G: Playable> {
    Dealt(Dealt<G::Scenario>),
    Decided {
        decision: Decision<G::Action>,
        compute_ms: f64,
    },
    /// Each event of the game, with what the agent thought once it had heard it.
    Explained(Vec<(G::Event, G::Thought)>),
    Hinted(Option<Advice<G::Action>>),
    Regretted(Option<Regret<G::Action>>),
    Par(Option<counteroffer_engine::Points>),
}

impl<G: Playable> Call for Request<G> {
    type Answer = Response<G>;
    const GAME: &'static str = G::ID;
    const KEY: &'static str = "request";
}
