//! Each game's screens, tutorial and Watch view.

mod bet;
pub mod brief;
mod chip_source;
pub mod contract;
mod cues;
mod ending;
pub mod hidden_goals;
mod multi_issue;
mod one_shot;
mod promises;
pub mod reveal_cards;
mod screens;
mod unsent;
mod walk_away;
pub mod watch;

pub use bet::Bet;
pub use screens::{GameInPlay, Reveal, Screens, Thoughts};
pub use unsent::{Draft, Unsent};
