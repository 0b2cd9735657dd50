//! MiCRO, after de Jonge (2022).

use std::collections::BTreeSet;

use counteroffer_engine::contract::{Action, Package};
use counteroffer_engine::{Points, Seat};

use super::Declaration;
use crate::contract::negotiator::{Strategy, negotiator};
use crate::contract::ranking::Ranking;
use crate::contract::situation::{Rated, Situation};
use crate::hidden_goals::parameters::MOODS;
use crate::parameter::parameters;
use crate::{Appearance, Profile, hair};

pub const AGENTS: &[Declaration] = &[Declaration {
    profile: Profile {
        appearance: Appearance::new(320, hair::PARTED, 146),
        is_trustworthy: true,
        ..Profile::new(
            "micro",
            "Goes down its own ranking, by one package for each new one that the partner offers.",
            "After de Jonge (2022)",
        )
        .with_parameters(parameters!(&[MOODS]))
    },
    build: |config, _| negotiator(Some(config), Micro::new),
}];

struct Micro {
    ranking: Ranking,
    /// This is the best package that it has not offered, unless that is worse than no deal.
    unoffered: Option<Rated>,
    own_count: usize,
    partners: BTreeSet<Package>,
}

impl Micro {
    fn new(situation: &Situation) -> Self {
        let mut ranking = Ranking::new(situation);
        Self { unoffered: ranking.next(situation), ranking, own_count: 0, partners: BTreeSet::new() }
    }

    /// While it waits for the partner to catch up, it repeats its latest offer.
    fn next_offer(&self, situation: &Situation) -> Option<Rated> {
        let new = self.unoffered.filter(|_| self.own_count <= self.partners.len());
        new.or(situation.own.map(|offers| offers.latest))
    }
}

impl Strategy for Micro {
    const PRINCIPLE: &'static str = "why-micro";

    fn demand(&self, situation: &Situation, _: f64) -> Points {
        self.next_offer(situation).map_or(situation.sheet().no_deal, |offer| offer.worth)
    }

    fn notice(&mut self, by: Seat, action: &Action, situation: &Situation) {
        let Action::Offer { package } = *action else { return };
        if by != situation.sheet().seat {
            self.partners.insert(package);
        } else if self.unoffered.is_some_and(|offer| offer.package == package) {
            self.own_count += 1;
            self.unoffered = self.ranking.next(situation);
        }
    }

    fn offer(&self, situation: &Situation, _: Points) -> Package {
        self.next_offer(situation).map_or_else(|| situation.sheet().best_package(), |offer| offer.package)
    }
}
