//! How right an agent's beliefs turned out, which each game judges in its own way.

use counteroffer_agents::Playable;
use counteroffer_agents::promises::Opinion;
use counteroffer_agents::promises::personality::Personality;
use counteroffer_engine::Seat;
use counteroffer_engine::hidden_goals::{GOALS, HiddenGoals};
use counteroffer_engine::multi_issue::MultiIssue;
use counteroffer_engine::one_shot::OneShot;
use counteroffer_engine::promises::Promises;
use counteroffer_log::{Record, Recorded};
use counteroffer_stats::statistics::mean;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Accuracy {
    pub brier: Option<f64>,
    pub traits_right: Option<f64>,
}

/// Experiments can be run on any game that implements this.
pub trait Measured: Playable + Recorded {
    /// Judges what the agent in `seat` thought when the game ended.
    fn accuracy(_record: &Record<Self>, _seat: Seat, _thought: &Self::Thought) -> Accuracy {
        Accuracy::default()
    }
}

impl Measured for HiddenGoals {
    fn accuracy(record: &Record<Self>, seat: Seat, thought: &Self::Thought) -> Accuracy {
        let truth = record.scenario.goals[seat.other().index()];
        let errors =
            |beliefs: [f64; 12]| GOALS.into_iter().zip(beliefs).map(|(goal, belief)| belief - f64::from(goal == truth));
        let brier = thought.partner_goal.map(|beliefs| errors(beliefs).map(|error| error * error).sum());
        Accuracy { brier, ..Accuracy::default() }
    }
}

impl Measured for Promises {
    /// Talman's Table 6 counts cooperation and reliability apart.
    fn accuracy(record: &Record<Self>, _: Seat, opinions: &Vec<Opinion>) -> Accuracy {
        let marks = |opinion: &Opinion| {
            let id = record.seats[opinion.of.index()].agent.as_deref()?.split(':').next()?;
            let truth = Personality::of_agent(id)?;
            let read = opinion.read_as?;
            Some([truth.cooperation() == read.cooperation(), truth.reliability() == read.reliability()].map(f64::from))
        };
        Accuracy { traits_right: mean(&Vec::from_iter(opinions.iter().filter_map(marks).flatten())), brier: None }
    }
}

impl Measured for OneShot {}

impl Measured for MultiIssue {}
