//! Two opponents that test a doubter. Their code is in `tom::stand_ins`.

use super::Declaration;
use crate::hidden_goals::parameters::MOODS;
use crate::hidden_goals::tom::{Erratic, Suspect};
use crate::parameter::parameters;
use crate::{Appearance, Profile, hair};

pub const AGENTS: &[Declaration] = &[
    Declaration {
        profile: Profile {
            appearance: Appearance::new(140, hair::JAGGED, 80),
            tells_lies: true,
            ..Profile::new(
                "erratic",
                "A stand-in for a careless person: a ToM1 that slips by a chip, and sometimes lies.",
                "Counteroffer",
            )
            .with_parameters(parameters!(&[MOODS]))
        },
        build: |_, start| Box::new(Erratic::new(start)),
    },
    Declaration {
        profile: Profile {
            appearance: Appearance::new(345, hair::PARTED, 70),
            tells_lies: true,
            screened_share: 1.0,
            starts_spot_the_liar: true,
            ..Profile::new(
                "suspect",
                "A ToM2 that names a goal with every offer, and tosses a coin in each game for whether to lie.",
                "Counteroffer",
            )
            .with_parameters(parameters!(&[MOODS]))
        },
        build: |_, start| Box::new(Suspect::new(start)),
    },
];
