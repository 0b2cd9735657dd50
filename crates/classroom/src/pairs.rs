//! The results of a class on a host, where a student's role follows from their seat and not from their group.

use std::collections::BTreeSet;

use counteroffer_engine::pareto::Payoffs;
use counteroffer_engine::{Ending, Seat};
use counteroffer_log::{AnyRecord, DealSpace, Record, Recorded, with_record};
use counteroffer_study::Session;
use counteroffer_study::code::ResultCode;
use counteroffer_study::design::{Study, Subjects};

use crate::reference::conditions_of_games;
use crate::{Debrief, GameBenchmark, Reference};

/// Gives the result of each student who has finished all the games that count, with their session.
pub fn results_so_far<'a>(study: &Study, sessions: &'a [Session]) -> Vec<(&'a Session, ResultCode)> {
    let counts = Vec::from_iter(study.design.arms().iter().map(|arm| conditions_of_games(study, arm).len()));
    let result = |session| {
        let result = ResultCode::of_games(session, study).ok()?;
        (result.games.len() == counts[usize::from(result.arm)]).then_some((session, result))
    };
    sessions.iter().filter_map(result).collect()
}

impl Debrief {
    /// Makes a debrief in which each combination of a condition and seats is a group. No agents are set beside it.
    pub fn of_pairs(study: &Study, sessions: &[Session]) -> Self {
        let seats_of = |session: &Session| Vec::from_iter(session.counted_games().map(|(_, game)| game.person()));
        let mut results = results_so_far(study, sessions);
        results.sort_by_key(|(session, result)| (result.arm, seats_of(session)));
        let arms = study.design.arms();
        let (mut names, mut fields, mut slips) = (Vec::new(), Vec::new(), Vec::new());
        for (place, alike) in
            (0..=u8::MAX).zip(results.chunk_by(|a, b| (a.1.arm, seats_of(a.0)) == (b.1.arm, seats_of(b.0))))
        {
            let (session, first) = &alike[0];
            let arm = &arms[usize::from(first.arm)];
            let games = session.counted_games().map(|(_, game)| game).zip(conditions_of_games(study, arm));
            let benchmark = |(game, condition): (&AnyRecord, _)| with_record!(game, record => GameBenchmark::of(record, game, condition));
            fields.push(games.filter_map(benchmark).collect());
            names.push([&*arm.name, &roles_in(session)].join(", ").trim_start_matches(", ").to_owned());
            slips.extend(alike.iter().map(|(_, result)| ResultCode { arm: place, ..result.clone() }));
        }
        let debrief = Self::new(study, &slips, Reference { fields, agents: Vec::new() });
        if study.design.design == Subjects::Within { debrief } else { Self { groups: names, ..debrief } }
    }
}

/// Names a student's roles in the games that count, in their order.
pub(crate) fn roles_in(session: &Session) -> String {
    let mut roles = Vec::from_iter(session.counted_games().filter_map(|(_, game)| Some(game.role(game.person()?))));
    roles.dedup();
    roles.join(", then ")
}

/// Where every pair ended in one game of a lesson. Payoffs are by seat.
#[derive(Clone, Debug, PartialEq)]
pub struct PairDeals {
    /// Games are counted from 1.
    pub number: usize,
    pub roles: [String; 2],
    pub no_deal: Payoffs,
    pub space: Option<DealSpace>,
    pub deals: Vec<PairDeal>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PairDeal {
    /// This is the group's name on the host.
    pub group: String,
    pub payoffs: Payoffs,
    pub is_deal: bool,
}

impl PairDeals {
    /// Takes each finished game of two seats once, and sorts them by their number and by what could be had in them.
    pub fn of(sessions: &[Session]) -> Vec<Self> {
        let mut all: Vec<(Self, &AnyRecord)> = Vec::new();
        let mut seen = BTreeSet::new();
        for (number, (_, game)) in sessions.iter().flat_map(|session| (1..).zip(session.counted_games())) {
            let (Some(outcome), Some(hosted), [_, _]) = (game.outcome(), game.hosted(), game.seats()) else { continue };
            if !seen.insert((&hosted.group, number)) {
                continue;
            }
            let no_deal = [outcome.no_deal[0], outcome.no_deal[1]];
            let is_same = |(known, sample): &(Self, &AnyRecord)| {
                let same_scenario = with_record!(game, record => has_scenario_of(record, sample));
                // Conditions may show the same game in different ways.
                known.number == number && (same_scenario || (known.no_deal == no_deal && known.space == space_of(game)))
            };
            let place = all.iter().position(is_same).unwrap_or_else(|| {
                let roles = Seat::BOTH.map(|seat| game.role(seat));
                all.push((Self { number, roles, no_deal, space: space_of(game), deals: Vec::new() }, game));
                all.len() - 1
            });
            all[place].0.deals.push(PairDeal {
                group: hosted.group.clone(),
                payoffs: [0, 1].map(|seat| no_deal[seat] + outcome.gains[seat]),
                is_deal: outcome.ending == Ending::Agreement,
            });
        }
        all.sort_by_key(|(deals, _)| deals.number);
        all.into_iter().map(|(deals, _)| deals).collect()
    }
}

fn has_scenario_of<G: Recorded>(record: &Record<G>, other: &AnyRecord) -> bool {
    G::recover(other).is_some_and(|other| other.scenario == record.scenario)
}

fn space_of(game: &AnyRecord) -> Option<DealSpace> {
    fn space<G: Recorded>(record: &Record<G>) -> Option<DealSpace> {
        G::deal_space(&record.scenario, Seat::BOTH)
    }
    with_record!(game, record => space(record))
}
