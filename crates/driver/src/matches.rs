//! A series among the same agents, who keep what they learn. It keeps no records, so it can be of any length.

use counteroffer_agents::{Agent, AgentSpec, BadAgent, Dealer, Dealt, Lineup, Playable, Start};
use counteroffer_engine::{Seat, Seed, Stream};
use counteroffer_log::{Logged, Occupant, Record};
use rand::RngExt;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use crate::virtual_time::{Seated, play_until};
use crate::{Allowed, Driver, MatchError, Stops, Stopwatch, Timing};

/// What a [`Match`] is a function of.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    /// The agents are by seat, until [`Match::shuffle_seats`] moves them.
    pub agents: Vec<AgentSpec>,
    pub seed: Seed,
    /// Unscored games that untrained agents play first. With `None` they start trained.
    pub warm_up: Option<u32>,
    pub settings: Vec<(String, String)>,
}

/// Makes the agent for a player. [`Playable::agent`] is the one that knows only our own.
pub type Builder<'a, G> = &'a dyn Fn(&AgentSpec, Start) -> Result<Box<dyn Agent<G>>, BadAgent>;

pub struct Match<G: Playable> {
    dealer: Dealer<G>,
    seed: Seed,
    /// The specs are by player.
    specs: Vec<AgentSpec>,
    /// The agents are by seat, each with its player number. In a population the rest follow, and sit the game out.
    agents: Vec<(u8, Box<dyn Agent<G>>)>,
    seats: usize,
    played: u32,
}

impl<G: Playable> Seated<G> for (u8, Box<dyn Agent<G>>) {
    fn agent(&mut self) -> &mut dyn Agent<G> {
        &mut *self.1
    }
}

impl<G: Playable> Match<G> {
    /// Builds the agents and plays their warm-up, calling `warmed` after each of its games.
    pub fn new(plan: &Plan, warmed: impl FnMut()) -> Result<Self, MatchError> {
        Self::built_by(&G::agent, plan, warmed)
    }

    pub fn built_by(build: Builder<G>, plan: &Plan, warmed: impl FnMut()) -> Result<Self, MatchError> {
        Self::of_population(build, plan, plan.agents.len(), warmed)
    }

    /// Makes a match with fewer seats than agents. Who plays is drawn for each warm-up game, and after that by
    /// [`Match::shuffle_seats`].
    pub fn of_population(
        build: Builder<G>,
        plan: &Plan,
        seats: usize,
        mut warmed: impl FnMut(),
    ) -> Result<Self, MatchError> {
        let lineup = Lineup { agents: plan.agents.iter().take(seats).cloned().collect(), people: 0 };
        let start = if plan.warm_up.is_some() { Start::Untrained } else { Start::Trained };
        let mut specs = plan.agents.clone();
        let mut rng = plan.seed.rng(Stream::Assignment);
        specs.iter_mut().for_each(|spec| G::settle(spec, &mut rng));
        let mut this = Self {
            agents: (0..=u8::MAX)
                .zip(&specs)
                .map(|(player, spec)| Ok((player, build(spec, start)?)))
                .collect::<Result<_, BadAgent>>()?,
            dealer: Dealer::new(&plan.settings, &lineup)?,
            seats: lineup.seats(),
            seed: plan.seed,
            specs,
            played: 0,
        };
        let dealer = this.dealer.for_warm_up()?;
        let seed = Seed(plan.seed.rng(Stream::WarmUp).random());
        for number in 0..plan.warm_up.unwrap_or(0) {
            if this.seats < this.agents.len() {
                this.agents.shuffle(&mut seed.rng(Stream::Seats { game: number }));
            }
            this.play_game(seed, number, dealer.deal(seed, number)?, None)?;
            warmed();
        }
        Ok(this)
    }

    pub fn dealer(&self) -> &Dealer<G> {
        &self.dealer
    }

    /// How many scored games have been played.
    pub fn played(&self) -> u32 {
        self.played
    }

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

    /// Begins the next game, which the caller steps with [`Match::play_until`].
    pub fn begin(&mut self, dealt: Dealt<G::Scenario>) -> Result<Driver<G>, MatchError> {
        self.played += 1;
        self.driver_for(self.seed, self.played - 1, dealt)
    }

    /// Plays until a seat is due for which `stops` holds, and returns that seat. `None` means that the game is over.
    pub fn play_until(&mut self, driver: &mut Driver<G>, stops: Stops<G>) -> Result<Option<Seat>, MatchError> {
        play_until(driver, &mut self.agents[..self.seats], None, stops)
    }

    /// Builds every agent anew, so that it knows nothing of the games so far.
    pub fn renew_agents(&mut self, build: Builder<G>) -> Result<(), BadAgent> {
        for (player, agent) in &mut self.agents {
            *agent = build(&self.specs[usize::from(*player)], Start::Trained)?;
        }
        Ok(())
    }

    fn play_game(
        &mut self,
        seed: Seed,
        number: u32,
        dealt: Dealt<G::Scenario>,
        stopwatch: Option<Stopwatch>,
    ) -> Result<Logged<G>, MatchError> {
        let mut driver = self.driver_for(seed, number, dealt)?;
        play_until(&mut driver, &mut self.agents[..self.seats], stopwatch, &|_, _| false)?;
        Ok(driver.into_game())
    }

    fn driver_for(&self, seed: Seed, number: u32, dealt: Dealt<G::Scenario>) -> Result<Driver<G>, MatchError> {
        let Dealt { scenario, screened } = dealt;
        let seats = G::seat_count(&scenario);
        if seats != self.seats {
            return Err(MatchError::Seats { game: G::ID, seats, agents: self.seats });
        }
        G::admit_to_scenario(&self.specs, &scenario)?;
        let seats = self.agents[..seats]
            .iter()
            .map(|&(player, _)| Occupant::new(player, Some(self.specs[usize::from(player)].to_string())))
            .collect();
        let game = Logged::open(Record { screened, ..Record::new(number, scenario, seats) })?;
        Ok(Driver::new(game, seed, Timing::Virtual, Allowed::ALL))
    }
}
