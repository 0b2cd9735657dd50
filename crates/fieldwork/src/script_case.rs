//! The scenario that a step's script is played on, for the builder and the launch check.

use counteroffer_agents::script::{BadScript, Script, ScriptIssue, Scriptable};
use counteroffer_engine::contract::{self, Contract};
use counteroffer_engine::multi_issue::{self, MultiIssue};
use counteroffer_engine::{GameKind, Seat, Seed};

use crate::StepPlan;

/// It is the scenario of the step's first game.
#[derive(Clone, Debug, PartialEq)]
pub struct ScriptCase {
    scenario: Scenario,
    agents_seat: Seat,
}

#[derive(Clone, Debug, PartialEq)]
enum Scenario {
    Contract(contract::Scenario),
    MultiIssue(multi_issue::Scenario),
}

impl ScriptCase {
    /// Returns `None` for a game that has no scripted agent.
    pub fn of(step: &StepPlan) -> Option<Self> {
        let series = step.series(Seed(0), 0);
        let scenario = match step.game {
            GameKind::Contract => Scenario::Contract(series.deal::<Contract>(0).ok()?.scenario),
            GameKind::MultiIssue => Scenario::MultiIssue(series.deal::<MultiIssue>(0).ok()?.scenario),
            _ => return None,
        };
        Some(Self { scenario, agents_seat: series.first_players_seat(0).other() })
    }

    /// Returns how many offers the agent can make, in a game that has rounds.
    pub fn rounds(&self) -> Option<usize> {
        match &self.scenario {
            Scenario::Contract(scenario) => Some(scenario.rounds.into()),
            Scenario::MultiIssue(_) => None,
        }
    }

    pub fn issues(&self) -> Vec<ScriptIssue> {
        match &self.scenario {
            Scenario::Contract(scenario) => Contract::script_issues(scenario),
            Scenario::MultiIssue(scenario) => MultiIssue::script_issues(scenario),
        }
    }

    /// Gives what each offer gains over no deal, for the agent and then for the participant.
    pub fn gains(&self, script: &Script) -> Result<Vec<[f64; 2]>, BadScript> {
        match &self.scenario {
            Scenario::Contract(scenario) => Contract::script_gains(script, scenario, self.agents_seat),
            Scenario::MultiIssue(scenario) => MultiIssue::script_gains(script, scenario, self.agents_seat),
        }
    }
}
