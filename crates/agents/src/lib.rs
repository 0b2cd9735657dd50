//! The agents. Each sees only its own seat's notices and view.
//!
//! An agent is declared by a file in its game's `agents` folder, as `docs/agents-in-rust.md` shows.

// The build script defines the macro `agent_files!` here.
include!(concat!(env!("OUT_DIR"), "/agent_files.rs"));

mod agent;
mod appearance;
mod conceding;
mod config;
mod constant;
pub mod contract;
mod dealer;
pub mod hidden_goals;
mod lineup;
pub mod multi_issue;
pub mod one_shot;
mod parameter;
mod playable;
mod profile;
pub mod promises;
mod reasoning;
mod released;
mod roster;
pub mod script;
mod spec;

pub use agent::{Agent, Decision, Standing};
pub use appearance::{Appearance, hair};
pub use config::Config;
pub use dealer::{BadSetup, Dealer, Dealt};
pub use lineup::Lineup;
pub use parameter::{Parameter, ParameterList, Range};
pub use playable::{BadAgent, Playable, Start};
pub use profile::{HonestTwin, Profile};
pub use reasoning::{Reason, Reasoning};
#[doc(hidden)]
pub use released::{BadTable, Company};
pub use spec::{AgentSpec, REMOTE, Remote, id_of};
