//! One session, replayed. Scores come from the actions, never from the file's own word for them.

use std::collections::BTreeSet;

use counteroffer_agents::hidden_goals::tom::{OrderEstimate, OrderEstimator};
use counteroffer_engine::{Outcome, Referee, Seat};
use counteroffer_log::{AnyRecord, CaseFacts, Fault, Record, Recorded, SeatFacts, with_record};
use counteroffer_study::design::{ExitReason, StepType, Study};
use counteroffer_study::participation::{EventKind, Mode, StepReached};
use counteroffer_study::{Money, Participation};

use crate::actions::{self, ReplayedAction, SeatTotals};
use crate::{Merged, RerunState, rerun};

#[derive(Debug)]
pub struct ReplayedSession {
    pub merged: Merged,
    /// Each fault says how the session is not as it was logged.
    pub faults: Vec<String>,
    /// This names the first deal or agent's move that comes out otherwise when it is made again by the same build.
    pub odd_move: Option<String>,
    pub rerun: RerunState,
    pub tom_order: Option<OrderEstimate>,
    pub(crate) games: Vec<GameFacts>,
}

#[derive(Debug)]
pub(crate) struct GameFacts {
    pub verified: bool,
    pub outcome: Option<Outcome>,
    pub pareto_optimal: Option<bool>,
    pub nash_distance: Option<f64>,
    pub seats: Vec<SeatFacts>,
    pub cases: Vec<CaseFacts>,
    pub totals: Vec<SeatTotals>,
    /// This counts the actions before the first that the rules refuse.
    sound_actions: usize,
}

/// A participant, as far as a study can tell.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Person {
    study_name: String,
    is_live: bool,
    /// The id is in small letters.
    id: String,
}

/// Names a participant in a message. An id comes from a link, so it may hold a line break.
pub(crate) fn name_of(participant: Option<&str>, session: &str) -> String {
    participant.map_or_else(|| format!("session {}", session.escape_debug()), |id| id.escape_debug().to_string())
}

impl ReplayedSession {
    /// This is the slow step, and all the more if it `reruns` the agents.
    pub fn of(merged: Merged, reruns: bool) -> Self {
        let mut games = Vec::with_capacity(merged.session.games.len());
        let mut faults = Vec::new();
        // Only a study's session has an order of theory of mind, from its games of Hidden Goals that count.
        let counted = merged.session.counted_games().filter(|_| merged.session.header.study.is_some());
        let counted = BTreeSet::from_iter(counted.map(|(place, _)| place));
        let mut estimator = OrderEstimator::default();
        for (place, any) in merged.session.games.iter().enumerate() {
            let (facts, fault) = match any {
                AnyRecord::HiddenGoals(record) => {
                    let replayed = record.replay();
                    if let (Ok(referee), Some(seat), true) = (&replayed, record.person(), counted.contains(&place)) {
                        estimator.add_game(seat, referee.notices(seat));
                    }
                    facts_of(record, replayed)
                }
                other => with_record!(other, record => facts_of(record, record.replay())),
            };
            games.push(facts);
            faults.extend(fault.map(|fault| format!("games[{place}].{fault}")));
        }
        let (rerun, odd_move) =
            if reruns && faults.is_empty() { rerun::check(&merged.session) } else { (RerunState::NotRun, None) };
        if merged.has_conflict {
            faults.push("two copies of it differ".into());
        }
        Self { tom_order: estimator.estimate(), merged, faults, odd_move, rerun, games }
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

    pub(crate) fn name(&self) -> String {
        name_of(self.study().and_then(|own| own.participant.as_deref()), self.id())
    }

    /// A preview has no person.
    pub(crate) fn person(&self) -> Option<Person> {
        let own = self.study().filter(|own| matches!(own.mode, Mode::Live | Mode::Simulated))?;
        let id = own.participant.as_ref()?.to_lowercase();
        Some(Person { study_name: own.name.clone(), is_live: own.mode == Mode::Live, id })
    }

    pub(crate) fn has_ended_as(&self, reason: ExitReason) -> bool {
        self.study().is_some_and(|own| own.ending == Some(reason))
    }

    /// What a study's rule gives for the replayed points.
    pub(crate) fn bonus_under(&self, study: &Study) -> Option<Money> {
        let rule = &study.design.bonus;
        let session = &self.merged.session;
        rule.owed(session.paid_points_in(rule, &|game| self.games[game].outcome.clone()), session.waited_ms())
    }

    /// Describes a game's actions, up to the first that the rules refuse.
    pub(crate) fn actions_of(&self, game: usize) -> Vec<ReplayedAction> {
        with_record!(&self.merged.session.games[game], record => actions::described(record, self.games[game].sound_actions))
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

fn facts_of<G: Recorded>(record: &Record<G>, replayed: Result<Referee<G>, Fault>) -> (GameFacts, Option<Fault>) {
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

    let actions = actions::described(record, sound_actions);
    let facts = GameFacts {
        verified: fault.is_none(),
        nash_distance: outcome.as_ref().and_then(distance),
        outcome,
        pareto_optimal: finished.map(G::is_pareto_optimal),
        seats: finished.map(G::seat_facts).unwrap_or_default(),
        cases: finished.map(|game| game.case_facts(record)).unwrap_or_default(),
        totals: Seat::all(record.seats.len()).map(|seat| SeatTotals::of(record, &actions, seat)).collect(),
        sound_actions,
    };
    (facts, fault)
}
