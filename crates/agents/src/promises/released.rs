//! Names and shapes from earlier releases, which outside code may still use.

use counteroffer_engine::promises::Promises;

use crate::constant::mapped;
use crate::promises::peers::{DESIGNS, Peer, PeerNumbers};
pub use crate::promises::personality::PersonalityRule as Temper;
use crate::promises::personality::{Adaptation, Coordinator, Numbers, PersonalityRule, Readings};
use crate::promises::player::Player;
use crate::promises::purb::{Purb, PurbNumbers};
use crate::promises::roster::{self, peers, personalities, purb, random};
use crate::{Agent, Config, Start};

/// Outside code may make these variants and change their fields, so each released agent is still read into its own.
#[derive(Clone, Copy, Debug)]
pub enum Recipe {
    Purb {
        numbers: PurbNumbers,
        forgets: bool,
    },
    Personality {
        temper: PersonalityRule,
        numbers: Numbers,
        accuses: bool,
        forgets: bool,
        adaptation: Option<Adaptation>,
    },
    /// The number is the peer's place among the ten.
    Peer(usize, PeerNumbers),
    Random,
    /// This holds any agent of a later release, and any with a parameter that the other variants have no field for.
    Other(Config),
}

impl From<Config> for Recipe {
    fn from(config: Config) -> Self {
        let id = config.profile().id;
        if id == "purb" {
            let Purb { numbers, forgets } = purb::strategy(&config);
            Self::Purb { numbers, forgets }
        } else if PERSONALITIES.contains(&id) && Readings::from(&config) == Readings::default() {
            let Coordinator { personality_rule: temper, numbers, accuses, forgets, adaptation, .. } =
                personalities::strategy(&config);
            Self::Personality { temper, numbers, accuses, forgets, adaptation }
        } else if let Some(place) = PEERS.iter().position(|&peer| peer == id) {
            Self::Peer(place, PeerNumbers::from(&config))
        } else if id == "random" {
            Self::Random
        } else {
            Self::Other(config)
        }
    }
}

const PERSONALITIES: &[&str] = mapped!(personalities::AGENTS, |agent| agent.profile.id);
const PEERS: &[&str] = mapped!(peers::AGENTS, |agent| agent.profile.id);

impl Recipe {
    pub(crate) fn build(self, start: Start) -> Box<dyn Agent<Promises>> {
        match self {
            Self::Purb { numbers, forgets } => Box::new(Player::new(Purb { numbers, forgets })),
            Self::Personality { temper, numbers, accuses, forgets, adaptation } => {
                let readings = Readings::default();
                Box::new(Player::new(Coordinator {
                    personality_rule: temper,
                    numbers,
                    readings,
                    accuses,
                    forgets,
                    adaptation,
                }))
            }
            Self::Peer(place, numbers) => Box::new(Player::new(Peer { design: DESIGNS[place], numbers })),
            Self::Random => Box::new(random::RandomAgent),
            Self::Other(config) => roster::build(&config, start),
        }
    }
}
