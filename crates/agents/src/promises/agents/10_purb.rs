//! PURB. Its code is in the `purb` module.

use counteroffer_engine::promises::Form;

use super::Declaration;
use crate::parameter::parameters;
use crate::promises::parameters::{forgets_between_games, memory};
use crate::promises::player::Player;
use crate::promises::purb::{Purb, PurbNumbers};
use crate::{Appearance, Config, Parameter, Profile, hair};

const MEMORY: Parameter = memory("game");

pub const AGENTS: &[Declaration] = &[Declaration {
    profile: Profile {
        appearance: Appearance::new(25, hair::SHORT, 190),
        // Otherwise a player who never pays wins in the same way in every game.
        in_free_play: &[(MEMORY.key(), "series")],
        only_form: Some(Form::Duel),
        ..Profile::new(
            "purb",
            "Duels only. Weighs both players' prospects, and pays a partner as far as it has been paid.",
            "A reconstruction of PURB (Gal, Grosz, Kraus, Pfeffer and Shieber 2010)",
        )
        .with_parameters(parameters!(&[MEMORY], PurbNumbers::PARAMETERS))
    },
    build: |config, _| Box::new(Player::new(strategy(config))),
}];

pub fn strategy(config: &Config) -> Purb {
    Purb { numbers: config.into(), forgets: forgets_between_games(config, &MEMORY) }
}
