//! Advice for a person: the move that the coach would make, and afterwards the move that cost the most.

use counteroffer_agents::{Agent, AgentSpec, BadAgent, Playable, Reason, Start};
use counteroffer_engine::{Millis, Notice, Points, Rng, Seat, Seed, Stream};
use counteroffer_log::{Entry, Logged, Occupant, Record};
use serde::{Deserialize, Serialize};

use crate::{MatchError, Stopwatch, play};

/// The next game waits for the search, so it stops after this long. It begins with the last move.
const PATIENCE_MS: f64 = 2_000.0;
/// So many earlier games of a series are told to the coach. The opponents are told them all.
const COACHS_MEMORY: usize = 20;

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

fn suggest<G: Playable>(coach: &dyn Agent<G>, view: &G::View, now: Millis, rng: &Rng) -> Option<Advice<G::Action>> {
    let mut decision = coach.decide(now, view, &mut rng.clone());
    // A player who asks has waited long enough.
    if let Some(later) = decision.wake_at.filter(|_| decision.actions.is_empty()) {
        decision = coach.decide(later, view, &mut rng.clone());
    }
    decision
        .actions
        .into_iter()
        .find_map(|action| Some(Advice { reason: coach.justify(view, &action)?.reason, action }))
}

/// From one seat's notices and view, and nothing else. `None` if there is nothing to do but wait.
pub fn advise<G: Playable>(
    notices: &[Notice<G::Event>],
    view: &G::View,
    now: Millis,
    rng: &Rng,
) -> Option<Advice<G::Action>> {
    let mut coach = G::coach(view);
    notices.iter().for_each(|notice| coach.observe(notice));
    suggest(&*coach, view, now, rng)
}

/// A finished game, which can be taken up again from any point with the coach in the person's seat.
struct Rehearsal<'a, G: Playable> {
    record: &'a Record<G>,
    person: Seat,
    seed: Seed,
    /// By seat: what its player was told in the earlier games.
    earlier: Vec<Vec<Notice<G::Event>>>,
}

impl<G: Playable> Rehearsal<'_, G> {
    fn opened(&self, actions: usize) -> Result<Logged<G>, MatchError> {
        let blank = Record { actions: Vec::new(), clock: 0, outcome: None, forfeit: None, ..self.record.clone() };
        let mut game = Logged::open(blank)?;
        for entry in &self.record.actions[..actions] {
            game.submit(entry.clone()).map_err(|refusal| MatchError::Refused { seat: entry.seat, refusal })?;
        }
        Ok(game)
    }

    /// The person's score, if the coach takes over from here.
    fn score_from(&self, mut game: Logged<G>) -> Result<Points, MatchError> {
        let build = |(occupant, earlier): (&Occupant, &Vec<Notice<G::Event>>)| {
            let mut agent = match &occupant.agent {
                Some(spec) => G::agent(&spec.parse::<AgentSpec>().map_err(BadAgent::Unsuited)?, Start::Trained)?,
                None => G::coach(&game.referee().view(self.person)),
            };
            earlier.iter().for_each(|notice| agent.observe(notice));
            Ok(agent)
        };
        let mut agents =
            self.record.seats.iter().zip(&self.earlier).map(build).collect::<Result<Vec<_>, BadAgent>>()?;
        play(
            &mut game,
            &mut Vec::from_iter(agents.iter_mut().map(|agent| &mut **agent as &mut dyn Agent<G>)),
            self.seed,
            None,
        )?;
        Ok(game.record().outcome.as_ref().map_or(0, |outcome| outcome.scores[self.person.index()]))
    }

    /// What the move at this place cost, against the coach's own. Either way the coach plays on.
    fn regret(&self, place: usize) -> Result<Option<Regret<G::Action>>, MatchError> {
        let (Entry { at, seat, action: made, .. }, mut game) = (&self.record.actions[place], self.opened(place)?);
        game.advance(*at);
        let referee = game.referee();
        let notices = [&self.earlier[seat.index()], referee.notices(*seat)].concat();
        let rng = self.seed.rng(Stream::Decision { game: self.record.number, seat: *seat, moves: referee.moves() });
        let advice = advise::<G>(&notices, &referee.view(*seat), *at, &rng).filter(|advice| advice.action != *made);
        let Some(Advice { action: better, .. }) = advice else { return Ok(None) };
        if game.submit(Entry { at: *at, seat: *seat, action: better.clone(), compute_ms: None }).is_err() {
            return Ok(None);
        }
        let cost = self.score_from(game)? - self.score_from(self.opened(place + 1)?)?;
        Ok(Some(Regret { place, better, cost }))
    }
}

/// In the last of a series' games, which one person played against agents. `None` if the coach would have
/// done no better at any point.
pub fn costliest_move<G: Playable>(
    records: &[Record<G>],
    seed: Seed,
    stopwatch: Stopwatch,
) -> Result<Option<Regret<G::Action>>, MatchError> {
    let deadline = stopwatch() + PATIENCE_MS;
    let Some(((record, before), person)) = records.split_last().zip(records.last().and_then(Record::person)) else {
        return Ok(None);
    };
    let mut earlier = vec![Vec::new(); record.seats.len()];
    for (age, old) in (0..before.len()).rev().zip(before) {
        let referee = old.replay()?;
        for (seat, occupant) in Seat::all(old.seats.len()).zip(&old.seats) {
            let place = record.seats.iter().position(|now| now.player == occupant.player);
            if let Some(place) = place.filter(|_| occupant.agent.is_some() || age < COACHS_MEMORY) {
                earlier[place].extend_from_slice(referee.notices(seat));
            }
        }
    }
    let rehearsal = Rehearsal { record, person, seed, earlier };
    let is_own_move =
        |&place: &usize| record.actions[place].seat == person && !G::is_aside(&record.actions[place].action);
    let regrets = (0..record.actions.len())
        .filter(is_own_move)
        .rev()
        .take_while(|_| stopwatch() < deadline)
        .map(|place| rehearsal.regret(place));
    let regrets = regrets.collect::<Result<Vec<_>, _>>()?;
    Ok(regrets.into_iter().flatten().filter(|regret| regret.cost > 0).max_by_key(|regret| regret.cost))
}
