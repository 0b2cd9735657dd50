//! Multi-Issue, for people and experiments.

use counteroffer_engine::Seed;
use counteroffer_engine::multi_issue::MultiIssue;

use super::{ForPeople, Measured, Preset};
use crate::SeriesPlan;

impl ForPeople for MultiIssue {
    const PLAY_NOW: Preset = Preset::against("draft");
    const LADDER: &'static [&'static str] = &["draft", "builder", "bluffer", "competitor", "diplomat"];
    /// The agent is patient, so that it does not open while the player is reading.
    const TUTORIAL: Preset = Preset {
        parameters: &[("patience", "7200")],
        seed: Some(Seed(841)),
        settings: &[("series", "camping"), ("seconds", "0")],
        ..Preset::against("builder")
    };
    const HOST_STAND_INS: &'static [&'static str] = &["diplomat"];

    fn minutes(_: usize) -> f64 {
        5.0
    }

    fn stand_ins(_: &SeriesPlan) -> &'static [&'static str] {
        &["builder", "competitor"]
    }

    fn benchmarks(_: &SeriesPlan) -> &'static [&'static str] {
        &["draft", "builder", "competitor", "bluffer"]
    }
}

impl Measured for MultiIssue {}
