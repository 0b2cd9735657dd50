//! What each game must say so that people can play it, and experiments can measure it.

mod contract;
mod hidden_goals;
mod multi_issue;
mod one_shot;
mod promises;

use counteroffer_agents::Playable;
use counteroffer_engine::{Referee, Seat, Seed};
use counteroffer_log::{Record, Recorded, SeatChoice};

use crate::SeriesPlan;

/// A series against one agent that the site offers with one press.
#[derive(Clone, Copy, Debug)]
pub struct Preset {
    pub agent: &'static str,
    pub parameters: &'static [(&'static str, &'static str)],
    pub seat: SeatChoice,
    pub seed: Option<Seed>,
    pub settings: &'static [(&'static str, &'static str)],
}

impl Preset {
    const fn against(agent: &'static str) -> Self {
        Self { agent, parameters: &[], seat: SeatChoice::Fixed(Seat::FIRST), seed: None, settings: &[] }
    }
}

/// The defaults of a game that people play or watch.
pub trait ForPeople: Playable + Recorded {
    /// Its agent also plays for a link that names none.
    const PLAY_NOW: Preset;
    const TUTORIAL: Preset;
    /// A game's page offers these opponents first, in the order in which a newcomer should meet them.
    const LADDER: &'static [&'static str] = &[Self::PLAY_NOW.agent];
    /// Free play, studies and Watch deal with these in place of the game's own defaults.
    const USUAL_SETTINGS: &'static [(&'static str, &'static str)] = &[];
    /// These are added when every seat holds a person.
    const SETTINGS_WITHOUT_AGENTS: &'static [(&'static str, &'static str)] = &[];

    /// On a host, the first of these that suits the game takes a seat that has lost its player.
    const HOST_STAND_INS: &'static [&'static str] = &[Self::PLAY_NOW.agent];

    /// How long a person takes over one game. It is our guess, not a measurement.
    fn minutes(seats: usize) -> f64;

    /// A simulated participant is one of these agents, drawn with equal chances.
    fn stand_ins(plan: &SeriesPlan) -> &'static [&'static str];

    /// A class's results are set beside those of these agents in the student's seat.
    fn benchmarks(plan: &SeriesPlan) -> &'static [&'static str];
}

/// How right an agent's beliefs turned out, which each game judges in its own way.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Accuracy {
    pub brier: Option<f64>,
    /// These are the shares of the opponents' traits that it ever read rightly, never did, and had no data on.
    pub traits_right: Option<f64>,
    pub traits_wrong: Option<f64>,
    pub traits_unknown: Option<f64>,
    /// This is the mean of the first rounds in which those traits were read rightly.
    pub read_round: Option<f64>,
}

/// Experiments can be run on any game that implements this.
pub trait Measured: Playable + Recorded {
    /// Judges what the agent in `seat` thought when the game ended.
    fn accuracy(_record: &Record<Self>, _seat: Seat, _thought: &Self::Thought) -> Accuracy {
        Accuracy::default()
    }

    /// Does the same for a caller that has the game's referee, which saves a replay where the judging needs one.
    fn accuracy_in(record: &Record<Self>, _referee: &Referee<Self>, seat: Seat, thought: &Self::Thought) -> Accuracy {
        Self::accuracy(record, seat, thought)
    }
}
