//! Hidden Goals: Colored Trails with alternating offers, private goals and goal messages.
//!
//! From S. Brok, *The influence of lying in a negotiation setting: Colored Trails* (2023), after
//! de Weerd, Verbrugge and Verheij (2017). As in Brok's program, a walk is paid for its net
//! progress and may detour. Remarks and moods are our addition, and change no score.

mod deal;
mod reveal;
mod rules;
mod scenario;
mod settings;
mod view;

pub use reveal::{Claim, Deal, Inconsistency, RevealedGame};
pub use rules::{Action, Event, HiddenGoals, Offer};
pub use scenario::{GOALS, HAND, START, Scenario, Setup, goal_number};
pub use settings::{Boards, Settings, Terms};
pub use view::View;

#[doc(hidden)]
pub use crate::released::{Review, Tell};
