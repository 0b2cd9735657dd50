//! One Shot, for people and experiments.

use counteroffer_engine::Seed;
use counteroffer_engine::one_shot::OneShot;
use counteroffer_log::SeatChoice;

use super::{ForPeople, Measured, Preset};
use crate::SeriesPlan;

impl ForPeople for OneShot {
    const PLAY_NOW: Preset = Preset { seat: SeatChoice::Alternate, ..Preset::against("social") };
    const LADDER: &'static [&'static str] = &["rational", "nash-bargaining", "social", "nash-equilibrium"];
    /// Each player lacks one chip, which the other can spare.
    const TUTORIAL: Preset =
        Preset { seed: Some(Seed(66)), settings: &[("seconds", "0")], ..Preset::against("rational") };

    fn minutes(_: usize) -> f64 {
        1.0
    }

    fn stand_ins(_: &SeriesPlan) -> &'static [&'static str] {
        &["social", "nash-bargaining"]
    }

    fn benchmarks(_: &SeriesPlan) -> &'static [&'static str] {
        &["nash-equilibrium", "nash-bargaining", "social"]
    }
}

impl Measured for OneShot {}
