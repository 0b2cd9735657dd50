//! The skeptic. Its code is in `tom::skeptic`.

use super::Declaration;
use crate::hidden_goals::parameters::{LEARNING_RATE, MOODS};
use crate::hidden_goals::tom::{Skeptic, Traits};
use crate::parameter::parameters;
use crate::{Appearance, Profile, hair};

pub const AGENTS: &[Declaration] = &[Declaration {
    profile: Profile {
        appearance: Appearance::new(55, hair::FRINGE, 60),
        is_trustworthy: true,
        ..Profile::new(
            "skeptic",
            "Weighs each claim by the trust that the partner has earned, and rules no goal out. Never lies.",
            "Counteroffer",
        )
        .with_parameters(parameters!(&[LEARNING_RATE, MOODS]))
    },
    build: |config, start| Box::new(Skeptic::new(Traits::from_config(Skeptic::BASIS, config), start)),
}];
