//! What a game must provide to be played by a script.

use counteroffer_engine::Seat;

use super::{BadScript, Script};
use crate::{Agent, AgentSpec, BadAgent, Playable, Start};

pub trait Scriptable: Playable {
    /// Builds the agent that follows a script. The config has its other parameters.
    fn scripted(script: Script, recipe: &Self::Recipe) -> Box<dyn Agent<Self>>;

    fn script_issues(scenario: &Self::Scenario) -> Vec<ScriptIssue>;

    /// Gives what each offer gains over no deal, for the agent in `seat` and then for its partner, as points are shown.
    fn script_gains(script: &Script, scenario: &Self::Scenario, seat: Seat) -> Result<Vec<[f64; 2]>, BadScript>;
}

/// What may be written under one issue in a script.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScriptIssue {
    pub name: String,
    /// The range says in a few words which numbers the issue takes. It is empty if the issue has options.
    pub range: String,
    pub options: Vec<String>,
}

/// Builds any agent of a game. A config holds only numbers, so a script is read from the spec here.
pub(crate) fn build_any<G: Scriptable>(spec: &AgentSpec, start: Start) -> Result<Box<dyn Agent<G>>, BadAgent> {
    let recipe = G::recipe(spec)?;
    Ok(match Script::of(spec) {
        Some(script) => G::scripted(script?, &recipe),
        None => G::build(&recipe, start),
    })
}

/// Refuses a script that is wrong in any scenario.
pub(crate) fn check(agents: &[AgentSpec]) -> Result<(), BadAgent> {
    Ok(agents.iter().filter_map(Script::of).try_for_each(|script| script.map(drop))?)
}

/// Refuses a script whose offers cannot be made in this scenario.
pub(crate) fn admit<G: Scriptable>(agents: &[AgentSpec], scenario: &G::Scenario) -> Result<(), BadAgent> {
    for script in agents.iter().filter_map(Script::of) {
        G::script_gains(&script?, scenario, Seat::FIRST)?;
    }
    Ok(())
}
