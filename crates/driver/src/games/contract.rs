//! Contract, for people and experiments.

use counteroffer_engine::Seed;
use counteroffer_engine::contract::Contract;

use super::{ForPeople, Measured, Preset};
use crate::SeriesPlan;

impl ForPeople for Contract {
    const PLAY_NOW: Preset = Preset::against("diplomat");
    const LADDER: &'static [&'static str] = &["conceder", "linear", "tit-for-tat", "boulware", "diplomat"];
    /// It has a case of its own, because its reveal would give away the secrets of a shipped one.
    const TUTORIAL: Preset = Preset {
        seed: Some(Seed(841)),
        settings: &[("table", include_str!("../../data/contract-tutorial.csv"))],
        ..Preset::against("conceder")
    };
    const USUAL_SETTINGS: &'static [(&'static str, &'static str)] = &[("rounds", "10")];

    fn minutes(_: usize) -> f64 {
        6.0
    }

    fn stand_ins(_: &SeriesPlan) -> &'static [&'static str] {
        &["linear", "boulware", "conceder", "tit-for-tat"]
    }

    fn benchmarks(_: &SeriesPlan) -> &'static [&'static str] {
        &["diplomat", "boulware", "linear", "conceder"]
    }
}

impl Measured for Contract {}
