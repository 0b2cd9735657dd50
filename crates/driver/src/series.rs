//! The games of one plan, one after another, with all that each player has been told.

use std::collections::BTreeMap;

use counteroffer_agents::{Agent, AgentSpec, Dealt, Decision, Playable};
use counteroffer_engine::{Notice, Seat};
use counteroffer_log::{AnyRecord, Fault, Logged, Occupant, Record, Recorded, Timestamp};

use crate::virtual_time::borrowed;
use crate::{Driver, MatchError, SeriesPlan, Timing, play_to_end};

/// An aside, such as a smile, is heard after this fraction of a move's delay.
const ASIDES_PER_DELAY: u32 = 3;

/// Why a series cannot go on from its records.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadSeries {
    #[error("games[{place}] is not {game} between a person and the link's agents")]
    OtherPlayers { place: usize, game: &'static str },
    #[error("games[{place}].{fault}")]
    Record { place: usize, fault: Fault },
}

pub struct Series<G: Playable> {
    plan: SeriesPlan,
    timing: Timing,
    earlier: Vec<Record<G>>,
    /// What each player was told in the earlier games.
    earlier_notices: BTreeMap<u8, Vec<Notice<G::Event>>>,
    /// It runs the latest game, and is `None` until the first deal.
    driver: Option<Driver<G>>,
}

impl<G: Playable + Recorded> Series<G> {
    pub fn new(plan: SeriesPlan, timing: Timing) -> Self {
        Self { plan, timing, earlier: Vec::new(), earlier_notices: BTreeMap::new(), driver: None }
    }

    /// Replays the games so far, of which the last may be unfinished.
    pub fn resume(plan: SeriesPlan, timing: Timing, games: &[AnyRecord]) -> Result<Self, BadSeries> {
        let mut series = Self::new(plan, timing);
        for (place, any) in games.iter().enumerate() {
            let record = G::recover(any).filter(|record| series.has_players_of(record));
            let record = record.ok_or(BadSeries::OtherPlayers { place, game: G::ID })?;
            series.open(record.clone()).map_err(|fault| BadSeries::Record { place, fault })?;
        }
        Ok(series)
    }

    fn has_players_of(&self, record: &Record<G>) -> bool {
        let lineup = &self.plan.lineup;
        let is_seated = |player: u8| {
            let occupant = record.seat_of(player).map(|seat| &record.seats[seat.index()]);
            // A host seats people and programs where the plan has their stand-ins.
            let is_as_planned = |occupant: &Occupant| occupant.agent.is_none() == (player < lineup.people);
            occupant.is_some_and(|occupant| record.hosted.is_some() || is_as_planned(occupant))
        };
        record.seats.len() == lineup.seats() && (0..lineup.seats() as u8).all(is_seated)
    }

    fn open(&mut self, record: Record<G>) -> Result<&mut Driver<G>, Fault> {
        let driver = Driver::new(Logged::open(record)?, self.plan.agents_seed, self.timing, self.plan.allowed);
        if let Some(previous) = self.driver.take() {
            for (seat, occupant) in Seat::all(previous.record().seats.len()).zip(&previous.record().seats) {
                let notices = self.earlier_notices.entry(occupant.player).or_default();
                notices.extend_from_slice(previous.referee().notices(seat));
            }
            self.earlier.push(previous.into_game().into_record());
        }
        Ok(self.driver.insert(driver))
    }

    /// How many games have begun, which is also the number of the next.
    pub fn games_begun(&self) -> u32 {
        self.earlier.len() as u32 + u32::from(self.driver.is_some())
    }

    pub fn has_more_games(&self) -> bool {
        self.plan.games.is_none_or(|games| self.games_begun() < games)
    }

    /// Begins the next game on a scenario from [`SeriesPlan::deal_for`]. `seats` is [`SeriesPlan::seats`], with any
    /// names and faces that the people see.
    pub fn begin_game(
        &mut self,
        dealt: Dealt<G::Scenario>,
        seats: Vec<Occupant>,
        started: Option<Timestamp>,
    ) -> Result<&mut Driver<G>, Fault> {
        let record = Record::new(self.games_begun(), dealt.scenario, seats);
        self.open(Record { of: self.plan.games, started, screened: dealt.screened, ..record })
    }

    /// Deals the next game on this thread, and begins it.
    pub fn deal_next_game(&mut self) -> Result<&mut Driver<G>, MatchError> {
        let number = self.games_begun();
        let dealt = self.plan.deal::<G>(number)?;
        Ok(self.begin_game(dealt, self.plan.seats(number), None)?)
    }

    /// Deals the next game and plays it to its end. `players` are by player, and stand in for any people.
    pub fn play_next_game(&mut self, players: &mut [Box<dyn Agent<G>>]) -> Result<&Record<G>, MatchError> {
        let mut seated = borrowed(players);
        let first_seat = self.plan.first_players_seat(self.games_begun());
        seated.rotate_right(first_seat.index().min(self.plan.lineup.seats()));
        let driver = self.deal_next_game()?;
        play_to_end(driver, &mut seated, None)?;
        Ok(driver.record())
    }

    pub fn plan(&self) -> &SeriesPlan {
        &self.plan
    }

    pub fn driver(&self) -> Option<&Driver<G>> {
        self.driver.as_ref()
    }

    pub fn driver_mut(&mut self) -> Option<&mut Driver<G>> {
        self.driver.as_mut()
    }

    /// The latest game, with a player's seat in it.
    pub fn seated(&self, player: u8) -> Option<(&Driver<G>, Seat)> {
        let driver = self.driver.as_ref()?;
        Some((driver, driver.record().seat_of(player)?))
    }

    pub fn seated_mut(&mut self, player: u8) -> Option<(&mut Driver<G>, Seat)> {
        let driver = self.driver.as_mut()?;
        let seat = driver.record().seat_of(player)?;
        Some((driver, seat))
    }

    /// The player numbers of the agents.
    pub fn agent_players(&self) -> impl Iterator<Item = u8> + use<G> {
        self.plan.lineup.people..self.plan.lineup.seats() as u8
    }

    /// The agent that a player is, as the latest game's record has it.
    pub fn agent_of(&self, player: u8) -> Option<Result<AgentSpec, String>> {
        let (driver, seat) = self.seated(player)?;
        Some(driver.record().seats[seat.index()].agent.as_ref()?.parse())
    }

    /// The games before the latest.
    pub fn earlier(&self) -> &[Record<G>] {
        &self.earlier
    }

    /// A change must leave each game as it replays.
    pub fn earlier_mut(&mut self) -> &mut [Record<G>] {
        &mut self.earlier
    }

    pub fn records(&self) -> impl Iterator<Item = &Record<G>> {
        self.earlier.iter().chain(self.driver.as_ref().map(Driver::record))
    }

    pub fn earlier_notices(&self, player: u8) -> &[Notice<G::Event>] {
        self.earlier_notices.get(&player).map_or(&[], Vec::as_slice)
    }

    /// All that a player has been told in the series. A new agent that observes it becomes that player's agent.
    pub fn notices(&self, player: u8) -> impl Iterator<Item = &Notice<G::Event>> {
        let latest = self.seated(player).map_or(&[][..], |(driver, seat)| driver.referee().notices(seat));
        self.earlier_notices(player).iter().chain(latest)
    }

    /// How long after the question a decision should be given to the driver. What no person hears has no delay, so
    /// that the wait gives no private talk away.
    pub fn delay_of(&self, decision: &Decision<G::Action>) -> Option<u32> {
        let full = self.plan.delay_ms;
        let delay = |action: &G::Action| if G::is_aside(action) { full / ASIDES_PER_DELAY } else { full };
        self.driver.as_ref()?.heard_by_people(decision).into_iter().map(delay).max()
    }
}
