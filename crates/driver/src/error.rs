//! Why a game could not be set up or played.

use counteroffer_agents::{BadAgent, BadSetup};
use counteroffer_engine::setting::BadSetting;
use counteroffer_engine::{BadScenario, Refusal, Seat};
use counteroffer_log::Fault;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MatchError {
    #[error(transparent)]
    Agent(#[from] BadAgent),
    #[error(transparent)]
    Setting(#[from] BadSetting),
    #[error(transparent)]
    Table(#[from] BadSetup),
    #[error(transparent)]
    Scenario(#[from] BadScenario),
    #[error(transparent)]
    Record(#[from] Fault),
    #[error("{game} needs {seats} agents, not {agents}")]
    Seats { game: &'static str, seats: usize, agents: usize },
    #[error("the agent in seat {seat} made a move that the rules refuse, because {refusal}")]
    Refused { seat: Seat, refusal: Refusal },
    #[error("no agent will move, and the game has no deadline")]
    Stalled,
}
