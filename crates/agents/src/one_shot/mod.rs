//! The agents of One Shot, and the model of responders that `social` uses (Gal et al. 2010, section 4).

mod config;
mod fitting;
mod model;
mod players;
mod released;
mod roster;

#[doc(hidden)]
pub use crate::one_shot::released::Recipe;
pub use config::OneShotConfig;
pub use fitting::{Answer, Fit, FitNumbers, MOST_TYPES, fit};
pub use model::{Features, Model, ResponderType};
pub use players::Rule;
