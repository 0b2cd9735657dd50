//! Who plays a series, where they sit, and how its games are dealt.

use counteroffer_agents::{BadSetup, Dealer, Dealt, Lineup, Playable};
use counteroffer_engine::{BadScenario, Rng, Seat, Seed, Stream};
use counteroffer_log::{Occupant, Recorded, SeatChoice, json, read};
use serde_json::Value;

use crate::{Allowed, MatchError};

pub const DEFAULT_DELAY_MS: u32 = 1_200;

/// A series with every default filled in. A play link and a study's step each make one.
#[derive(Clone, Debug, PartialEq)]
pub struct SeriesPlan {
    /// The people are the players from 0, and the agents follow them.
    pub lineup: Lineup,
    /// The other players follow player 0 around the table.
    pub seat: SeatChoice,
    /// With `None` the series lasts until the players stop.
    pub games: Option<u32>,
    /// It breaks the agents' ties.
    pub agents_seed: Seed,
    pub dealing_seed: Seed,
    /// How many of the seed's scenarios to skip.
    pub skipped: u32,
    /// Of two values for one key, the later counts.
    pub settings: Vec<(String, String)>,
    /// If there are any, they are played in turn and nothing is drawn.
    pub scenarios: Vec<Value>,
    pub allowed: Allowed,
    /// People hear an agent's move this long after it was asked, however long it really took.
    pub delay_ms: u32,
}

/// Where the scenario of one game comes from.
pub enum Deal<G: Playable> {
    Fixed(Dealt<G::Scenario>),
    /// Drawing can be slow, so the page leaves it to its worker.
    Drawn(Draw),
}

/// All that a drawn scenario is a function of.
#[derive(Clone, Debug, PartialEq)]
pub struct Draw {
    pub settings: Vec<(String, String)>,
    pub lineup: Lineup,
    pub seed: Seed,
    pub game: u32,
}

impl Draw {
    pub fn deal<G: Playable>(&self) -> Result<Dealt<G::Scenario>, MatchError> {
        self.deal_from::<G>(self.seed.rng(Stream::Deal { game: self.game }))
    }

    /// Leaves the seed aside, and draws from this generator.
    pub fn deal_from<G: Playable>(&self, rng: Rng) -> Result<Dealt<G::Scenario>, MatchError> {
        let dealt = Dealer::<G>::new(&self.settings, &self.lineup)?.deal_from(rng, self.game)?;
        G::admit_to_scenario(&self.lineup.agents, &dealt.scenario)?;
        Ok(dealt)
    }
}

impl SeriesPlan {
    /// Begins so many scenarios later, whether they are drawn or fixed.
    pub fn skipping(mut self, games: u32) -> Self {
        let passed = (games as usize).checked_rem(self.scenarios.len());
        self.scenarios.rotate_left(passed.unwrap_or(0));
        Self { skipped: self.skipped + games, ..self }
    }

    /// Draws whatever each agent is to keep for the whole series.
    pub fn settle_agents<G: Playable>(&mut self, rng: &mut Rng) {
        self.lineup.agents.iter_mut().for_each(|spec| G::settle(spec, rng));
    }

    /// The seat of player 0 in a game of the series.
    pub fn first_players_seat(&self, game: u32) -> Seat {
        self.seat.in_game(game, self.lineup.seats())
    }

    /// Who sits in each seat in a game of the series.
    pub fn seats(&self, game: u32) -> Vec<Occupant> {
        let people = (0..self.lineup.people).map(|_| None);
        let agents = self.lineup.agents.iter().map(|spec| Some(spec.to_string()));
        Occupant::around_table(people.chain(agents), self.first_players_seat(game))
    }

    /// Checks the settings against the players.
    pub fn dealer<G: Playable>(&self) -> Result<Dealer<G>, BadSetup> {
        Dealer::new(&self.settings, &self.lineup)
    }

    pub fn deal_for<G: Playable + Recorded>(&self, game: u32) -> Result<Deal<G>, BadScenario> {
        if !self.scenarios.is_empty() {
            let given = &self.scenarios[game as usize % self.scenarios.len()];
            let scenario = fixed_scenario::<G>(given, &self.settings)?;
            G::admit_to_scenario(&self.lineup.agents, &scenario).map_err(|fault| BadScenario(fault.to_string()))?;
            let seats = G::seat_count(&scenario);
            if seats != self.lineup.seats() {
                return Err(BadScenario(format!("has {seats} seats, but there are {} players", self.lineup.seats())));
            }
            return Ok(Deal::Fixed(Dealt { scenario, screened: false }));
        }
        let mut settings = self.settings.clone();
        if G::SCREEN.is_some() {
            // It comes first, so that the plan's own settings can name another seat.
            settings.insert(0, ("screened-seat".into(), self.first_players_seat(game).other().to_string()));
        }
        let lineup = self.lineup.clone();
        Ok(Deal::Drawn(Draw { settings, lineup, seed: self.dealing_seed, game: self.skipped + game }))
    }

    pub fn deal<G: Playable + Recorded>(&self, game: u32) -> Result<Dealt<G::Scenario>, MatchError> {
        match self.deal_for::<G>(game)? {
            Deal::Fixed(dealt) => Ok(dealt),
            Deal::Drawn(draw) => draw.deal::<G>(),
        }
    }
}

/// Reads a scenario that a study or an experiment fixes, applies the settings, and checks it.
pub fn fixed_scenario<G: Playable + Recorded>(
    given: &Value,
    settings: &[(String, String)],
) -> Result<G::Scenario, BadScenario> {
    let mut scenario = json::typed(given).map_err(|fault| BadScenario(fault.to_string()))?;
    Dealer::<G>::amend(&mut scenario, settings).map_err(|fault| BadScenario(fault.to_string()))?;
    read::check_scenario::<G>(&scenario)?;
    Ok(scenario)
}
