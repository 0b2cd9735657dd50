//! The one-personality agents and the Multi-personality agent, in the modules of Talman's thesis.
//!
//! `learning` estimates each opponent's type, `matching` picks the personality to show it,
//! `negotiator` deals with that one opponent by the `decision` function, and `coordinator` shares
//! the hand among the negotiators. Gal et al. (2010) call the two families CP and VP.

mod adaptation;
mod coordinator;
pub mod decision;
pub mod learning;
mod matching;
mod negotiator;
mod numbers;
mod readings;

pub use adaptation::Adaptation;
pub(crate) use coordinator::Coordinator;
pub use coordinator::gain;
pub use matching::{Level, Matching, Personality, PersonalityRule};
pub use numbers::Numbers;
pub(crate) use readings::Readings;

#[doc(hidden)]
pub use crate::promises::released::Temper;
