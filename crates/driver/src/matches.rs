//! A series among the same agents, who keep what they learn.

use counteroffer_agents::{Agent, AgentSpec, BadAgent, BadTable, Company, Dealer, Dealt, Playable, Start};
use counteroffer_engine::setting::BadSetting;
use counteroffer_engine::{BadScenario, Refusal, Seat, Seed, Stream};
use counteroffer_log::{Fault, Logged, Occupant, Record};
use rand::RngExt;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use crate::{Stopwatch, play};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    /// By seat.
    pub agents: Vec<AgentSpec>,
    pub seed: Seed,
    /// Unscored games that untrained agents play first. With `None` they start trained.
    pub warm_up: Option<u32>,
    pub settings: Vec<(String, String)>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MatchError {
    #[error(transparent)]
    Agent(#[from] BadAgent),
    #[error(transparent)]
    Setting(#[from] BadSetting),
    #[error(transparent)]
    Table(#[from] BadTable),
    #[error(transparent)]
    Scenario(#[from] BadScenario),
    #[error(transparent)]
    Record(#[from] Fault),
    #[error("{game} needs {seats} agents, not {agents}")]
    Seats { game: &'static str, seats: usize, agents: usize },
    #[error("the agent in seat {seat} made a move that the rules refuse, because {refusal}")]
    Refused { seat: Seat, refusal: Refusal },
    #[error("no agent will move, and the game has no deadline")]
    Stalled,
}

/// Makes the agent for a player. [`Playable::agent`] is the one that knows only our own.
pub type Builder<'a, G> = &'a dyn Fn(&AgentSpec, Start) -> Result<Box<dyn Agent<G>>, BadAgent>;

pub struct Match<G: Playable> {
    dealer: Dealer<G>,
    seed: Seed,
    /// By player.
    specs: Vec<AgentSpec>,
    /// By seat, each with its player.
    agents: Vec<(u8, Box<dyn Agent<G>>)>,
    played: u32,
}

impl<G: Playable> Match<G> {
    /// Builds the agents and plays their warm-up, calling `warmed` after each of its games.
    pub fn new(plan: &Plan, warmed: impl FnMut()) -> Result<Self, MatchError> {
        Self::built_by(&G::agent, plan, warmed)
    }

    pub fn built_by(build: Builder<G>, plan: &Plan, mut warmed: impl FnMut()) -> Result<Self, MatchError> {
        let start = if plan.warm_up.is_some() { Start::Untrained } else { Start::Trained };
        let (mut specs, mut rng) = (plan.agents.clone(), plan.seed.rng(Stream::Assignment));
        specs.iter_mut().for_each(|spec| G::settle(spec, &mut rng));
        let mut this = Self {
            agents: (0..=u8::MAX)
                .zip(&specs)
                .map(|(player, spec)| Ok((player, build(spec, start)?)))
                .collect::<Result<_, BadAgent>>()?,
            dealer: Dealer::new(&plan.settings, &Company { agents: plan.agents.clone(), people: 0 })?,
            seed: plan.seed,
            specs,
            played: 0,
        };
        let dealer = this.dealer.for_warm_up()?;
        let seed = Seed(plan.seed.rng(Stream::WarmUp).random());
        for number in 0..plan.warm_up.unwrap_or(0) {
            this.play_game(seed, number, dealer.deal(seed, number)?, None)?;
            warmed();
        }
        Ok(this)
    }

    pub fn dealer(&self) -> &Dealer<G> {
        &self.dealer
    }

    /// Scored games so far.
    pub fn played(&self) -> u32 {
        self.played
    }

    /// The agent in a seat.
    pub fn agent(&self, seat: Seat) -> &dyn Agent<G> {
        &*self.agents[seat.index()].1
    }

    /// Draws the seats for the next game.
    pub fn shuffle_seats(&mut self) {
        self.agents.shuffle(&mut self.seed.rng(Stream::Seats { game: self.played }));
    }

    /// Deals and plays the next game.
    pub fn next_game(&mut self, stopwatch: Option<Stopwatch>) -> Result<Logged<G>, MatchError> {
        self.play(self.dealer.deal(self.seed, self.played)?, stopwatch)
    }

    /// Plays the next game on a scenario that the caller chose.
    pub fn play(&mut self, dealt: Dealt<G::Scenario>, stopwatch: Option<Stopwatch>) -> Result<Logged<G>, MatchError> {
        self.played += 1;
        self.play_game(self.seed, self.played - 1, dealt, stopwatch)
    }

    fn play_game(
        &mut self,
        seed: Seed,
        number: u32,
        Dealt { scenario, screened }: Dealt<G::Scenario>,
        stopwatch: Option<Stopwatch>,
    ) -> Result<Logged<G>, MatchError> {
        let seats = G::seat_count(&scenario);
        if seats != self.agents.len() {
            return Err(MatchError::Seats { game: G::ID, seats, agents: self.agents.len() });
        }
        G::admit_to_scenario(&self.specs, &scenario)?;
        let seats = self
            .agents
            .iter()
            .map(|&(player, _)| Occupant::new(player, Some(self.specs[usize::from(player)].to_string())))
            .collect();
        let mut game = Logged::open(Record { screened, ..Record::new(number, scenario, seats) })?;
        let mut agents: Vec<&mut dyn Agent<G>> = self.agents.iter_mut().map(|(_, agent)| &mut **agent as _).collect();
        play(&mut game, &mut agents, seed, stopwatch)?;
        Ok(game)
    }
}
