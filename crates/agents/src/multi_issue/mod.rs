//! The agents of Multi-Issue.
//!
//! The modules follow the INFINITE architecture (Xu, Hale, Pritchard and Sen 2020): `situation` is
//! its domain, state and history; `agenda` and `voice` its communication; `model` its opponent
//! model; `offers` its offer generator; and `negotiator` joins them to a strategy.

mod agenda;
mod concession;
mod draft;
mod follower;
mod model;
mod negotiator;
mod offers;
mod parameters;
mod released;
mod rivals;
mod roster;
mod situation;
mod voice;

#[doc(hidden)]
pub use crate::multi_issue::released::Recipe;
pub use model::{Estimate, Thought};
