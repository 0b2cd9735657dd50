//! Makes a game's lists of agents from the files in its `agents` folder.

use crate::config::MOST_PARAMETERS;
use crate::{Agent, Config, Playable, Profile, Start};

pub(crate) type Build<G, C = Config> = fn(&C, Start) -> Box<dyn Agent<G>>;

/// All that is said about one agent. Each file in a game's `agents` folder lists one or more in a constant `AGENTS`.
pub(crate) struct Declaration<G: Playable, C = Config> {
    pub profile: Profile,
    pub build: Build<G, C>,
}

impl<G: Playable, C> Clone for Declaration<G, C> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Playable, C> Copy for Declaration<G, C> {}

/// Declares a module for each file in a game's `agents` folder, and the constants `PROFILES`, `BUILDS` and
/// `TRUSTWORTHY`. The first two are apart so that a page which only reads profiles downloads no agent's code.
macro_rules! roster {
    ($folder:ident, $game:ty, $config:ty) => {
        pub(crate) type Declaration = $crate::roster::Declaration<$game, $config>;

        agent_files!($folder);

        const DECLARATIONS: &[Declaration] = $crate::constant::flattened!(Declaration, FILES);
        const PROFILES: &[$crate::Profile] = $crate::constant::mapped!(DECLARATIONS, |agent| agent.profile);
        const BUILDS: &[$crate::roster::Build<$game, $config>] =
            $crate::constant::mapped!(DECLARATIONS, |agent| agent.build);
        const TRUSTWORTHY: &[&str] =
            &$crate::roster::trustworthy::<{ $crate::roster::count_trustworthy(PROFILES) }>(PROFILES);
        const _: () = $crate::roster::check_parameter_counts(PROFILES);
    };
}
pub(crate) use roster;

pub(crate) const fn count_trustworthy(profiles: &[Profile]) -> usize {
    let mut count = 0;
    let mut index = 0;
    while index < profiles.len() {
        count += profiles[index].is_trustworthy as usize;
        index += 1;
    }
    count
}

pub(crate) const fn trustworthy<const COUNT: usize>(mut profiles: &[Profile]) -> [&'static str; COUNT] {
    let mut ids = [""; COUNT];
    let mut count = 0;
    while let [profile, rest @ ..] = profiles {
        if profile.is_trustworthy {
            ids[count] = profile.id;
            count += 1;
        }
        profiles = rest;
    }
    ids
}

pub(crate) const fn check_parameter_counts(mut profiles: &[Profile]) {
    while let [profile, rest @ ..] = profiles {
        assert!(profile.parameters.len() == profile.ranges.len(), "give an agent parameters by `with_parameters`");
        assert!(profile.parameters.len() <= MOST_PARAMETERS, "an agent has more parameters than MOST_PARAMETERS");
        profiles = rest;
    }
}
