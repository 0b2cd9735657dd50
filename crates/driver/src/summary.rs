//! Adds up the results of a match.

use counteroffer_agents::AgentSpec;
use counteroffer_engine::{Ending, Game, Referee};
use serde::Serialize;

/// Running totals, in integers so that no order of adding can change them.
#[derive(Clone, Debug)]
pub struct Tally {
    games: u32,
    agreements: u32,
    pareto_agreements: u32,
    seats: Vec<SeatTally>,
}

#[derive(Clone, Debug)]
struct SeatTally {
    agent: String,
    score: i64,
    gain: i64,
}

/// A rate or a mean of nothing is 0.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Summary {
    pub games: u32,
    pub agreement_rate: f64,
    /// The share of agreements that were Pareto-optimal.
    pub pareto_rate: f64,
    pub seats: Vec<SeatSummary>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct SeatSummary {
    pub agent: String,
    /// The score is after any cost of offers.
    pub mean_score: f64,
    /// The gain is against no deal and before that cost, as Brok reports it.
    pub mean_gain: f64,
}

impl Tally {
    pub fn new(agents: &[AgentSpec]) -> Self {
        let seats = agents.iter().map(|agent| SeatTally { agent: agent.to_string(), score: 0, gain: 0 }).collect();
        Self { games: 0, agreements: 0, pareto_agreements: 0, seats }
    }

    /// An unfinished game is left out.
    pub fn add<G: Game>(&mut self, referee: &Referee<G>) {
        let (Some(game), Some(outcome)) = (referee.finished(), referee.outcome()) else { return };
        self.games += 1;
        if outcome.ending == Ending::Agreement {
            self.agreements += 1;
            self.pareto_agreements += u32::from(game.is_pareto_optimal());
        }
        for (seat, (score, gain)) in self.seats.iter_mut().zip(outcome.scores.into_iter().zip(outcome.gains)) {
            seat.score += i64::from(score);
            seat.gain += i64::from(gain);
        }
    }

    pub fn summary(&self) -> Summary {
        let per = |sum: i64, count: u32| sum as f64 / f64::from(count.max(1));
        let seat = |seat: &SeatTally| SeatSummary {
            agent: seat.agent.clone(),
            mean_score: per(seat.score, self.games),
            mean_gain: per(seat.gain, self.games),
        };
        Summary {
            games: self.games,
            agreement_rate: per(self.agreements.into(), self.games),
            pareto_rate: per(self.pareto_agreements.into(), self.agreements),
            seats: self.seats.iter().map(seat).collect(),
        }
    }
}
