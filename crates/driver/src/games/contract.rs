//! Contract, for people, outside programs and experiments.

use counteroffer_engine::Seed;
use counteroffer_engine::contract::{Contract, Offer, SheetIssue, View};
use serde_json::{Value, json};

use super::{ForPeople, ForPrograms, Measured, Preset};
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

impl ForPrograms for Contract {
    fn is_awaited(view: &View) -> bool {
        view.is_my_turn()
    }

    fn aids(view: &View) -> Value {
        let sheet = &view.sheet;
        let listed = |offer: Offer| json!({ "offer": offer.number, "worth": sheet.worth(&offer.package) });
        json!({
            "no_deal": sheet.no_deal,
            "on_table": view.acceptable().map(listed),
            "may_offer": view.may_offer(),
            "round": view.round(),
            "points": Vec::from_iter(sheet.issues.iter().map(SheetIssue::all_points)),
        })
    }
}

impl Measured for Contract {}
