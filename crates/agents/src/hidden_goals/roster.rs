//! Joins Hidden Goals to the agents that are declared in the `agents` folder.

use counteroffer_engine::Seat;
use counteroffer_engine::hidden_goals::{HiddenGoals, Scenario, View};
use counteroffer_engine::setting::BadSetting;

use super::emotes::Emoting;
use super::parameters::MOODS;
use super::tom::{Skeptic, Thought, Traits};
use crate::conceding::Conceding;
use crate::roster::roster;
use crate::{Agent, Config, Playable, Profile, Start};

roster!(hidden_goals, HiddenGoals, Config);

impl Playable for HiddenGoals {
    type Thought = Thought;
    type Recipe = Config;

    const AGENTS: &'static [Profile] = PROFILES;
    const TRUSTWORTHY: &'static [&'static str] = TRUSTWORTHY;
    const WARM_UP: &'static [(&'static str, &'static str)] = &[("boards", "any")];
    const SCREEN: Option<fn(&Scenario, Seat) -> bool> = Some(super::screening::invites_a_lie);

    fn read_recipe(profile: &Profile, parameters: &[(String, String)]) -> Result<Config, BadSetting> {
        Config::read::<Self>(profile, parameters)
    }

    fn build(config: &Config, start: Start) -> Box<dyn Agent<Self>> {
        let agent = BUILDS[config.place](config, start);
        if config.is_on(&MOODS) { Box::new(Emoting::new(agent)) } else { agent }
    }

    fn coach(_: &View) -> Box<dyn Agent<Self>> {
        Conceding::boxed(Box::new(Skeptic::new(Traits::of(Skeptic::BASIS), Start::Trained)))
    }
}
