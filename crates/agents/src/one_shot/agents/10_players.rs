//! The paper's three agents and our two baselines. Their code is in the `players` module.

use counteroffer_engine::one_shot::OneShot;

use super::Declaration;
use crate::one_shot::config::{MODEL, SCALE, TYPE, WEIGHTS};
use crate::one_shot::players::Player;
use crate::one_shot::{OneShotConfig, Rule};
use crate::parameter::parameters;
use crate::{Agent, Appearance, Parameter, Profile, hair};

const GAL: &str = "Gal, Grosz, Kraus, Pfeffer and Shieber (2010), section 4";
const GUARD: Parameter =
    Parameter::switch("guard", "false", "it makes no offer that it would lose by; true in free play");

pub const AGENTS: &[Declaration] = &[
    Declaration {
        profile: Profile {
            appearance: Appearance::new(35, hair::PARTED, 150),
            is_trustworthy: true,
            may_be_mystery: true,
            takes_model_file: true,
            ..Profile::new(
                "social",
                "Proposes what a model of people expects to pay best, and answers as one of the model's types.",
                GAL,
            )
            .with_parameters(parameters!(&[MODEL, WEIGHTS, SCALE, TYPE]))
        },
        build: |config, _| player(Rule::Social, config),
    },
    Declaration {
        profile: Profile {
            appearance: Appearance::new(215, hair::FRINGE, 160),
            is_trustworthy: true,
            may_be_mystery: true,
            // An opponent that gives points away for nothing is not believable.
            in_free_play: &[(GUARD.key(), "true")],
            ..Profile::new(
                "nash-equilibrium",
                "Proposes its best offer that the responder gains by, even at a loss. Answers as rational does.",
                GAL,
            )
            .with_parameters(parameters!(&[GUARD]))
        },
        build: |config, _| player(if config.common.is_on(&GUARD) { Rule::Rational } else { Rule::Equilibrium }, config),
    },
    Declaration {
        profile: Profile {
            appearance: Appearance::new(120, hair::SWEPT, 170),
            is_trustworthy: true,
            may_be_mystery: true,
            ..Profile::new(
                "nash-bargaining",
                "Proposes the offer with the highest product of benefits. Answers as rational does.",
                GAL,
            )
        },
        build: |config, _| player(Rule::Bargaining, config),
    },
    Declaration {
        profile: Profile {
            appearance: Appearance::new(260, hair::SHORT, 180),
            is_trustworthy: true,
            ..Profile::new(
                "rational",
                "Accepts any offer that it gains by. Proposes as nash-equilibrium does, but never at a loss.",
                "Counteroffer",
            )
        },
        build: |config, _| player(Rule::Rational, config),
    },
    Declaration {
        profile: Profile { is_trustworthy: true, ..Profile::random("Makes any offer, and accepts half.") },
        build: |config, _| player(Rule::Random, config),
    },
];

fn player(rule: Rule, config: &OneShotConfig) -> Box<dyn Agent<OneShot>> {
    Box::new(Player { rule, model: config.model.clone(), own_type: config.own_type })
}
