//! Tests experiments, matches and fitting.

mod experiments;
mod matches;
mod one_shot;
mod progress;
mod tom_order;
