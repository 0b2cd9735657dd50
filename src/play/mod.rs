//! The shell around a game in play: it gives the driver the browser's clock, storage and worker.

mod agent_client;
mod asking;
mod costliest_move;
pub mod drafts;
mod finished;
mod first_game;
mod free_play;
mod game_code;
mod game_page;
mod hint;
mod live_session;
mod looks;
mod next_steps;
mod pausing;
mod problems;
mod reveal;
mod screens;
mod sharing;
mod state;
mod warnings;

pub use agent_client::{AgentClient, briefing};
pub use costliest_move::regret_card;
pub use finished::{FinishedGame, ResultScreens};
pub use free_play::{PlayOptions, link_of, play_link, play_session};
pub use game_code::{AnyGame, GameCode, GameRules};
pub use game_page::game_page;
pub use live_session::{LiveSession, SeriesSetup, SeriesStore};
pub use looks::Looks;
pub use problems::{bad_link, no_such_session};
pub use reveal::{Onward, RevealScreen, reveal_screen};
pub use screens::{AnyLiveSession, AroundGame, OwnPage};
pub use state::Phase;
