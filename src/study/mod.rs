//! A study, as its participant meets it.

mod arrival;
mod assignment;
mod courier;
mod ending;
mod games;
mod questions;
mod run;
mod steps;

pub use arrival::{StudyLink, StudyPage};
pub use courier::{Parcel, deliver};
pub use ending::Ending;
