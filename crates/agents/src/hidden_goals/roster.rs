//! The ids and parameters of the Hidden Goals agents.

use counteroffer_engine::hidden_goals::{HiddenGoals, View};
use counteroffer_engine::setting::{self, BadSetting, Setting};
use counteroffer_engine::{Seat, hidden_goals::Scenario};

use super::manner::Expressive;
use super::random::RandomAgent;
use super::tom::{Erratic, Kind, Skeptic, Suspect, Thought, TomAgent, Traits};
use crate::{Agent, AgentSpec, Playable, Profile, Start};

const BROK: &str = "Brok (2023), The influence of lying in a negotiation setting: Colored Trails";
const DE_WEERD: &str = "de Weerd, Verbrugge and Verheij (2017), as run by Brok (2023)";

const MOODS: Setting =
    Setting { key: "moods", default: "false", meaning: "show moods and make remarks, which change no decision" };
const LEARNING_RATE: Setting =
    Setting { key: "learning-rate", default: "0.5", meaning: "how far one event moves its beliefs, 0 to 1" };
const RECOVER: Setting = Setting {
    key: "recover",
    default: "false",
    meaning: "go back to even odds when the partner's moves have ruled out every goal",
};
const SEARCH: Setting =
    Setting { key: "search", default: "fast", meaning: "fast, or plain for the same moves by the formulas as written" };
const MESSAGE_RATE: Setting =
    Setting { key: "message-rate", default: "0.2", meaning: "the chance that an offer names a goal" };
const SLIP_RATE: Setting =
    Setting { key: "slip-rate", default: "0.22", meaning: "the chance that a goal it names is a wrong one" };

const fn tom(kind: Kind, source: &'static str, description: &'static str) -> Profile {
    let parameters: &[Setting] = match kind {
        Kind::Tom0 => &[LEARNING_RATE, MESSAGE_RATE, SLIP_RATE, RECOVER, MOODS],
        Kind::Tom0Silent => &[LEARNING_RATE, RECOVER, MOODS],
        _ => &[LEARNING_RATE, RECOVER, MOODS, SEARCH],
    };
    Profile { id: kind.id(), description, source, parameters }
}

#[derive(Clone, Copy, Debug)]
pub struct Recipe {
    id: &'static str,
    /// For the published types, and the skeptic.
    traits: Option<Traits>,
    moods: bool,
}

impl Playable for HiddenGoals {
    type Thought = Thought;
    type Recipe = Recipe;

    const AGENTS: &'static [Profile] = &[
        tom(Kind::Tom0, BROK, "Learns which offers get accepted. Names a goal at random, usually its own."),
        tom(Kind::Tom1Honest, BROK, "Works out the partner's goal. Names only its true goal."),
        tom(Kind::Tom1Misleading, BROK, "Works out the partner's goal. Names whichever goal gets it a better deal."),
        tom(Kind::Tom2Honest, BROK, "Also models what the partner believes about it. Names only its true goal."),
        tom(Kind::Tom2Lying, BROK, "Also models what the partner believes about it, and lies when it expects to gain."),
        tom(Kind::Tom0Silent, DE_WEERD, "As tom0, but never names a goal."),
        tom(Kind::Tom1Silent, DE_WEERD, "As tom1-honest, but never names a goal."),
        tom(Kind::Tom2Silent, DE_WEERD, "As tom2-honest, but never names a goal."),
        Profile {
            id: "skeptic",
            description: "Weighs each claim by the trust that the partner has earned, and rules no goal out. Never lies.",
            source: "Counteroffer",
            parameters: &[LEARNING_RATE, MOODS],
        },
        Profile {
            id: "erratic",
            description: "A stand-in for a careless person: a ToM1 that slips by a chip, and sometimes lies.",
            source: "Counteroffer",
            parameters: &[MOODS],
        },
        Profile {
            id: "suspect",
            description: "A ToM2 that names a goal with every offer, and tosses a coin in each game for whether to lie.",
            source: "Counteroffer",
            parameters: &[MOODS],
        },
        Profile {
            id: "random",
            description: "Makes random legal moves and claims: a baseline, and a stress test.",
            source: "Counteroffer",
            parameters: &[MOODS],
        },
    ];
    const TRUSTWORTHY: &'static [&'static str] =
        &["tom1-honest", "tom2-honest", "tom0-silent", "tom1-silent", "tom2-silent", "skeptic"];
    const WARM_UP: &'static [(&'static str, &'static str)] = &[("boards", "any")];
    const SCREEN: Option<fn(&Scenario, Seat) -> bool> = Some(super::screen::invites_a_lie);

    fn read_recipe(profile: &Profile, parameters: &[(String, String)]) -> Result<Recipe, BadSetting> {
        let kind = Kind::from_id(profile.id).or((profile.id == "skeptic").then_some(Skeptic::BASIS));
        let mut recipe = Recipe { id: profile.id, traits: kind.map(Traits::of), moods: false };
        for (key, value) in parameters {
            match (key.as_str(), &mut recipe.traits) {
                ("moods", _) => recipe.moods = setting::switch(key, value)?,
                ("learning-rate", Some(traits)) => traits.learning_rate = setting::fraction(key, value)?,
                ("recover", Some(traits)) => traits.recover = setting::switch(key, value)?,
                ("message-rate", Some(traits)) => traits.message_rate = setting::fraction(key, value)?,
                ("slip-rate", Some(traits)) => traits.slip_rate = setting::fraction(key, value)?,
                ("search", Some(traits)) => {
                    traits.is_plain = setting::choice(key, value, &[("fast", false), ("plain", true)])?
                }
                _ => return Err(BadSetting::unknown(key, profile.parameters)),
            }
        }
        Ok(recipe)
    }

    fn coach(_: &View) -> Box<dyn Agent<Self>> {
        Box::new(Skeptic::new(Traits::of(Skeptic::BASIS), Start::Trained))
    }

    fn honest_twin(spec: &AgentSpec) -> Option<AgentSpec> {
        let twin = match Kind::from_id(&spec.id)? {
            Kind::Tom1Misleading => Kind::Tom1Honest,
            Kind::Tom2Lying => Kind::Tom2Honest,
            _ => return None,
        };
        Some(AgentSpec { id: twin.id().into(), ..spec.clone() })
    }

    fn build(recipe: &Recipe, start: Start) -> Box<dyn Agent<Self>> {
        let agent: Box<dyn Agent<Self>> = match (recipe.id, recipe.traits) {
            ("skeptic", Some(traits)) => Box::new(Skeptic::new(traits, start)),
            (_, Some(traits)) => Box::new(TomAgent::new(traits, start)),
            ("erratic", _) => Box::new(Erratic::new(start)),
            ("suspect", _) => Box::new(Suspect::new(start)),
            _ => Box::new(RandomAgent),
        };
        if recipe.moods { Box::new(Expressive::new(agent)) } else { agent }
    }
}
