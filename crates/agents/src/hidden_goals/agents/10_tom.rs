//! The eight published theory-of-mind agents. Their code is in the `tom` module.

use counteroffer_engine::hidden_goals::HiddenGoals;

use super::Declaration;
use crate::hidden_goals::parameters::{LEARNING_RATE, MESSAGE_RATE, MOODS, RECOVER, SEARCH, SLIP_RATE};
use crate::hidden_goals::tom::{Kind, TomAgent, Traits};
use crate::parameter::parameters;
use crate::{Agent, Appearance, Config, HonestTwin, ParameterList, Profile, Start, hair};

const BROK: &str = "Brok (2023), The influence of lying in a negotiation setting: Colored Trails";
const DE_WEERD: &str = "de Weerd, Verbrugge and Verheij (2017), as run by Brok (2023)";

/// The parameters of the agents of order 1 and 2.
const SEARCHING: ParameterList = parameters!(&[LEARNING_RATE, RECOVER, MOODS, SEARCH]);

pub const AGENTS: &[Declaration] = &[
    Declaration {
        profile: Profile {
            appearance: Appearance::new(95, "M-3-16C-8-22 0-24 1-19C5-24 10-19 3-16Z", 50),
            may_be_mystery: true,
            ..Profile::new(
                Kind::Tom0.id(),
                "Learns which offers get accepted. Names a goal at random, usually its own.",
                BROK,
            )
            .with_parameters(parameters!(&[LEARNING_RATE, MESSAGE_RATE, SLIP_RATE, RECOVER, MOODS]))
        },
        build: |config, start| build(Kind::Tom0, config, start),
    },
    Declaration {
        profile: Profile {
            appearance: Appearance::new(200, hair::PARTED, 40),
            is_trustworthy: true,
            may_be_mystery: true,
            ..Profile::new(Kind::Tom1Honest.id(), "Works out the partner's goal. Names only its true goal.", BROK)
                .with_parameters(SEARCHING)
        },
        build: |config, start| build(Kind::Tom1Honest, config, start),
    },
    Declaration {
        profile: Profile {
            appearance: Appearance::new(18, "M-16-8L-15-20L-8-16L-4-22L1-17L8-22L10-15L16-17L16-8C8-13-8-13-16-8Z", 30),
            honest_twin: Some(HonestTwin::Agent(Kind::Tom1Honest.id())),
            may_be_mystery: true,
            ..Profile::new(
                Kind::Tom1Misleading.id(),
                "Works out the partner's goal. Names whichever goal gets it a better deal.",
                BROK,
            )
            .with_parameters(SEARCHING)
        },
        build: |config, start| build(Kind::Tom1Misleading, config, start),
    },
    Declaration {
        profile: Profile {
            appearance: Appearance::new(160, hair::SHORT, 20),
            is_trustworthy: true,
            may_be_mystery: true,
            ..Profile::new(
                Kind::Tom2Honest.id(),
                "Also models what the partner believes about it. Names only its true goal.",
                BROK,
            )
            .with_parameters(SEARCHING)
        },
        build: |config, start| build(Kind::Tom2Honest, config, start),
    },
    Declaration {
        profile: Profile {
            appearance: Appearance::new(288, hair::SWEPT, 10),
            tells_lies: true,
            // With fewer than all, a player cannot count on every claim being false.
            screened_share: 0.75,
            honest_twin: Some(HonestTwin::Agent(Kind::Tom2Honest.id())),
            may_be_mystery: true,
            ..Profile::new(
                Kind::Tom2Lying.id(),
                "Also models what the partner believes about it, and lies when it expects to gain.",
                BROK,
            )
            .with_parameters(SEARCHING)
        },
        build: |config, start| build(Kind::Tom2Lying, config, start),
    },
    Declaration {
        profile: Profile {
            appearance: Appearance::new(180, "M-16-9C-11-22 11-22 16-9H22V-7H-16Z", 420),
            is_trustworthy: true,
            never_names_a_goal: true,
            ..Profile::new(Kind::Tom0Silent.id(), "As tom0, but never names a goal.", DE_WEERD)
                .with_parameters(parameters!(&[LEARNING_RATE, RECOVER, MOODS]))
        },
        build: |config, start| build(Kind::Tom0Silent, config, start),
    },
    Declaration {
        profile: Profile {
            appearance: Appearance::new(
                335,
                "M-16-8C-13-18-6-18-4-18C-7-24 7-24 4-18C6-18 13-18 16-8C8-14-8-14-16-8Z",
                410,
            ),
            is_trustworthy: true,
            never_names_a_goal: true,
            ..Profile::new(Kind::Tom1Silent.id(), "As tom1-honest, but never names a goal.", DE_WEERD)
                .with_parameters(SEARCHING)
        },
        build: |config, start| build(Kind::Tom1Silent, config, start),
    },
    Declaration {
        profile: Profile {
            appearance: Appearance::new(250, hair::FRINGE, 400),
            is_trustworthy: true,
            never_names_a_goal: true,
            ..Profile::new(Kind::Tom2Silent.id(), "As tom2-honest, but never names a goal.", DE_WEERD)
                .with_parameters(SEARCHING)
        },
        build: |config, start| build(Kind::Tom2Silent, config, start),
    },
];

fn build(kind: Kind, config: &Config, start: Start) -> Box<dyn Agent<HiddenGoals>> {
    Box::new(TomAgent::new(Traits::from_config(kind, config), start))
}
