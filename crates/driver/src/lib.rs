//! The one game loop, for any number of people and agents. It does no I/O and reads no clock.
//!
//! A [`Driver`] runs one game. Its caller steps it: [`Driver::next`] says whom to ask, how long to wait, or that the
//! game is over. A [`Series`] runs the games of a [`SeriesPlan`] one after another, and a [`Match`] runs those of
//! agents alone.
//!
//! ```
//! use counteroffer_driver::{Next, PlayLink, Series, Timing};
//! use counteroffer_engine::hidden_goals::{Action, HiddenGoals};
//! use counteroffer_engine::{Seat, Seed};
//!
//! let plan = PlayLink::parse("hidden-goals", "agent=person")?.plan::<HiddenGoals>(Seed(1));
//! let mut series = Series::<HiddenGoals>::new(plan, Timing::Real);
//! let driver = series.deal_next_game()?;
//! assert!(matches!(driver.next(), Next::Wait { seats, until: None } if seats.contains(Seat::FIRST)));
//! driver.act(Seat::FIRST, Action::Withdraw)?;
//! assert_eq!(driver.next(), Next::Over);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod allowed;
pub mod coach;
pub mod daily;
mod driver;
mod error;
pub mod first_board;
mod games;
mod link;
mod matches;
pub mod par;
mod plan;
pub mod program;
mod remote;
pub mod rerun;
mod restricted;
mod review;
mod series;
mod shared_device;
mod summary;
pub mod trace;
mod virtual_time;

pub use allowed::Allowed;
pub use driver::{Driver, Next, Prompt, Reply, Timing};
pub use error::MatchError;
pub use games::{Accuracy, ForPeople, Measured, Preset};
pub use link::{MYSTERY, PERSON, PlayLink};
pub use matches::{Builder, Match, Plan};
pub use plan::{DEFAULT_DELAY_MS, Deal, Draw, SeriesPlan, fixed_scenario};
pub use program::ForPrograms;
pub use remote::{RemoteSeats, with_stand_ins};
pub use restricted::Restricted;
pub use series::{BadSeries, Series};
pub use shared_device::SharedDevice;
pub use summary::{SeatSummary, Summary, Tally};
pub use virtual_time::{Stops, Stopwatch, play, play_to_end};
