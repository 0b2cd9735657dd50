//! The agents of Promises. They are reconstructions: neither source publishes enough to rebuild
//! them, and each number that is our reading is a parameter.

mod bargaining;
mod concession;
mod parameters;
pub(crate) mod peers;
pub mod personality;
pub(crate) mod player;
pub mod purb;
mod released;
pub(crate) mod roster;

#[doc(hidden)]
pub use crate::promises::released::Recipe;
pub use player::Opinion;
