//! Cases: issues whose values are named options or the ends of a number, with two roles' points for each.
//!
//! [`read`] takes what people save and paste. [`read_setting`] takes what links and studies carry, and [`write`] writes
//! that. They leave it to the game to say how many options an issue may have, and how long a name may be.

mod building;
pub mod notation;
mod reading;
mod setting;

pub use reading::read;
pub use setting::{read_setting, write};

/// A number may have this many digits after the point.
pub const MOST_DECIMALS: u8 = 6;

/// The lists are by role.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Case {
    pub title: String,
    pub roles: [String; 2],
    pub briefs: [String; 2],
    pub issues: Vec<Issue>,
    pub no_deal: [i32; 2],
    /// So many of the last digits of all points come after the point.
    pub decimals: u8,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Issue {
    /// The issue was read from this row onwards. Writing does not look at it.
    pub row: usize,
    pub name: String,
    pub values: Values,
    /// For each role, these are the points of each option, or of the first and the last number.
    pub points: [Vec<i32>; 2],
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Values {
    Options(Vec<String>),
    /// The last `decimals` digits of the three numbers come after the point.
    Number {
        first: i64,
        last: i64,
        step: i64,
        decimals: u8,
        unit: String,
    },
}
