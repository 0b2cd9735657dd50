//! The rules of Counteroffer's games, and the one referee that runs them all.
//!
//! Nothing here does I/O, reads a clock or knows of agents.
//!
//! ```
//! use counteroffer_engine::hidden_goals::{Action, HiddenGoals, Settings};
//! use counteroffer_engine::{Game, Referee, Seat, Seating, Seed, Stream};
//!
//! let mut rng = Seed(7).rng(Stream::Deal { game: 0 });
//! let scenario = HiddenGoals::deal(&Settings::default(), 0, &mut rng)?;
//! let mut referee = Referee::<HiddenGoals>::start(scenario, &Seating::in_order(2, 0))?;
//! referee.submit(0, Seat::FIRST, &Action::Withdraw)?;
//! assert_eq!(referee.outcome().unwrap().gains, [0, 0]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod as_text;
mod game;
pub mod hidden_goals;
pub mod multi_issue;
pub mod one_shot;
mod outcome;
pub mod pareto;
pub mod promises;
mod referee;
mod seat;
mod seed;
pub mod setting;
pub mod talk;
pub mod trails;

pub use game::{BadScenario, Data, Game, GameKind, Millis, Outbox, Refusal};
pub use outcome::{Ending, Outcome, Points};
pub use referee::{News, Notice, Referee, Seating};
pub use seat::{Seat, SeatSet};
pub use seed::{Rng, Seed, Stream};
