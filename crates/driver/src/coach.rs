//! Advice for a person: the move that the coach would make, and afterwards the move that cost the most.

use counteroffer_agents::{Agent, AgentSpec, BadAgent, Playable, Reason, Start};
use counteroffer_engine::{Millis, Notice, Points, Rng, Seat, Seed};
use counteroffer_log::{Entry, Logged, Record};
use serde::{Deserialize, Serialize};

use crate::virtual_time::borrowed;
use crate::{Allowed, Driver, MatchError, Restricted, Stopwatch, Timing, play_to_end};

/// The next game waits for the search, so it stops after this long. It begins with the last move.
const SEARCH_LIMIT_MS: f64 = 2_000.0;
/// So many earlier games of a series are told to the coach. The opponents are told them all.
const REMEMBERED_GAMES: usize = 20;
/// Without chat, the coach may sit through several silences before it has a move to suggest.
const MOST_SKIPPED_WAITS: usize = 8;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Advice<A> {
    pub action: A,
    pub reason: Reason,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Regret<A> {
    /// The move's place among the game's actions.
    pub place: usize,
    pub better: A,
    pub cost: Points,
}

/// Advises from one seat's notices and view, and nothing else. `None` if there is nothing to do but wait.
pub fn hint<G: Playable>(
    notices: &[Notice<G::Event>],
    view: &G::View,
    now: Millis,
    rng: &Rng,
    allowed: Allowed,
) -> Option<Advice<G::Action>> {
    let mut coach = Restricted::new(G::coach(view), allowed);
    notices.iter().for_each(|notice| coach.observe(notice));
    let mut decision = coach.decide(now, view, &mut rng.clone());
    // A player who asks has waited long enough.
    for _ in 0..MOST_SKIPPED_WAITS {
        match decision.wake_at {
            Some(later) if decision.actions.is_empty() => decision = coach.decide(later, view, &mut rng.clone()),
            _ => break,
        }
    }
    let explained = |action| Some(Advice { reason: coach.justify(view, &action)?.reason, action });
    decision.actions.into_iter().find_map(explained)
}

/// A finished game, which can be taken up again from any point with the coach in the person's seat.
struct Review<'a, G: Playable> {
    record: &'a Record<G>,
    person: Seat,
    seed: Seed,
    allowed: Allowed,
    /// What each seat's player was told in the earlier games.
    earlier: Vec<Vec<Notice<G::Event>>>,
}

impl<G: Playable> Review<'_, G> {
    /// The game as it stood after its first `count` actions.
    fn after(&self, count: usize) -> Result<Driver<G>, MatchError> {
        let mut game = Logged::open(self.record.before_play())?;
        for entry in &self.record.actions[..count] {
            game.submit(entry.clone()).map_err(|refusal| MatchError::Refused { seat: entry.seat, refusal })?;
        }
        Ok(Driver::new(game, self.seed, Timing::Virtual, self.allowed))
    }

    /// The person's score, if the coach takes over from here.
    fn score_from(&self, mut driver: Driver<G>) -> Result<Points, MatchError> {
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
        Ok(driver.record().outcome.as_ref().map_or(0, |outcome| outcome.scores[self.person.index()]))
    }

    /// What the move at this place cost, against the coach's own. Either way the coach plays on.
    fn regret(&self, place: usize) -> Result<Option<Regret<G::Action>>, MatchError> {
        let Entry { at, seat, action: made, .. } = &self.record.actions[place];
        let mut driver = self.after(place)?;
        driver.advance(*at);
        let notices = [&self.earlier[seat.index()], driver.referee().notices(*seat)].concat();
        let prompt = driver.prompt(*seat);
        let better = match hint::<G>(&notices, &prompt.view, *at, &prompt.rng(), self.allowed) {
            Some(advice) if advice.action != *made => advice.action,
            _ => return Ok(None),
        };
        if driver.act(*seat, better.clone()).is_err() {
            return Ok(None);
        }
        let cost = self.score_from(driver)? - self.score_from(self.after(place + 1)?)?;
        Ok(Some(Regret { place, better, cost }))
    }
}

/// Finds the costliest move in the last of a series' games, which one person played against agents. `None` if the
/// coach would have done no better at any point. What a shortcut did is not the person's move.
pub fn hindsight<G: Playable>(
    records: &[Record<G>],
    seed: Seed,
    allowed: Allowed,
    stopwatch: Stopwatch,
) -> Result<Option<Regret<G::Action>>, MatchError> {
    let deadline = stopwatch() + SEARCH_LIMIT_MS;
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
    let review = Review { record, person, seed, allowed, earlier };
    let is_own_move = |place: &usize| {
        let Entry { seat, action, .. } = &record.actions[*place];
        *seat == person && !G::is_aside(action) && !record.shortcuts.contains(place)
    };
    let regrets = (0..record.actions.len())
        .filter(is_own_move)
        .rev()
        .take_while(|_| stopwatch() < deadline)
        .map(|place| review.regret(place));
    let regrets = regrets.collect::<Result<Vec<_>, _>>()?;
    Ok(regrets.into_iter().flatten().filter(|regret| regret.cost > 0).max_by_key(|regret| regret.cost))
}
