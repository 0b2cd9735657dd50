//! Joins Promises to the agents that are declared in the `agents` folder, and holds each to the form that it plays.

use counteroffer_engine::promises::{Form, Promises, Scenario, Settings, View};
use counteroffer_engine::setting::BadSetting;

use super::player::Opinion;
use crate::conceding::Conceding;
use crate::playable::read_spec;
use crate::promises::released::Recipe;
use crate::roster::roster;
use crate::{Agent, AgentSpec, BadAgent, Config, Lineup, Playable, Profile, Start};

roster!(promises, Promises, Config);

pub(crate) fn build(config: &Config, start: Start) -> Box<dyn Agent<Promises>> {
    BUILDS[config.place](config, start)
}

fn only_form(spec: &AgentSpec) -> Option<Form> {
    Promises::profile(spec)?.only_form
}

fn admit(agents: &[AgentSpec], form: Form) -> Result<(), BadAgent> {
    match agents.iter().find(|agent| only_form(agent).is_some_and(|own| own != form)) {
        Some(agent) => {
            Err(BadAgent::Unsuited(format!("{} has no rules for the {} form of promises", agent.id, form.id())))
        }
        None => Ok(()),
    }
}

impl Playable for Promises {
    type Thought = Vec<Opinion>;
    /// The released config of this game is a public enum, which `recipe` and `build` still pass between them.
    type Recipe = Recipe;

    const AGENTS: &'static [Profile] = PROFILES;
    const TRUSTWORTHY: &'static [&'static str] = TRUSTWORTHY;
    const WARM_UP: &'static [(&'static str, &'static str)] = &[];

    fn read_recipe(profile: &Profile, parameters: &[(String, String)]) -> Result<Recipe, BadSetting> {
        Config::read::<Self>(profile, parameters).map(Recipe::from)
    }

    fn build(recipe: &Recipe, start: Start) -> Box<dyn Agent<Self>> {
        recipe.build(start)
    }

    fn agent(spec: &AgentSpec, start: Start) -> Result<Box<dyn Agent<Self>>, BadAgent> {
        Ok(build(&read_spec::<Self, _>(spec, Config::read::<Self>)?, start))
    }

    fn coach(view: &View) -> Box<dyn Agent<Self>> {
        let spec = if view.is_duel() {
            AgentSpec::plain("purb")
        } else {
            AgentSpec::plain("personality-mh").or("accuses", "false")
        };
        Conceding::boxed(Self::agent(&spec, Start::Trained).expect("both coaches are declared agents"))
    }

    fn default_settings(lineup: &Lineup) -> Settings {
        let mut settings = Settings::default();
        settings.seats = lineup.seats();
        if lineup.agents.iter().any(|agent| only_form(agent) == Some(Form::Duel)) {
            settings.terms.form = Form::Duel;
        }
        settings
    }

    fn admit_to_settings(agents: &[AgentSpec], settings: &Settings) -> Result<(), BadAgent> {
        admit(agents, settings.terms.form)?;
        settings.check().map_err(BadAgent::Unsuited)
    }

    fn admit_to_scenario(agents: &[AgentSpec], scenario: &Scenario) -> Result<(), BadAgent> {
        admit(agents, scenario.terms.form)
    }
}
