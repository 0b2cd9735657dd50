//! The parameters that several Multi-Issue agents share.

use std::ops::RangeInclusive;

use counteroffer_engine::Millis;
use counteroffer_engine::multi_issue::MultiIssue;

use super::negotiator::Negotiator;
use super::rivals::{Rival, Tactic};
use super::voice::Voice;
use crate::{Agent, Config, Parameter};

pub const SECONDS: RangeInclusive<u32> = 1..=7_200;

pub const PATIENCE: Parameter =
    Parameter::whole_number("patience", "15", SECONDS, "seconds of silence before it opens");
pub const TONE: Parameter = Parameter::word("tone", "nice", &["nice", "nasty"], "nice or nasty");
pub const DISCLOSURE: Parameter =
    Parameter::word("disclosure", "free", &["free", "guarded"], "free, or guarded to tell only in exchange");

pub fn millis(config: &Config, seconds: &Parameter) -> Millis {
    Millis::from(config.whole_number(seconds)) * 1_000
}

/// Builds an agent that follows a tactic, with the tone, disclosure and patience of its config.
pub(super) fn rival(tactic: impl Tactic + 'static, config: &Config) -> Box<dyn Agent<MultiIssue>> {
    let voice = Voice::new(config.word(&TONE) == "nasty", config.word(&DISCLOSURE) == "guarded");
    Box::new(Negotiator::new(Rival::new(tactic, voice, millis(config, &PATIENCE))))
}
