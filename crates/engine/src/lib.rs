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

/// Hands the list of games to another macro, as `TYPE in MODULE` with commas between. It is the only such list.
///
/// A second argument, which must be one token tree, is passed on before the list.
///
/// ```
/// macro_rules! module_names {
///     ($($game:ident in $module:ident),+) => { [$(stringify!($module)),+] };
/// }
/// assert_eq!(counteroffer_engine::list_games!(module_names)[0], "hidden_goals");
/// ```
#[macro_export]
macro_rules! list_games {
    ($($callback:ident)::+ $(, $argument:tt)?) => {
        $($callback)::+! {
            $($argument)?
            HiddenGoals in hidden_goals,
            OneShot in one_shot,
            Promises in promises,
            MultiIssue in multi_issue,
            Contract in contract
        }
    };
}

mod as_text;
pub mod contract;
mod declared;
mod game;
mod game_kind;
pub mod hidden_goals;
pub mod multi_issue;
pub mod one_shot;
mod outcome;
pub mod pareto;
pub mod promises;
mod referee;
mod released;
mod seat;
mod seed;
pub mod setting;
pub mod talk;
pub mod trails;
mod vocabulary;

pub use game::{BadScenario, Data, Game, Millis, Outbox, Refusal};
pub use game_kind::GameKind;
pub use outcome::{Ending, Outcome, Points};
pub use referee::{News, Notice, Referee, Seating};
pub use seat::{Seat, SeatSet};
pub use seed::{Rng, Seed, Stream};
