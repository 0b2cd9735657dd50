//! The behaviour-dependent tactic, after Faratin, Sierra and Jennings (1998).

use counteroffer_engine::Points;

use super::Declaration;
use crate::contract::negotiator::{Strategy, negotiator};
use crate::contract::situation::Situation;
use crate::hidden_goals::parameters::MOODS;
use crate::parameter::{numeric_parameters, parameters};
use crate::{Appearance, Profile, hair};

numeric_parameters! {
    TitForTat {
        opening "opening" = 1 in 0.0..=1.0,
            "its first demand, as a share of the way from no deal to its best score; 0.8 against a person";
        goodwill "goodwill" = 0.05 in 0.0..=1.0,
            "the share of that way that its second offer gives up unprompted, so that two such agents get going";
    }
}

pub const AGENTS: &[Declaration] = &[Declaration {
    profile: Profile {
        appearance: Appearance::new(265, hair::SHORT, 145),
        is_trustworthy: true,
        may_be_mystery: true,
        against_a_person: &[("opening", "0.8")],
        ..Profile::new(
            "tit-for-tat",
            "Gives up as much as the partner's last offer gave it.",
            "After Faratin, Sierra and Jennings (1998)",
        )
        .with_parameters(parameters!(TitForTat::PARAMETERS, &[MOODS]))
    },
    build: |config, _| {
        let strategy = TitForTat::from(config);
        negotiator(Some(config), move |_| strategy)
    },
}];

impl Strategy for TitForTat {
    const PRINCIPLE: &'static str = "why-tit-for-tat";

    /// The partner's steps are added up from its first offer, so a step too small to match is not lost.
    fn demand(&self, situation: &Situation, _: f64) -> Points {
        let goodwill = if situation.own.is_some() { self.goodwill } else { 0.0 };
        let received = situation.partners.map_or(0, |offers| offers.latest.worth - offers.first.worth);
        (situation.keeping(self.opening - goodwill) - received).min(situation.maximum).max(situation.sheet().no_deal)
    }
}
