//! The diplomat. Its code is in `rivals::diplomat`.

use super::Declaration;
use crate::Profile;
use crate::multi_issue::parameters::{FIRM_IN_FREE_PLAY, FIRMNESS, PATIENCE, rival};
use crate::multi_issue::rivals::{Diplomat, DiplomatParameters};
use crate::parameter::parameters;

pub const AGENTS: &[Declaration] = &[Declaration {
    profile: Profile {
        // Nobody wants to wait minutes for a concession.
        against_a_person: &[("offers", "10")],
        in_free_play: FIRM_IN_FREE_PLAY,
        ..Profile::diplomat(
            "Estimates the partner's values, asks what tells it most, and concedes along the frontier. Never lies.",
        )
        .with_parameters(parameters!(&[PATIENCE], DiplomatParameters::PARAMETERS, FIRMNESS))
    },
    build: |config, _| rival(Diplomat::new(config.into()), config),
}];
