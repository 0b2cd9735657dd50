//! Which case is dealt, and how long a game lasts.

use serde::{Deserialize, Serialize};

use super::check::{ROUNDS, SECONDS};
use super::{MAX_ISSUES, OPTIONS, Scenario, case_table, random};
use crate::setting::{self, BadSetting, Declared, Words};
use crate::talk::vocabulary;
use crate::{Rng, Seat};

const MATCH_ROUNDS: &str = "100";
/// The default of the setting `rounds`, as a number.
pub const DEFAULT_ROUNDS: u16 = match u16::from_str_radix(MATCH_ROUNDS, 10) {
    Ok(rounds) => rounds,
    Err(_) => panic!("the default of rounds must be a number"),
};

vocabulary! {
    /// The cases that are shipped.
    Case {
        UsedCar = "used-car",
        JobOffer = "job-offer",
        Lease = "lease",
        NoZone = "no-zone",
        Random = "random",
    }
}

impl Case {
    /// Returns a written case. The random one has to be dealt.
    pub fn scenario(self) -> Option<Scenario> {
        let text = match self {
            Self::UsedCar => include_str!("../../data/contract/used-car.csv"),
            Self::JobOffer => include_str!("../../data/contract/job-offer.csv"),
            Self::Lease => include_str!("../../data/contract/lease.csv"),
            Self::NoZone => include_str!("../../data/contract/no-zone.csv"),
            Self::Random => return None,
        };
        let scenario = case_table::read_setting(text).expect("a test deals every shipped case");
        Some(Scenario { case: Some(self.id().into()), ..scenario })
    }
}

crate::settings! {
    pub(super) const SETTINGS;
    Source {
        case: "case" = "job-offer" in Words(Case::ALL, Case::id), "used-car, job-offer, lease, no-zone or random";
        issues: "issues" = "4" in 1..=MAX_ISSUES, "for case=random: the number of issues, 1 to 12";
        options: "options" = "6" in OPTIONS, "for case=random: the options of each issue, 2 to 100";
        opposition: "opposition" = "0.75" in setting::fraction,
            "for case=random: 0 if both rank the options alike, 0.5 if independently, 1 if in reverse";
        own_case: "table" = "" in read_own_case, "your own case as CSV text, in place of a shipped one";
    }
    Terms {
        rounds: "rounds" = MATCH_ROUNDS in ROUNDS, "how many offers each side may make; people get 10";
        seconds: "seconds" = "0" in SECONDS, "the length of a game; 0 switches the clock off";
        opener: "opener" = "0" in 0..=1, "the seat that makes the first offer: 0 or 1";
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Settings {
    source: Source,
    terms: Terms,
}

#[derive(Clone, Debug, PartialEq)]
struct Source {
    case: Case,
    issues: usize,
    options: usize,
    opposition: f64,
    /// The user's own prevails, if there is one.
    own_case: Option<Scenario>,
}

/// These can also be changed in a scenario that is already dealt.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Terms {
    rounds: u16,
    seconds: u32,
    opener: u8,
}

impl Terms {
    fn write_into(self, scenario: &mut Scenario) {
        (scenario.rounds, scenario.seconds, scenario.opener) = (self.rounds, self.seconds, Seat(self.opener));
    }
}

fn read_own_case(key: &str, value: &str) -> Result<Option<Scenario>, BadSetting> {
    let read = (!value.is_empty()).then(|| case_table::read_setting(value));
    read.transpose().map_err(|fault| BadSetting::Content { key: key.into(), cause: fault.to_string() })
}

pub(super) fn amend(scenario: &mut Scenario, key: &str, value: &str) -> Result<(), BadSetting> {
    let mut terms = Terms { rounds: scenario.rounds, seconds: scenario.seconds, opener: scenario.opener.0 };
    if !terms.apply(key, value)? {
        return Err(BadSetting::not_a_term(key, SETTINGS));
    }
    terms.write_into(scenario);
    Ok(())
}

impl Settings {
    pub(super) fn set(&mut self, key: &str, value: &str) -> Result<(), BadSetting> {
        let is_known = self.source.apply(key, value)? || self.terms.apply(key, value)?;
        if is_known { Ok(()) } else { Err(BadSetting::unknown(key, SETTINGS)) }
    }

    /// Returns the scenario that these settings always deal, unless they draw one.
    pub fn fixed_scenario(&self) -> Option<Scenario> {
        let mut scenario = self.source.own_case.clone().or_else(|| self.source.case.scenario())?;
        self.terms.write_into(&mut scenario);
        Some(scenario)
    }

    /// A written case is played once, because its reveal gives its secrets away.
    pub(super) fn series_length(&self) -> Option<u32> {
        (self.source.own_case.is_some() || self.source.case != Case::Random).then_some(1)
    }

    pub(super) fn deal(&self, rng: &mut Rng) -> Scenario {
        self.fixed_scenario().unwrap_or_else(|| {
            let Source { case, issues, options, opposition, .. } = self.source;
            let mut scenario = random::scenario(issues, options, opposition, rng);
            scenario.case = Some(case.id().into());
            self.terms.write_into(&mut scenario);
            scenario
        })
    }
}
