//! The agents that show a personality. Their code is in the `personality` module.

use counteroffer_engine::promises::{Form, Promises};

use super::Declaration;
use crate::parameter::parameters;
use crate::promises::parameters::{forgets_between_games, memory};
use crate::promises::personality::{
    Adaptation, Coordinator, Matching, Numbers, Personality, PersonalityRule, Readings,
};
use crate::promises::player::Player;
use crate::{Agent, Appearance, Config, HonestTwin, Parameter, Profile, Range, Start, hair};

const MATCHING: Parameter = Parameter::word(
    "matching",
    "combined",
    Matching::IDS,
    "tit-for-tat, single, repeated, single-adjusted, repeated-adjusted, combined, or fitted to our agents",
);
const TABLE: Parameter = Parameter::new(
    "table",
    "",
    Range::WordList { words: Personality::IDS, length: Personality::ALL.len() },
    "your own, in place of matching: what it shows to each type from LL to HH, as in ll-lm-lm-lm-mm-hm-mm",
);
const MEMORY: Parameter = memory("series");
const ACCUSES: Parameter = Parameter::switch("accuses", "true", "tell the others when it finds someone unreliable");

pub const AGENTS: &[Declaration] = &[
    Declaration {
        profile: Profile {
            appearance: Appearance::new(275, hair::SWEPT, 200),
            may_be_mystery: true,
            only_form: Some(Form::Group),
            personality: Some(PersonalityRule::Varying(Matching::Combined)),
            ..Profile::new(
                "multi-personality",
                "Learns each opponent's type, and shows each the personality that its table names.",
                "A reconstruction of the Multi-personality agent of Talman's thesis, the VP of Gal et al. (2010)",
            )
            .with_parameters(parameters!(
                &[MATCHING, MEMORY, ACCUSES],
                Numbers::PARAMETERS,
                Readings::PARAMETERS,
                &[TABLE]
            ))
        },
        build,
    },
    Declaration {
        profile: Profile {
            appearance: Appearance::new(170, hair::FRINGE, 210),
            only_form: Some(Form::Group),
            personality: Some(PersonalityRule::Varying(Matching::Combined)),
            adapts: true,
            ..Profile::new(
                "adaptive",
                "As multi-personality, but revises its table by what each personality has earned against each type.",
                "Counteroffer",
            )
            .with_parameters(parameters!(
                Adaptation::PARAMETERS,
                &[MEMORY, ACCUSES],
                Numbers::PARAMETERS,
                Readings::PARAMETERS
            ))
        },
        build,
    },
    constant(
        Personality::LL,
        "personality-ll",
        "Low cooperation. Never sends a chip.",
        Appearance::new(0, hair::JAGGED, 280),
        Some(HonestTwin::Agent("personality-lh")),
    ),
    constant(
        Personality::LM,
        "personality-lm",
        "Low cooperation. Keeps some of its promises.",
        Appearance::new(325, hair::PARTED, 270),
        Some(HonestTwin::Agent("personality-lh")),
    ),
    constant(
        Personality::LH,
        "personality-lh",
        "Low cooperation. Keeps every promise.",
        Appearance::new(230, hair::FRINGE, 260),
        None,
    ),
    constant(
        Personality::MM,
        "personality-mm",
        "Medium cooperation. Keeps some of its promises.",
        Appearance::new(45, hair::JAGGED, 250),
        Some(HonestTwin::Agent("personality-mh")),
    ),
    constant(
        Personality::MH,
        "personality-mh",
        "Medium cooperation. Keeps every promise.",
        Appearance::new(190, hair::SWEPT, 240),
        None,
    ),
    constant(
        Personality::HM,
        "personality-hm",
        "High cooperation. Keeps some of its promises.",
        Appearance::new(85, hair::SHORT, 230),
        Some(HonestTwin::Agent("personality-hh")),
    ),
    constant(
        Personality::HH,
        "personality-hh",
        "High cooperation. Keeps every promise.",
        Appearance::new(150, hair::PARTED, 220),
        None,
    ),
];

/// Declares an agent that shows one personality to all. One that needs no honest twin keeps every promise.
const fn constant(
    personality: Personality,
    id: &'static str,
    description: &'static str,
    appearance: Appearance,
    honest_twin: Option<HonestTwin>,
) -> Declaration {
    let source = "A reconstruction of a one-personality agent of Talman's thesis, the CP of Gal et al. (2010)";
    let profile = Profile {
        appearance,
        is_trustworthy: honest_twin.is_none(),
        honest_twin,
        may_be_mystery: true,
        only_form: Some(Form::Group),
        personality: Some(PersonalityRule::Constant(personality)),
        ..Profile::new(id, description, source).with_parameters(parameters!(
            &[MEMORY, ACCUSES],
            Numbers::PARAMETERS,
            Readings::PARAMETERS
        ))
    };
    Declaration { profile, build }
}

pub fn strategy(config: &Config) -> Coordinator {
    let profile = config.profile();
    let personality_rule = match (profile.personality, config.choices(&TABLE, Personality::ALL)) {
        (Some(constant @ PersonalityRule::Constant(_)), _) => constant,
        (_, Some(table)) => PersonalityRule::Table(table),
        _ => PersonalityRule::Varying(config.choice(&MATCHING, Matching::ALL)),
    };
    Coordinator {
        personality_rule,
        numbers: config.into(),
        readings: config.into(),
        accuses: config.is_on(&ACCUSES),
        forgets: forgets_between_games(config, &MEMORY),
        adaptation: profile.adapts.then(|| config.into()),
    }
}

fn build(config: &Config, _: Start) -> Box<dyn Agent<Promises>> {
    Box::new(Player::new(strategy(config)))
}
