//! The agents of Contract.

mod coach;
mod roster;
