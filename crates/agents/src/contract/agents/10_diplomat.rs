//! The diplomat. Its code is in the `diplomat` module.

use super::Declaration;
use crate::Profile;
use crate::contract::diplomat::{Diplomat, DiplomatParameters};
use crate::contract::negotiator::negotiator;
use crate::hidden_goals::parameters::MOODS;
use crate::parameter::parameters;

pub const AGENTS: &[Declaration] = &[Declaration {
    profile: Profile {
        // A person has ten rounds, and wants to see the other side move.
        against_a_person: &[("opening", "0.55"), ("firmness", "1.3"), ("soft-floor", "0.3"), ("questions", "4")],
        ..Profile::diplomat(
            "Estimates the partner's points, asks what tells it most, trades along the frontier, and keeps a hidden \
             floor. Never lies.",
        )
        .with_parameters(parameters!(DiplomatParameters::PARAMETERS, &[MOODS]))
    },
    build: |config, _| {
        let parameters = DiplomatParameters::from(config);
        negotiator(Some(config), move |situation| Diplomat::new(parameters, situation))
    },
}];
