//! Steps a driver among agents that are in this process, with no waiting.

use counteroffer_agents::{Agent, Playable, Standing};
use counteroffer_engine::{Seat, Seed};
use counteroffer_log::Logged;

use crate::{Allowed, Driver, MatchError, Next, Reply, Timing};

/// Reads real time in milliseconds, for logging how long decisions take.
pub type Stopwatch<'a> = &'a dyn Fn() -> f64;

/// Plays one game to its end, with no condition. `agents` are by seat.
pub fn play<G: Playable>(
    game: &mut Logged<G>,
    agents: &mut [&mut dyn Agent<G>],
    seed: Seed,
    stopwatch: Option<Stopwatch>,
) -> Result<(), MatchError> {
    let mut driver = Driver::new(game.clone(), seed, Timing::Virtual, Allowed::ALL);
    let result = play_to_end(&mut driver, agents, stopwatch);
    *game = driver.into_game();
    result
}

/// Plays a driver's game to its end. `agents` are by seat, and stand in for any people.
pub fn play_to_end<G: Playable>(
    driver: &mut Driver<G>,
    agents: &mut [&mut dyn Agent<G>],
    stopwatch: Option<Stopwatch>,
) -> Result<(), MatchError> {
    let seats = driver.record().seats.len();
    if agents.len() != seats {
        return Err(MatchError::Seats { game: G::ID, seats, agents: agents.len() });
    }
    driver.use_stand_ins();
    play_until(driver, agents, stopwatch, &|_, _| false).map(drop)
}

/// Says whether the caller makes this seat's next decision itself.
pub type Stops<'a, G> = &'a dyn Fn(&Driver<G>, Seat) -> bool;

/// An agent in a seat, however its owner keeps it.
pub(crate) trait Seated<G: Playable> {
    fn agent(&mut self) -> &mut dyn Agent<G>;
}

impl<G: Playable> Seated<G> for &mut dyn Agent<G> {
    fn agent(&mut self) -> &mut dyn Agent<G> {
        *self
    }
}

/// Plays until a seat is due for which `stops` holds, and returns that seat. `None` means that the game is over.
pub(crate) fn play_until<G: Playable>(
    driver: &mut Driver<G>,
    agents: &mut [impl Seated<G>],
    stopwatch: Option<Stopwatch>,
    stops: Stops<G>,
) -> Result<Option<Seat>, MatchError> {
    loop {
        match driver.next() {
            Next::Ask(seat) if stops(driver, seat) => return Ok(Some(seat)),
            Next::Ask(seat) => {
                let agent = agents[seat.index()].agent();
                let began = stopwatch.map(|read| read());
                tell_news(driver, seat, agent);
                let decision = driver.ask_agent(seat, agent);
                let compute_ms = stopwatch.zip(began).map(|(read, began)| read() - began);
                driver.log_notes(seat, agent.take_notes());
                driver.reply(seat, Reply { decision, standing: agent.standing(), compute_ms })?;
            }
            Next::Wait { until: Some(time), .. } => driver.advance(time),
            Next::Wait { seats, until: None } => {
                let outside = seats.iter().find(|seat| agents[seat.index()].agent().standing() != Standing::Ours);
                let idle = outside.ok_or(MatchError::Stalled)?;
                driver.forfeit(idle, "the game was waiting for it, and it made no move".into());
            }
            Next::Over => {
                for (seat, seated) in Seat::all(agents.len()).zip(agents) {
                    tell_news(driver, seat, seated.agent());
                    driver.record().outcome.iter().for_each(|outcome| seated.agent().learn_outcome(outcome));
                }
                return Ok(None);
            }
        }
    }
}

pub(crate) fn tell_news<G: Playable>(driver: &Driver<G>, seat: Seat, agent: &mut dyn Agent<G>) {
    driver.news(seat).iter().for_each(|notice| agent.observe(notice));
}

/// Lends out boxed agents in the form that [`play_to_end`] takes.
pub(crate) fn borrowed<'a, G: Playable>(
    agents: impl IntoIterator<Item = &'a mut Box<dyn Agent<G>>>,
) -> Vec<&'a mut dyn Agent<G>> {
    agents.into_iter().map(|agent| &mut **agent as &mut dyn Agent<G>).collect()
}
