//! The agents of Promises. They are reconstructions: neither source publishes enough to rebuild
//! them, and each number that is our reading is a parameter.

mod bargaining;
mod parameters;
pub(crate) mod peers;
pub mod personality;
pub(crate) mod player;
pub mod purb;
pub(crate) mod roster;

#[doc(hidden)]
pub use crate::released::promises::Recipe;
pub use player::Opinion;
