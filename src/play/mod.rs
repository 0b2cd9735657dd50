//! The shell around a game in play: it gives the driver the browser's clock, storage and worker.

mod agent_client;
mod coach;
mod free_play;
mod live_session;
mod next_steps;
mod problems;
pub mod reveal;
pub mod screens;
mod series;
mod state;
mod warnings;

pub use agent_client::AgentClient;
pub use free_play::{PlayPage, continue_session, link_of};
pub use live_session::{LiveSession, Phase};
pub use problems::{bad_link, no_such_session};
pub use series::{PERSON, Part, Series};
