//! What a finished game of Contract says of each seat, for the exported tables and for experiments.

use counteroffer_engine::contract::{Analysis, Contract, Package, preparation};
use counteroffer_engine::{Points, Seat};

use super::contract::in_words;
use crate::Record;

#[derive(Clone, Debug, PartialEq)]
pub struct CaseFacts {
    /// This is the id of a shipped case, or else the title.
    pub case: String,
    pub role: String,
    pub decimals: u8,
    pub has_zone: bool,
    /// These are the agreed values, as in an offer's detail. The next two also need a deal.
    pub deal: Option<String>,
    pub frontier_distance: Option<f64>,
    pub price: Option<f64>,
    /// This is the price in the seat's own first offer.
    pub first_price: Option<f64>,
    pub compatible_issues: usize,
    pub compatible_found: Option<usize>,
    pub target: Option<Points>,
    pub limit: Option<Points>,
    /// The person guessed that the issue of this name matters most to the partner, and was right or not.
    pub top_issue_guess: Option<(String, bool)>,
}

impl CaseFacts {
    /// The facts are by seat. `finished` must be the record's game.
    pub(super) fn of(finished: &Contract, record: &Record<Contract>) -> [Self; 2] {
        let (scenario, deal) = (finished.scenario(), finished.agreement());
        let analysis = Analysis::of(scenario);
        let compatible = scenario.compatible_issues();
        let price_issue = scenario.price_issue();
        let price_in = |package: Package| {
            let issue = price_issue?;
            Some(scenario.issues[issue].values.scale()?.number(package[issue]))
        };
        let is_person = |seat: Seat| record.seats.get(seat.index()).is_some_and(|occupant| occupant.agent.is_none());
        Seat::BOTH.map(|seat| {
            let answer = |question: &str| {
                let (is_theirs, is_second_person) = match &record.hosted {
                    Some(hosted) => (hosted.own == Some(seat), false),
                    None => (is_person(seat), seat == Seat::SECOND && is_person(Seat::FIRST)),
                };
                record
                    .answers
                    .get(&preparation::key(question, is_second_person))
                    .filter(|_| is_theirs)?
                    .parse::<Points>()
                    .ok()
            };
            let guess = |place: usize| {
                Some((scenario.issues.get(place)?.name.clone(), scenario.top_issues(seat.other()).contains(&place)))
            };
            Self {
                case: scenario.case.clone().unwrap_or_else(|| scenario.title.clone()),
                role: scenario.roles[seat.index()].name.clone(),
                decimals: scenario.decimals,
                has_zone: analysis.has_zone(),
                deal: deal.map(|package| in_words(scenario, &package)),
                frontier_distance: deal.map(|package| analysis.distance_to_frontier(scenario.payoffs(&package))),
                price: deal.and_then(price_in),
                first_price: finished.first_offer(seat).and_then(price_in),
                compatible_issues: compatible.len(),
                compatible_found: deal
                    .map(|package| compatible.iter().filter(|issue| issue.is_found(scenario, &package)).count()),
                target: answer(preparation::TARGET),
                limit: answer(preparation::LIMIT),
                top_issue_guess: answer(preparation::THEIR_TOP_ISSUE).and_then(|place| guess(place.try_into().ok()?)),
            }
        })
    }
}
