//! The four rivals that follow IAGO's agents. Their tactics are in the `rivals` module.

use super::Declaration;
use crate::multi_issue::parameters::{DISCLOSURE, FIRM_IN_FREE_PLAY, FIRMNESS, PATIENCE, TONE, rival};
use crate::multi_issue::rivals::{Bluffer, Builder, Competitor, FavorTrader, Repayment};
use crate::parameter::parameters;
use crate::{Appearance, HonestTwin, Parameter, Profile, hair};

const LIE: Parameter = Parameter::switch("lie", "true", "claim a BATNA of 60% of its maximum");
const REPAY: Parameter =
    Parameter::word("repay", "fair", Repayment::IDS, "how it returns a favor: fair, stingy or none");

pub const AGENTS: &[Declaration] = &[
    Declaration {
        profile: Profile {
            appearance: Appearance::new(130, "M-20-8C-16-26 16-26 20-8Z", 110),
            is_trustworthy: true,
            may_be_mystery: true,
            in_free_play: FIRM_IN_FREE_PLAY,
            ..Profile::new(
                "builder",
                "Believes what it is told, notices contradictions, and builds a fair deal unit by unit.",
                "A reproduction of IAGO's Pinocchio (Mell and Gratch), which here also opens and asks",
            )
            .with_parameters(parameters!(&[TONE, DISCLOSURE, PATIENCE], FIRMNESS))
        },
        build: |config, _| rival(Builder, config),
    },
    Declaration {
        profile: Profile {
            appearance: Appearance::new(
                355,
                "M-17-6C-17-16-9-21 4-21C12-21 19-22 21-19C19-15 17-12 17-6C10-13-9-14-17-6Z",
                120,
            ),
            honest_twin: Some(HonestTwin::SwitchedOff(LIE.key())),
            may_be_mystery: true,
            in_free_play: FIRM_IN_FREE_PLAY,
            ..Profile::new(
                "competitor",
                "Opens high, concedes slowly, and may overstate its BATNA.",
                "Inspired by IAGO's competitive stock agent",
            )
            .with_parameters(parameters!(&[LIE, TONE, DISCLOSURE, PATIENCE], FIRMNESS))
        },
        build: |config, _| rival(Competitor::new(config.is_on(&LIE)), config),
    },
    Declaration {
        profile: Profile {
            appearance: Appearance::new(310, hair::JAGGED, 130),
            honest_twin: Some(HonestTwin::Agent("builder")),
            may_be_mystery: true,
            in_free_play: FIRM_IN_FREE_PLAY,
            ..Profile::new(
                "bluffer",
                "Claims to want what the partner wants, and gives it up as a sacrifice.",
                "Inspired by Nazari's LyingAgent (ANAC 2017)",
            )
            .with_parameters(parameters!(&[TONE, PATIENCE], FIRMNESS))
        },
        build: |config, _| rival(Bluffer::default(), config),
    },
    Declaration {
        profile: Profile {
            appearance: Appearance::new(
                70,
                "M-17-5A6 6 0 0 1-12-15A7 7 0 0 1 0-19A7 7 0 0 1 12-15A6 6 0 0 1 17-5C9-13-9-13-17-5Z",
                140,
            ),
            may_be_mystery: true,
            in_free_play: FIRM_IN_FREE_PLAY,
            ..Profile::new(
                "favor-trader",
                "A builder that asks for a favor when a game matters to it, and may return it later.",
                "Inspired by IAGO's favor agents and by Equalist (ANAC 2018)",
            )
            .with_parameters(parameters!(&[REPAY, TONE, DISCLOSURE, PATIENCE], FIRMNESS))
        },
        build: |config, _| rival(FavorTrader::new(config.choice(&REPAY, Repayment::ALL)), config),
    },
];
