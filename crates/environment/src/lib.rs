//! The games as arrays and numbered actions, for reinforcement learning.
//!
//! An [`Encoder`] turns one seat's view into numbers, and numbers into actions. It is given nothing else, so an
//! observation can hold no secret. An [`Environment`] steps a match in which some seats are played that way, and a
//! [`Batch`] steps many of those on threads.

mod batch;
mod encoder;
mod environment;
mod features;
mod games;

pub use batch::{Batch, Steps};
pub use encoder::{Chosen, Encoder, Encoding, Learnable, Position, WAIT};
pub use environment::{BadStep, Environment, LEARNER, Setup};
pub use features::{Features, Field};
