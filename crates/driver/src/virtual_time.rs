//! Drives the referee with virtual time.

use counteroffer_agents::{Agent, Playable, Standing};
use counteroffer_engine::{Millis, Refusal, Seat, Seed, Stream};
use counteroffer_log::{Entry, Logged};

use crate::MatchError;

/// Reads real time in milliseconds, for logging how long decisions take.
pub type Stopwatch<'a> = &'a dyn Fn() -> f64;

/// Bounds a game in which a guest does nothing but ask to be woken.
const MOST_ALARMS: u32 = 10_000;

/// Plays one game to its end. `agents` are by seat.
pub fn play<G: Playable>(
    game: &mut Logged<G>,
    agents: &mut [&mut dyn Agent<G>],
    seed: Seed,
    stopwatch: Option<Stopwatch>,
) -> Result<(), MatchError> {
    let mut told = vec![0; agents.len()];
    let mut wake_at: Vec<Option<Millis>> = vec![None; agents.len()];
    let mut alarms = vec![0; agents.len()];
    loop {
        let mut anyone_asked = false;
        for (seat, agent) in Seat::all(agents.len()).zip(agents.iter_mut()) {
            let (referee, now) = (game.referee(), game.record().clock);
            let news = &referee.notices(seat)[told[seat.index()]..];
            if news.is_empty() && wake_at[seat.index()].is_none_or(|wake_at| wake_at > now) {
                continue;
            }
            anyone_asked = true;
            alarms[seat.index()] += u32::from(news.is_empty());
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
            let is_guest = match agent.standing() {
                Standing::Ours => false,
                Standing::Guest => true,
                Standing::Failed(reason) => {
                    game.forfeit(seat, reason);
                    continue;
                }
            };
            if is_guest && alarms[seat.index()] > MOST_ALARMS {
                game.forfeit(seat, format!("it asked to be woken more than {MOST_ALARMS} times"));
            }
            for action in decision.actions {
                let is_aside = G::is_aside(&action);
                let at = game.record().clock + G::PACE.filter(|_| !is_aside).unwrap_or(0);
                let written = is_guest.then(|| serde_json::to_string(&action).unwrap_or_default());
                match (game.submit(Entry { at, seat, action, compute_ms }), written) {
                    (Ok(()) | Err(Refusal::GameOver), _) => {}
                    (Err(Refusal::TooMuchTalk(_)), _) | (Err(_), None) if is_aside => {}
                    (Err(refusal), Some(action)) => {
                        game.forfeit(seat, format!("the rules refuse {action}, because {refusal}"))
                    }
                    (Err(refusal), None) => return Err(MatchError::Refused { seat, refusal }),
                }
            }
        }
        if !anyone_asked {
            if game.record().outcome.is_some() {
                return Ok(());
            }
            let next = wake_at.iter().copied().chain([game.referee().deadline()]).flatten().min();
            let idler = game.referee().awaited().iter().find(|seat| agents[seat.index()].standing() != Standing::Ours);
            match (next, idler) {
                (Some(next), _) => game.advance(next),
                (None, Some(seat)) => game.forfeit(seat, "the game was waiting for it, and it made no move".into()),
                (None, None) => return Err(MatchError::Stalled),
            }
        }
    }
}
