//! The parameters that several Multi-Issue agents share.

use std::ops::RangeInclusive;

use counteroffer_engine::multi_issue::MultiIssue;
use counteroffer_engine::{Millis, Rng, Seed};
use rand::RngExt;

use super::negotiator::Negotiator;
use super::rivals::{Firm, Rival, Tactic};
use super::voice::Voice;
use crate::{Agent, AgentSpec, Config, Parameter};

pub const SECONDS: RangeInclusive<u32> = 1..=7_200;

pub const PATIENCE: Parameter =
    Parameter::whole_number("patience", "15", SECONDS, "seconds of silence before it opens");
pub const TONE: Parameter = Parameter::word("tone", "nice", &["nice", "nasty"], "nice or nasty");
pub const DISCLOSURE: Parameter =
    Parameter::word("disclosure", "free", &["free", "guarded"], "free, or guarded to tell only in exchange");

const FIRM: Parameter = Parameter::switch(
    "firm",
    "false",
    "it has a hidden floor above its BATNA, and concedes as the partner does; true in free play",
);
const FLOOR_SEED: Parameter = Parameter::whole_number(
    "floor-seed",
    "0",
    0..=u32::MAX,
    "what a firm agent's floors are drawn from; without it, one is drawn for the session",
);
pub const FIRMNESS: &[Parameter] = &[FIRM, FLOOR_SEED];
pub const FIRM_IN_FREE_PLAY: &[(&str, &str)] = &[(FIRM.key(), "true")];

/// Gives a firm agent the seed of its floors, unless it has one.
pub(super) fn draw_floor_seed(spec: &mut AgentSpec, config: &Config, rng: &mut Rng) {
    if config.is_on(&FIRM) && !spec.has(FLOOR_SEED.key()) {
        spec.parameters.push((FLOOR_SEED.key().into(), rng.random::<u32>().to_string()));
    }
}

pub fn millis(config: &Config, seconds: &Parameter) -> Millis {
    Millis::from(config.whole_number(seconds)) * 1_000
}

/// Builds an agent that follows a tactic, with the tone, disclosure, patience and firmness of its config.
pub(super) fn rival(tactic: impl Tactic + 'static, config: &Config) -> Box<dyn Agent<MultiIssue>> {
    let voice = Voice::new(config.word(&TONE) == "nasty", config.word(&DISCLOSURE) == "guarded");
    let firm = config.is_on(&FIRM).then(|| Firm::new(Seed(config.whole_number(&FLOOR_SEED).into())));
    Box::new(Negotiator::new(Rival::new(tactic, voice, millis(config, &PATIENCE), firm)))
}
