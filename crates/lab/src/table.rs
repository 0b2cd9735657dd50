//! Drives the referee with virtual time.

use counteroffer_agents::{Agent, Playable};
use counteroffer_engine::{Millis, Refusal, Seat, Seed, Stream};
use counteroffer_study::{Entry, Logged};

use crate::MatchError;

/// Reads real time in milliseconds, for logging how long decisions take.
pub type Stopwatch<'a> = &'a dyn Fn() -> f64;

/// Plays one game to its end. `agents` are by seat.
pub fn play<G: Playable>(
    game: &mut Logged<G>,
    agents: &mut [&mut dyn Agent<G>],
    seed: Seed,
    stopwatch: Option<Stopwatch>,
) -> Result<(), MatchError> {
    let mut told = vec![0; agents.len()];
    let mut wake_at: Vec<Option<Millis>> = vec![None; agents.len()];
    loop {
        let mut anyone_asked = false;
        for (seat, agent) in Seat::all(agents.len()).zip(agents.iter_mut()) {
            let (referee, now) = (game.referee(), game.record().clock);
            let news = &referee.notices(seat)[told[seat.index()]..];
            if news.is_empty() && wake_at[seat.index()].is_none_or(|wake_at| wake_at > now) {
                continue;
            }
            anyone_asked = true;
            let began = stopwatch.map(|read| read());
            news.iter().for_each(|notice| agent.observe(notice));
            told[seat.index()] += news.len();
            wake_at[seat.index()] = None;
            if game.record().outcome.is_some() {
                continue;
            }

            let mut rng = seed.rng(Stream::Decision { game: game.record().number, seat, moves: referee.moves() });
            let decision = agent.decide(now, &referee.view(seat), &mut rng);
            let compute_ms = stopwatch.zip(began).map(|(read, began)| read() - began);
            wake_at[seat.index()] = decision.wake_at.filter(|&wake_at| wake_at > now);
            for action in decision.actions {
                let is_aside = G::is_aside(&action);
                let at = game.record().clock + G::PACE.filter(|_| !is_aside).unwrap_or(0);
                match game.submit(Entry { at, seat, action, compute_ms }) {
                    Err(Refusal::GameOver) | Ok(()) => {}
                    Err(_) if is_aside => {}
                    Err(refusal) => return Err(MatchError::Refused { seat, refusal }),
                }
            }
        }
        if !anyone_asked {
            if game.record().outcome.is_some() {
                return Ok(());
            }
            let next = wake_at.iter().copied().chain([game.referee().deadline()]).flatten().min();
            game.advance(next.ok_or(MatchError::Stalled)?);
        }
    }
}
