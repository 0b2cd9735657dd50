//! All that the rest of the project may know about an agent without running it.

use counteroffer_engine::promises::Form;
use counteroffer_engine::setting::Setting;
use counteroffer_engine::{GameKind, with_game};
use serde::Serialize;

use crate::promises::personality::PersonalityRule;
use crate::{AgentSpec, Appearance, ParameterList, Playable, Range, hair};

/// Describes an agent. It is plain data, so reading it downloads no agent's code.
///
/// Start from [`Profile::new`], and name only the facts that differ.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Profile {
    pub id: &'static str,
    pub description: &'static str,
    pub source: &'static str,
    pub parameters: &'static [Setting],
    /// The values that each of `parameters` takes.
    #[serde(skip)]
    pub ranges: &'static [Range],
    /// The keys and values that replace its defaults when it plays against a person.
    #[serde(skip)]
    pub against_a_person: &'static [(&'static str, &'static str)],
    /// These replace its defaults too, but only outside studies, lessons and tutorials.
    #[serde(skip)]
    pub in_free_play: &'static [(&'static str, &'static str)],
    #[serde(skip)]
    pub appearance: Appearance,
    /// It never states a falsehood or breaks a promise. A study with any other agent needs a debrief.
    #[serde(skip)]
    pub is_trustworthy: bool,
    /// The reveal calls its false claims lies, and not slips or attempts to mislead.
    #[serde(skip)]
    pub tells_lies: bool,
    #[serde(skip)]
    pub honest_twin: Option<HonestTwin>,
    /// It may be drawn as a mystery opponent. A seed draws among all such agents, so one more changes old links.
    #[serde(skip)]
    pub may_be_mystery: bool,
    #[serde(skip)]
    pub moves_at_random: bool,
    /// In Hidden Goals it suits a study that has goal messages switched off.
    #[serde(skip)]
    pub never_names_a_goal: bool,
    /// In free play against it, this share of the boards is picked so that it is likely to lie.
    #[serde(skip)]
    pub screened_share: f64,
    /// In Hidden Goals its card in the gallery starts Spot the liar.
    #[serde(skip)]
    pub starts_spot_the_liar: bool,
    /// In One Shot its parameter `model` may name a file from `fit`.
    #[serde(skip)]
    pub takes_model_file: bool,
    /// In Promises it has rules only for this form. With `None` it plays both.
    #[serde(skip)]
    pub only_form: Option<Form>,
    /// In Promises it picks the personality that it shows in this way, unless a parameter says otherwise.
    #[serde(skip)]
    pub personality: Option<PersonalityRule>,
    /// In Promises it learns which personality to show to which type of opponent.
    #[serde(skip)]
    pub adapts: bool,
}

impl Profile {
    /// Describes an agent that has no parameters, and of which nothing else is claimed.
    pub const fn new(id: &'static str, description: &'static str, source: &'static str) -> Self {
        Self {
            id,
            description,
            source,
            parameters: &[],
            ranges: &[],
            against_a_person: &[],
            in_free_play: &[],
            appearance: Appearance::for_id(id),
            is_trustworthy: false,
            tells_lies: false,
            honest_twin: None,
            may_be_mystery: false,
            moves_at_random: false,
            never_names_a_goal: false,
            screened_share: 0.0,
            starts_spot_the_liar: false,
            takes_model_file: false,
            only_form: None,
            personality: None,
            adapts: false,
        }
    }

    /// Describes the baseline that every game has, under one id and with one face.
    pub(crate) const fn random(description: &'static str) -> Self {
        let hair = "M-9-15L-14-22L-5-18L0-23L4-18L13-22L9-15C3-17-3-17-9-15Z";
        Self {
            appearance: Appearance::new(40, hair, 430),
            moves_at_random: true,
            ..Self::new("random", description, "Counteroffer")
        }
    }

    /// Describes the agent that tries simple tricks on the others, under one id and with one face in every game.
    pub(crate) const fn trickster(description: &'static str) -> Self {
        Self {
            appearance: Appearance { has_a_card: false, ..Appearance::new(55, hair::JAGGED, 440) },
            tells_lies: true,
            ..Self::new("trickster", description, "Counteroffer")
        }
    }

    /// Describes our own honest negotiator, which has one id and one face in each game that has it.
    pub(crate) const fn diplomat(description: &'static str) -> Self {
        Self {
            appearance: Appearance::new(205, hair::SWEPT, 90),
            is_trustworthy: true,
            ..Self::new("diplomat", description, "Counteroffer")
        }
    }

    pub const fn with_parameters(self, list: ParameterList) -> Self {
        Self { parameters: list.settings, ranges: list.ranges, ..self }
    }

    pub fn takes(&self, key: &str) -> bool {
        self.parameters.iter().any(|parameter| parameter.key == key)
    }

    /// Lists the agents of one game, in the order of `counteroffer agents`.
    pub fn of_game(game: GameKind) -> &'static [Self] {
        with_game!(game, G => G::AGENTS)
    }

    /// Finds an agent of any game. Agents that share an id share their appearance and their words.
    pub fn find(id: &str) -> Option<&'static Self> {
        GameKind::ALL.into_iter().flat_map(Self::of_game).find(|profile| profile.id == id)
    }

    /// Lists the agents of all games in the gallery's order, with each id once.
    pub fn gallery() -> Vec<&'static Self> {
        let mut gallery: Vec<&'static Self> = Vec::new();
        for profile in GameKind::ALL.into_iter().flat_map(Self::of_game) {
            if gallery.iter().all(|listed| listed.id != profile.id) {
                let place = profile.appearance.gallery_place;
                let index = gallery.partition_point(|listed| listed.appearance.gallery_place <= place);
                gallery.insert(index, profile);
            }
        }
        gallery
    }
}

/// The nearest agent that neither lies nor breaks a promise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HonestTwin {
    /// The twin is the agent of this id, with the same parameters.
    Agent(&'static str),
    /// The twin is the same agent, with the switch of this key off.
    SwitchedOff(&'static str),
}

impl HonestTwin {
    /// Returns `None` if `spec` is its own twin already.
    pub(crate) fn of(self, spec: &AgentSpec) -> Option<AgentSpec> {
        let mut twin = spec.clone();
        match self {
            Self::Agent(id) => twin.id = id.into(),
            Self::SwitchedOff(switch) => {
                if spec.value(switch).is_some_and(|value| value.eq_ignore_ascii_case("false")) {
                    return None;
                }
                twin.parameters.retain(|(key, _)| key != switch);
                twin.parameters.push((switch.into(), "false".into()));
            }
        }
        Some(twin)
    }
}
