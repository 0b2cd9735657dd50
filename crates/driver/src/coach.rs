//! Advice for a person: the move that the coach would make, and afterwards the move that cost the most.

use counteroffer_agents::{Agent, Playable, Reason};
use counteroffer_engine::{Millis, Notice, Points, Rng, Seed};
use counteroffer_log::{Entry, Record};
use serde::{Deserialize, Serialize};

use crate::review::{Review, replays_for};
use crate::{Allowed, MatchError, Restricted, Stopwatch};

/// The next game waits for the search, so it stops after this long. It begins with the last move.
const SEARCH_LIMIT_MS: f64 = 2_000.0;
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

/// Finds the costliest move in the last of a series' games, which one person played against agents. `None` if the
/// coach would have done no better at any point. What a shortcut did is not the person's move.
pub fn hindsight<G: Playable>(
    records: &[Record<G>],
    seed: Seed,
    allowed: Allowed,
    stopwatch: Stopwatch,
) -> Result<Option<Regret<G::Action>>, MatchError> {
    costliest_move(records, seed, allowed, 1, stopwatch)
}

/// Does the same with each move's cost as a mean over several replays, so that one lucky answer does not decide.
pub fn thorough_hindsight<G: Playable>(
    records: &[Record<G>],
    seed: Seed,
    allowed: Allowed,
    stopwatch: Stopwatch,
) -> Result<Option<Regret<G::Action>>, MatchError> {
    costliest_move(records, seed, allowed, replays_for(records), stopwatch)
}

fn costliest_move<G: Playable>(
    records: &[Record<G>],
    seed: Seed,
    allowed: Allowed,
    replays: u64,
    stopwatch: Stopwatch,
) -> Result<Option<Regret<G::Action>>, MatchError> {
    let deadline = stopwatch() + SEARCH_LIMIT_MS;
    let Some(review) = Review::of(records, seed, allowed, replays)? else { return Ok(None) };
    let is_own_move = |place: &usize| {
        let Entry { seat, action, .. } = &review.record.actions[*place];
        *seat == review.person && !G::is_aside(action) && !review.record.shortcuts.contains(place)
    };
    let regrets = (0..review.record.actions.len())
        .filter(is_own_move)
        .rev()
        .take_while(|_| stopwatch() < deadline)
        .map(|place| regret(&review, place));
    let regrets = regrets.collect::<Result<Vec<_>, _>>()?;
    Ok(regrets.into_iter().flatten().filter(|regret| regret.cost > 0).max_by_key(|regret| regret.cost))
}

/// What the move at this place cost, against the coach's own. Either way the coach plays on.
fn regret<G: Playable>(review: &Review<G>, place: usize) -> Result<Option<Regret<G::Action>>, MatchError> {
    let Entry { at, seat, action: made, .. } = &review.record.actions[place];
    let just_before = |seed: Seed| {
        let mut driver = review.after(place, seed)?;
        driver.advance(*at);
        Ok::<_, MatchError>(driver)
    };
    let mut driver = just_before(review.seed)?;
    let notices = [&review.earlier[seat.index()], driver.referee().notices(*seat)].concat();
    let prompt = driver.prompt(*seat);
    let better = match hint::<G>(&notices, &prompt.view, *at, &prompt.rng(), review.allowed) {
        Some(advice) if advice.action != *made && driver.act(*seat, advice.action.clone()).is_ok() => advice.action,
        _ => return Ok(None),
    };
    let score = |driver| Ok::<_, MatchError>(review.play_on(driver)?.map_or(0, |it| it.scores[seat.index()]));
    let cost = review.mean(&|seed| {
        let mut driver = just_before(seed)?;
        // The rules took this move a moment ago, and they use no chance.
        let _ = driver.act(*seat, better.clone());
        Ok(score(driver)? - score(review.after(place + 1, seed)?)?)
    })?;
    Ok(Some(Regret { place, better, cost }))
}
