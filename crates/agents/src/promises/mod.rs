//! The agents of Promises. They are reconstructions: neither source publishes enough to rebuild
//! them, and each number that is our reading is a parameter.

mod bargaining;
mod peers;
pub mod personality;
mod player;
pub mod purb;
mod random;
mod roster;

pub use player::Opinion;
pub use roster::Recipe;
