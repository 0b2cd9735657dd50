//! One Shot, for people, outside programs and experiments.

use counteroffer_engine::Seed;
use counteroffer_engine::one_shot::{Offer, OneShot, View};
use counteroffer_log::SeatChoice;
use serde_json::{Value, json};

use super::{ForPeople, ForPrograms, Measured, Preset};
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

impl ForPrograms for OneShot {
    fn is_awaited(view: &View) -> bool {
        view.is_my_turn()
    }

    fn aids(view: &View) -> Value {
        let menu = view.scenario.menu();
        let listed =
            |Offer { trade, payoffs, .. }: &Offer| json!({ "give": trade.give, "get": trade.get, "payoffs": payoffs });
        let on_table = view.offer.map(|trade| listed(&view.scenario.offer(trade)));
        let offers = Vec::from_iter(menu.offers.iter().map(listed));
        json!({ "no_deal": menu.no_deal.payoffs, "on_table": on_table, "offers": offers })
    }
}

impl Measured for OneShot {}
