//! Joins Multi-Issue to the agents that are declared in the `agents` folder.

use counteroffer_engine::multi_issue::{MultiIssue, Scenario, View};
use counteroffer_engine::setting::BadSetting;
use counteroffer_engine::{Millis, Rng};

use super::concession::OFFERS_BEFORE_CONCEDING;
use super::model::Thought;
use super::negotiator::Negotiator;
use super::parameters::draw_floor_seed;
use super::rivals::{Diplomat, DiplomatParameters, Rival};
use super::voice::Voice;
use crate::conceding::Conceding;
use crate::roster::roster;
use crate::script;
use crate::{Agent, AgentSpec, BadAgent, Config, Playable, Profile, Start};

const COACHS_PATIENCE: Millis = 15_000;

roster!(multi_issue, MultiIssue, Config);

impl Playable for MultiIssue {
    type Thought = Thought;
    type Recipe = Config;

    const AGENTS: &'static [Profile] = PROFILES;
    const TRUSTWORTHY: &'static [&'static str] = TRUSTWORTHY;
    const WARM_UP: &'static [(&'static str, &'static str)] = &[];
    /// IAGO's agents wait 0.7 to 3 seconds before each event.
    const PACE: Option<Millis> = Some(2_000);

    fn read_recipe(profile: &Profile, parameters: &[(String, String)]) -> Result<Config, BadSetting> {
        Config::read::<Self>(profile, parameters)
    }

    fn build(config: &Config, start: Start) -> Box<dyn Agent<Self>> {
        BUILDS[config.place](config, start)
    }

    fn agent(spec: &AgentSpec, start: Start) -> Result<Box<dyn Agent<Self>>, BadAgent> {
        script::build_any(spec, start)
    }

    fn admit_to_settings(agents: &[AgentSpec], _: &Self::Settings) -> Result<(), BadAgent> {
        script::check(agents)
    }

    fn admit_to_scenario(agents: &[AgentSpec], scenario: &Scenario) -> Result<(), BadAgent> {
        script::admit::<Self>(agents, scenario)
    }

    fn settle(spec: &mut AgentSpec, rng: &mut Rng) {
        if let Ok(config) = Self::recipe(spec) {
            draw_floor_seed(spec, &config, rng);
        }
    }

    fn coach(_: &View) -> Box<dyn Agent<Self>> {
        let offers = OFFERS_BEFORE_CONCEDING.into();
        let parameters = DiplomatParameters { offers, firmness: 1.0, ..DiplomatParameters::default() };
        let strategy = Rival::new(Diplomat::new(parameters), Voice::default(), COACHS_PATIENCE, None);
        Conceding::boxed(Box::new(Negotiator::advising(strategy)))
    }
}
