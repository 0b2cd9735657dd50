//! A finished game, which can be taken up again from any point with the coach in the person's seat.

use counteroffer_agents::{Agent, AgentSpec, BadAgent, Playable, Start};
use counteroffer_engine::{Notice, Outcome, Points, Seat, Seed};
use counteroffer_log::{Logged, Record};

use crate::virtual_time::borrowed;
use crate::{Allowed, Driver, MatchError, Restricted, Timing, play_to_end};

/// So many earlier games of a series are told to the coach. The opponents are told them all.
const REMEMBERED_GAMES: usize = 20;
const MOST_REPLAYS: u64 = 5;
/// Each replay tells the opponents the whole series again, so there is one fewer for every so many games.
const GAMES_FOR_ONE_FEWER: u64 = 10;

pub(crate) fn replays_for<G: Playable>(records: &[Record<G>]) -> u64 {
    MOST_REPLAYS.saturating_sub(records.len() as u64 / GAMES_FOR_ONE_FEWER).max(1)
}

pub(crate) struct Review<'a, G: Playable> {
    pub record: &'a Record<G>,
    pub person: Seat,
    /// This is the seed of the agents' chance in the real game, and in the first replay.
    pub seed: Seed,
    pub allowed: Allowed,
    /// What each seat's player was told in the earlier games.
    pub earlier: Vec<Vec<Notice<G::Event>>>,
    replays: u64,
}

impl<'a, G: Playable> Review<'a, G> {
    /// Reviews the last of a series' games. `None` unless one person played it.
    pub fn of(
        records: &'a [Record<G>],
        seed: Seed,
        allowed: Allowed,
        replays: u64,
    ) -> Result<Option<Self>, MatchError> {
        let Some((record, before)) = records.split_last() else { return Ok(None) };
        let Some(person) = record.person() else { return Ok(None) };
        let mut earlier = vec![Vec::new(); record.seats.len()];
        for (age, old) in (0..before.len()).rev().zip(before) {
            let referee = old.replay()?;
            for (seat, occupant) in Seat::all(old.seats.len()).zip(&old.seats) {
                let is_remembered = occupant.agent.is_some() || age < REMEMBERED_GAMES;
                if is_remembered && let Some(latest_seat) = record.seat_of(occupant.player) {
                    earlier[latest_seat.index()].extend_from_slice(referee.notices(seat));
                }
            }
        }
        Ok(Some(Self { record, person, seed, allowed, earlier, replays }))
    }

    /// The game as it stood after its first `count` actions, with this seed for all further chance.
    pub fn after(&self, count: usize, seed: Seed) -> Result<Driver<G>, MatchError> {
        let mut game = Logged::open(self.record.before_play())?;
        for entry in &self.record.actions[..count] {
            game.submit(entry.clone()).map_err(|refusal| MatchError::Refused { seat: entry.seat, refusal })?;
        }
        Ok(Driver::new(game, seed, Timing::Virtual, self.allowed))
    }

    /// How the game ends, if the coach takes over from here.
    pub fn play_on(&self, mut driver: Driver<G>) -> Result<Option<Outcome>, MatchError> {
        let mut agents = Vec::new();
        for (occupant, earlier) in self.record.seats.iter().zip(&self.earlier) {
            let mut agent: Box<dyn Agent<G>> = match &occupant.agent {
                Some(spec) => G::agent(&spec.parse::<AgentSpec>().map_err(BadAgent::Unsuited)?, Start::Trained)?,
                None => Box::new(Restricted::new(G::coach(&driver.referee().view(self.person)), self.allowed)),
            };
            earlier.iter().for_each(|notice| agent.observe(notice));
            agents.push(agent);
        }
        play_to_end(&mut driver, &mut borrowed(&mut agents), None)?;
        Ok(driver.record().outcome.clone())
    }

    /// Takes the mean of some points over the replays' seeds, and rounds it down.
    pub fn mean(&self, points: &dyn Fn(Seed) -> Result<Points, MatchError>) -> Result<Points, MatchError> {
        let mut sum = 0;
        for replay in 0..self.replays {
            sum += i64::from(points(Seed(self.seed.0.wrapping_add(replay)))?);
        }
        Ok(sum.div_euclid(self.replays as i64) as Points)
    }
}
