//! One session, replayed. Scores come from the actions, never from the file's own word for them.

use counteroffer_engine::{Millis, Outcome, Points, Seat};
use counteroffer_log::{ActionFacts, Fault, Record, Recorded, SeatFacts, with_record};
use counteroffer_study::Participation;
use counteroffer_study::design::StepType;
use counteroffer_study::participation::{EventKind, StepReached};

use crate::{Merged, rerun};

#[derive(Debug)]
pub struct ReplayedSession {
    pub merged: Merged,
    /// Each fault says how the session is not as it was logged.
    pub faults: Vec<String>,
    /// This names the first deal or agent's move that comes out otherwise when it is made again.
    pub odd_move: Option<String>,
    pub(crate) games: Vec<GameFacts>,
}

#[derive(Debug)]
pub(crate) struct GameFacts {
    pub verified: bool,
    pub outcome: Option<Outcome>,
    pub pareto_optimal: Option<bool>,
    pub nash_distance: Option<f64>,
    pub seats: Vec<SeatFacts>,
    /// The actions end before the first that the rules refuse.
    pub actions: Vec<ReplayedAction>,
}

#[derive(Debug)]
pub(crate) struct ReplayedAction {
    pub at: Millis,
    pub seat: Seat,
    pub compute_ms: Option<f64>,
    /// An aside has no response time.
    pub response_ms: Option<Millis>,
    /// The sender gives up this much against its own previous offer.
    pub concession: Option<Points>,
    pub facts: ActionFacts,
}

impl ReplayedSession {
    /// This is the slow step, and all the more if it `reruns` the agents.
    pub fn of(merged: Merged, reruns: bool) -> Self {
        let mut games = Vec::new();
        let mut faults = Vec::new();
        for (place, any) in merged.session.games.iter().enumerate() {
            let (facts, fault) = with_record!(any, record => replay(record));
            games.push(facts);
            faults.extend(fault.map(|fault| format!("games[{place}].{fault}")));
        }
        let odd_move = if reruns && faults.is_empty() {
            rerun::first_odd_deal(&merged.session).or_else(|| rerun::first_odd_move(&merged.session))
        } else {
            None
        };
        if merged.has_conflict {
            faults.push("two copies of it differ".into());
        }
        Self { merged, faults, odd_move, games }
    }

    pub fn id(&self) -> &str {
        &self.merged.session.header.id
    }

    pub fn study(&self) -> Option<&Participation> {
        self.merged.session.header.study.as_ref()
    }

    pub fn arm(&self) -> Option<&str> {
        Some(&self.study()?.assignment.as_ref()?.arm)
    }

    pub(crate) fn visit_of(&self, game: usize) -> Option<&StepReached> {
        self.study()?.visit_of(game)
    }

    /// Lists each game that is no tutorial or practice, with the person's seat.
    pub(crate) fn counted_games(&self) -> impl Iterator<Item = (usize, Seat)> {
        self.merged.session.counted_games().filter_map(|(game, record)| Some((game, record.person()?)))
    }

    /// Measures the time from the first step to the last that was reached.
    pub fn seconds(&self) -> Option<f64> {
        let last = self.study()?.steps.last()?.started.unix_millis();
        Some(last.saturating_sub(self.merged.session.header.started.unix_millis()) as f64 / 1000.0)
    }

    pub fn hidden_seconds(&self) -> Option<f64> {
        let hidden = |what: &EventKind| if let EventKind::Hidden { millis } = what { *millis as f64 } else { 0.0 };
        Some(self.study()?.events.iter().fold(0.0, |sum, event| sum + hidden(&event.what)) / 1000.0)
    }

    /// Counts the wrong answers in comprehension checks, or in all other steps.
    pub(crate) fn wrong_answers(&self, in_checks: bool) -> Option<usize> {
        let study = self.study()?;
        let is_check = |number| study.steps.iter().any(|visit| visit.number == number && visit.is(StepType::Check));
        let wrong = study.answers.iter().filter(|answer| answer.correct == Some(false));
        Some(wrong.filter(|answer| is_check(answer.visit) == in_checks).count())
    }
}

fn replay<G: Recorded>(record: &Record<G>) -> (GameFacts, Option<Fault>) {
    let replayed = record.replay();
    let fault = replayed.as_ref().err().cloned();
    let sound_actions = match fault {
        Some(Fault::Rules { .. } | Fault::Scenario(_)) => 0,
        Some(Fault::Action { index, .. }) => index,
        _ => record.actions.len(),
    };
    let referee = replayed.or_else(|_| record.replay_to(sound_actions)).ok();
    let finished = referee.as_ref().and_then(|referee| referee.finished());
    let outcome = referee.as_ref().and_then(|referee| referee.outcome());
    let distance = |outcome: &Outcome| {
        let nash = G::nash_gains(&record.scenario, &outcome.no_deal)?;
        let gaps = nash.iter().zip(&outcome.gains).map(|(&best, &reached)| f64::from(best) - f64::from(reached));
        Some(gaps.map(|gap| gap * gap).sum::<f64>().sqrt())
    };

    let (mut last_move, mut last_offers) = (0, vec![None; record.seats.len()]);
    let actions = record.actions[..sound_actions].iter().map(|entry| {
        let facts = G::facts(&record.scenario, entry.seat, &entry.action);
        let since = (!G::is_aside(&entry.action)).then(|| std::mem::replace(&mut last_move, entry.at));
        let conceded = |[own, _]: [Points; 2]| Some(last_offers[entry.seat.index()].replace(own)? - own);
        ReplayedAction {
            at: entry.at,
            seat: entry.seat,
            compute_ms: entry.compute_ms,
            response_ms: since.map(|since| entry.at.saturating_sub(since)),
            concession: facts.values.and_then(conceded),
            facts,
        }
    });
    let facts = GameFacts {
        verified: fault.is_none(),
        nash_distance: outcome.as_ref().and_then(distance),
        outcome,
        pareto_optimal: finished.map(G::is_pareto_optimal),
        seats: finished.map(G::seat_facts).unwrap_or_default(),
        actions: actions.collect(),
    };
    (facts, fault)
}
