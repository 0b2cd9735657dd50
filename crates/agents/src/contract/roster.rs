//! Joins Contract to the agents that are declared in the `agents` folder.

use counteroffer_engine::contract::{Contract, Scenario, View};
use counteroffer_engine::setting::BadSetting;

use super::Thought;
use super::coach::coach;
use crate::roster::roster;
use crate::script;
use crate::{Agent, AgentSpec, BadAgent, Config, Playable, Profile, Start};

roster!(contract, Contract, Config);

impl Playable for Contract {
    type Thought = Thought;
    type Recipe = Config;

    const AGENTS: &'static [Profile] = PROFILES;
    const TRUSTWORTHY: &'static [&'static str] = TRUSTWORTHY;
    const WARM_UP: &'static [(&'static str, &'static str)] = &[];

    fn read_recipe(profile: &Profile, parameters: &[(String, String)]) -> Result<Config, BadSetting> {
        Config::read::<Self>(profile, parameters)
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

    fn build(config: &Config, start: Start) -> Box<dyn Agent<Self>> {
        BUILDS[config.place](config, start)
    }

    fn coach(_: &View) -> Box<dyn Agent<Self>> {
        coach()
    }
}
