//! The Draft Agent. Its code is in the `draft` module.

use counteroffer_engine::multi_issue::MAX_ISSUES;

use super::Declaration;
use crate::multi_issue::draft::{DraftAgent, DraftParameters};
use crate::multi_issue::negotiator::Negotiator;
use crate::multi_issue::parameters::{SECONDS, millis};
use crate::parameter::parameters;
use crate::{Appearance, Parameter, Profile};

const DEVIATIONS: Parameter =
    Parameter::whole_number("deviations", "6", 1..=100, "broken picks before it abandons the draft");
const IDLE: Parameter = Parameter::whole_number("idle", "20", SECONDS, "seconds of silence before a reminder");
const MOST_ISSUES: Parameter = Parameter::whole_number(
    "most-issues",
    "5",
    3..=MAX_ISSUES as u32,
    "the most issues that it drafts; the paper has 5",
);
const MEMORY: Parameter = Parameter::word(
    "memory",
    "game",
    &["game", "series"],
    "game, or series to skip the draft if two questions confirm the last game's ranking",
);

pub const AGENTS: &[Declaration] = &[Declaration {
    profile: Profile {
        appearance: Appearance::new(8, "M-18 4C-24-25 24-25 18 4L15-9H3L0-13L-3-9H-15Z", 100),
        is_trustworthy: true,
        ..Profile::new(
            "draft",
            "Learns the partner's ranking by a draft, offers a deal that fits it, and never concedes.",
            "A reproduction of the Draft Agent of Xu, Hale, Pritchard and Sen (2020)",
        )
        .with_parameters(parameters!(&[DEVIATIONS, IDLE, MOST_ISSUES, MEMORY]))
    },
    build: |config, _| {
        let parameters = DraftParameters {
            deviations: config.whole_number(&DEVIATIONS),
            idle: millis(config, &IDLE),
            most_issues: config.whole_number(&MOST_ISSUES) as usize,
            remembers: config.choice(&MEMORY, &[false, true]),
        };
        Box::new(Negotiator::new(DraftAgent::new(parameters)))
    },
}];
