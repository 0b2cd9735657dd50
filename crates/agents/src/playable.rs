//! What a game must provide to have agents.

use counteroffer_engine::setting::BadSetting;
use counteroffer_engine::{Data, Game, Millis, Rng, Seat};

use crate::hidden_goals::parameters::{MOODS, RECOVER};
use crate::script::{self, BadScript};
use crate::{Agent, AgentSpec, Lineup, Profile};

/// Tells whether a lying agent in this seat would be likely to lie.
type Screening<G> = fn(&<G as Game>::Scenario, Seat) -> bool;

/// A game that has agents.
pub trait Playable: Game {
    /// What an agent of this game can say about its own mind.
    type Thought: Data;
    /// An agent's config: its id and its parameters, which have been checked.
    type Recipe;

    const AGENTS: &'static [Profile];
    /// Settings that warm-up games use in place of the scored games' own.
    const WARM_UP: &'static [(&'static str, &'static str)];
    /// The agents that never state a falsehood or break a promise. A study with any other needs a debrief.
    const TRUSTWORTHY: &'static [&'static str];
    /// The test that a scenario must pass when the setting `screened` picks it.
    const SCREEN: Option<Screening<Self>> = None;
    /// In a game against the clock, this is the game time that an agent's move takes in a match. Before a
    /// person, such an agent's actions are taken one at a time, and it is asked again after each.
    const PACE: Option<Millis> = None;

    /// `parameters` has only keys that the profile lists.
    fn read_recipe(profile: &Profile, parameters: &[(String, String)]) -> Result<Self::Recipe, BadSetting>;
    fn build(recipe: &Self::Recipe, start: Start) -> Box<dyn Agent<Self>>;

    /// The agent whose advice a player gets. It must cope with moves of its seat that it did not choose.
    fn coach(view: &Self::View) -> Box<dyn Agent<Self>>;

    /// Against a person an agent recovers from a contradiction, shows moods and takes its profile's
    /// `against_a_person`, unless it is told otherwise. A scripted agent has only the moods of its script.
    fn before_a_person(mut spec: AgentSpec, has_moods: bool) -> AgentSpec {
        let Some(profile) = Self::profile(&spec).filter(|profile| profile.id != script::ID) else { return spec };
        let switches = [(RECOVER.key(), "true"), (MOODS.key(), if has_moods { "true" } else { "false" })];
        for (key, value) in switches.iter().chain(profile.against_a_person) {
            if profile.takes(key) {
                spec = spec.or(key, value);
            }
        }
        spec
    }

    /// For an agent that may lie or break a promise, returns the nearest that does neither.
    fn honest_twin(spec: &AgentSpec) -> Option<AgentSpec> {
        Self::profile(spec)?.honest_twin?.of(spec)
    }

    /// Draws whatever an agent is to keep for a whole session, and writes it into its parameters.
    fn settle(_spec: &mut AgentSpec, _rng: &mut Rng) {}

    /// A game whose form follows from who is seated overrides this.
    fn default_settings(_lineup: &Lineup) -> Self::Settings {
        Self::Settings::default()
    }

    /// Refuses an agent that has no rules for the games that these settings deal.
    fn admit_to_settings(_agents: &[AgentSpec], _settings: &Self::Settings) -> Result<(), BadAgent> {
        Ok(())
    }

    /// Refuses an agent that has no rules for a scenario that came from elsewhere.
    fn admit_to_scenario(_agents: &[AgentSpec], _scenario: &Self::Scenario) -> Result<(), BadAgent> {
        Ok(())
    }

    fn profile(spec: &AgentSpec) -> Option<&'static Profile> {
        Self::AGENTS.iter().find(|profile| profile.id == spec.id)
    }

    /// Builds one of our own agents.
    fn agent(spec: &AgentSpec, start: Start) -> Result<Box<dyn Agent<Self>>, BadAgent> {
        Ok(Self::build(&Self::recipe(spec)?, start))
    }

    /// Checks an agent's id and parameters, without reaching the code of any agent.
    fn recipe(spec: &AgentSpec) -> Result<Self::Recipe, BadAgent> {
        read_spec::<Self, _>(spec, Self::read_recipe)
    }
}

/// Finds an agent's profile and checks the keys of its parameters. Then `read` reads their values.
pub(crate) fn read_spec<G: Playable, C>(
    spec: &AgentSpec,
    read: impl FnOnce(&Profile, &[(String, String)]) -> Result<C, BadSetting>,
) -> Result<C, BadAgent> {
    if spec.command().is_some() {
        return Err(BadAgent::Unsuited("an outside program (exec:) plays only from the command line".into()));
    }
    if spec.remote().is_some() {
        return Err(BadAgent::Unsuited(format!("{spec} plays only on a host, in a link, a lesson or a study")));
    }
    let profile = G::profile(spec).ok_or_else(|| {
        let known: Vec<_> = G::AGENTS.iter().map(|profile| profile.id).collect();
        BadAgent::Unknown { id: spec.id.clone(), game: G::ID, known: known.join(", ") }
    })?;
    let config = match spec.parameters.iter().find(|(key, _)| !profile.takes(key)) {
        Some((key, _)) => Err(BadSetting::unknown(key, profile.parameters)),
        None => read(profile, &spec.parameters),
    };
    config.map_err(|cause| BadAgent::Parameter { id: profile.id, cause })
}

/// What an agent knows before its first game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    /// It has the shipped experience, as in the browser.
    Trained,
    Untrained,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadAgent {
    #[error("{game} has no agent \"{id}\"; choose from {known}")]
    Unknown { id: String, game: &'static str, known: String },
    #[error("agent {id}: {cause}")]
    Parameter { id: &'static str, cause: BadSetting },
    #[error("{0}")]
    Unsuited(String),
    #[error("agent scripted: {0}")]
    Script(BadScript),
}

impl From<BadScript> for BadAgent {
    fn from(fault: BadScript) -> Self {
        Self::Script(fault)
    }
}
