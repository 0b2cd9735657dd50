//! Runs the agents of logged games again, to see whether they make the logged moves.

use std::collections::btree_map::Entry as Slot;
use std::collections::{BTreeMap, VecDeque};

use counteroffer_agents::{Agent, AgentSpec, BadAgent, Playable, Start};
use counteroffer_engine::{Millis, Seat, Seed};
use counteroffer_log::{Entry, Fault, Logged, Record};

use crate::virtual_time::tell_news;
use crate::{Allowed, Driver, Timing};

/// Each message begins with the field of the record that is at fault.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Mismatch {
    #[error("seats[{seat}]: {cause}")]
    Agent { seat: Seat, cause: String },
    #[error("actions[{index}]: the agent, run again, moves otherwise")]
    Move { index: usize },
    #[error(transparent)]
    Record(#[from] Fault),
}

/// The agents of one series, which learn from game to game as they did when it was played.
pub struct Rerun<G: Playable> {
    seed: Seed,
    by_player: BTreeMap<u8, Box<dyn Agent<G>>>,
}

impl<G: Playable> Rerun<G> {
    pub fn new(agents_seed: Seed) -> Self {
        Self { seed: agents_seed, by_player: BTreeMap::new() }
    }

    /// Checks the next game of the series. The log gives the order and the times of the moves.
    pub fn check(&mut self, record: &Record<G>) -> Result<(), Mismatch> {
        self.build_agents(record)?;
        // Logs from before a condition was enforced may hold what it forbids.
        let mut driver = Driver::new(Logged::open(record.before_play())?, self.seed, Timing::Real, Allowed::ALL);
        let mut planned = vec![VecDeque::new(); record.seats.len()];
        for (index, entry) in record.actions.iter().enumerate() {
            if !G::is_aside(&entry.action)
                && let Some(agent) = self.agent_in(record, entry.seat)
                && !makes_move(&mut driver, agent, &mut planned[entry.seat.index()], entry)
            {
                return Err(Mismatch::Move { index });
            }
            driver.submit(entry.clone()).map_err(|refusal| Fault::Action { index, refusal })?;
        }
        driver.advance(record.clock);
        if let Some(forfeit) = &record.forfeit {
            driver.forfeit(forfeit.seat, forfeit.reason.clone());
        }
        for seat in Seat::all(record.seats.len()) {
            if let Some(agent) = self.agent_in(record, seat) {
                tell_news(&driver, seat, agent);
            }
        }
        Ok(())
    }

    fn build_agents(&mut self, record: &Record<G>) -> Result<(), Mismatch> {
        for (seat, occupant) in Seat::all(record.seats.len()).zip(&record.seats) {
            let Some(spec) = &occupant.agent else { continue };
            let on_seat = |cause: String| Mismatch::Agent { seat, cause };
            let spec: AgentSpec = spec.parse().map_err(on_seat)?;
            let on_agent = |fault: BadAgent| on_seat(fault.to_string());
            // Each game's record is checked, although only the first builds the agent.
            G::recipe(&spec).map_err(on_agent)?;
            G::admit_to_scenario(std::slice::from_ref(&spec), &record.scenario).map_err(on_agent)?;
            if let Slot::Vacant(slot) = self.by_player.entry(occupant.player) {
                slot.insert(G::agent(&spec, Start::Trained).map_err(on_agent)?);
            }
        }
        Ok(())
    }

    fn agent_in(&mut self, record: &Record<G>, seat: Seat) -> Option<&mut dyn Agent<G>> {
        let occupant = record.seats.get(seat.index()).filter(|occupant| occupant.agent.is_some())?;
        Some(&mut **self.by_player.get_mut(&occupant.player)?)
    }
}

/// Whether a logged move is the next of the agent's last decision, or the first of a new one.
///
/// The log has the time at which a move was taken, not the time at which the agent was asked. The driver asks at
/// the latest news and at the agent's own wake-up, and in real time the question may be as late as the move.
fn makes_move<G: Playable>(
    driver: &mut Driver<G>,
    agent: &mut dyn Agent<G>,
    planned: &mut VecDeque<G::Action>,
    entry: &Entry<G::Action>,
) -> bool {
    if planned.pop_front().as_ref() == Some(&entry.action) {
        return true;
    }
    let latest_news = driver.now();
    let mut ask_at = |time: Millis| {
        driver.advance(time);
        tell_news(driver, entry.seat, agent);
        let decision = driver.ask_agent(entry.seat, agent);
        *planned = decision.actions.into_iter().filter(|action| !G::is_aside(action)).collect();
        (planned.pop_front().as_ref() == Some(&entry.action), decision.wake_at)
    };
    let (is_made, wake_at) = ask_at(latest_news);
    let mut later_times = wake_at.filter(|&time| time < entry.at).into_iter().chain([entry.at]);
    is_made || later_times.any(|time| ask_at(time).0)
}
