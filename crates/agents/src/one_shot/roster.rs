//! Joins One Shot to the agents that are declared in the `agents` folder.

use counteroffer_engine::Rng;
use counteroffer_engine::one_shot::{OneShot, Settings, View};
use counteroffer_engine::setting::BadSetting;

use super::players::Player;
use super::{Model, OneShotConfig, Rule};
use crate::roster::roster;
use crate::{Agent, AgentSpec, BadAgent, Playable, Profile, Start};

roster!(one_shot, OneShot, OneShotConfig);

impl Playable for OneShot {
    type Thought = Model;
    type Recipe = OneShotConfig;

    const AGENTS: &'static [Profile] = PROFILES;
    const TRUSTWORTHY: &'static [&'static str] = TRUSTWORTHY;
    const WARM_UP: &'static [(&'static str, &'static str)] = &[];

    fn read_recipe(profile: &Profile, parameters: &[(String, String)]) -> Result<OneShotConfig, BadSetting> {
        OneShotConfig::read(profile, parameters)
    }

    fn build(config: &OneShotConfig, start: Start) -> Box<dyn Agent<Self>> {
        BUILDS[config.common.place](config, start)
    }

    fn coach(view: &View) -> Box<dyn Agent<Self>> {
        let rule = if view.offer.is_some() { Rule::Equilibrium } else { Rule::Social };
        Box::new(Player { rule, model: Model::m2(), own_type: None })
    }

    fn settle(spec: &mut AgentSpec, rng: &mut Rng) {
        if let Ok(config) = Self::recipe(spec) {
            config.draw_type(spec, rng);
        }
    }

    fn admit_to_settings(_: &[AgentSpec], settings: &Settings) -> Result<(), BadAgent> {
        settings.terms.check().map_err(BadAgent::Unsuited)
    }
}
