//! What the Colored Trails games share: boards, chips, scoring and the path finder.
//!
//! A step goes to an edge-adjacent square and costs one chip of that square's color.

mod board;
mod chips;
mod least_fares;
mod path;
mod ranking;
mod scoring;
mod splits;

pub use board::{Board, Square};
pub use chips::{COLORS, Chips, Color};
pub use path::{Plan, Trip, Walk};
pub use ranking::PathRanker;
pub use scoring::{Score, Scoring};
pub use splits::{Splits, Stop};
