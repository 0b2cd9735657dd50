//! A player who does whatever the coach says gets to the end of a game, and never makes a refused offer again.

use counteroffer_driver::{Allowed, ForPeople, PlayLink, SeriesPlan};
use counteroffer_engine::contract::{self, Contract};
use counteroffer_engine::hidden_goals::{self, HiddenGoals};
use counteroffer_engine::multi_issue::{self, MultiIssue};
use counteroffer_engine::one_shot::{self, OneShot};
use counteroffer_engine::promises::{self, Answer, Deal, Promises};
use counteroffer_engine::{Ending, Seed};
use counteroffer_log::Record;

use crate::stepping::follow_hints;

const SEEDS: u64 = 3;
const MOST_MOVES: usize = 2_000;
const NO_CHAT: Allowed = Allowed { chat: false, ..Allowed::ALL };

trait Offers: ForPeople {
    /// The terms of each of the seat's offers, in order, with whether it was accepted.
    fn own_offers(view: &Self::View) -> Vec<(String, bool)>;
}

impl Offers for HiddenGoals {
    fn own_offers(view: &hidden_goals::View) -> Vec<(String, bool)> {
        let own = view.offers().filter(|offer| offer.by == view.seat);
        own.map(|offer| (format!("{:?}", offer.keep), false)).collect()
    }
}

impl Offers for OneShot {
    fn own_offers(view: &one_shot::View) -> Vec<(String, bool)> {
        let own = view.offer.filter(|_| view.seat == one_shot::PROPOSER);
        own.map(|trade| (format!("{trade:?}"), false)).into_iter().collect()
    }
}

impl Offers for Promises {
    fn own_offers(view: &promises::View) -> Vec<(String, bool)> {
        let own = |event: &promises::Event| match *event {
            promises::Event::Offered(offer) if offer.by == view.seat => {
                let accepted = promises::Event::Answered { offer, answer: Answer::Accepted };
                Some((format!("{:?}", Deal::of(offer, view.seat)), view.history.contains(&accepted)))
            }
            _ => None,
        };
        view.history.iter().filter_map(own).collect()
    }
}

impl Offers for MultiIssue {
    fn own_offers(view: &multi_issue::View) -> Vec<(String, bool)> {
        let own = |(by, action): (_, &multi_issue::Action)| match action {
            multi_issue::Action::Offer { shares } if by == view.brief.seat => Some((format!("{shares:?}"), false)),
            _ => None,
        };
        view.actions().filter_map(own).collect()
    }
}

impl Offers for Contract {
    fn own_offers(view: &contract::View) -> Vec<(String, bool)> {
        let own = view.offers().filter(|&(by, _)| by == view.sheet.seat);
        own.map(|(_, package)| (format!("{package:?}"), false)).collect()
    }
}

fn check<G: Offers>(query: &str, seed: u64, allowed: Allowed) -> Record<G> {
    let case = format!("{}?{query}&seed={seed} under {allowed:?}", G::ID);
    let plan = PlayLink::parse(G::ID, query).unwrap().plan::<G>(Seed(seed));
    let series = follow_hints::<G>(SeriesPlan { games: Some(1), allowed, ..plan }, MOST_MOVES);
    let (driver, seat) = series.seated(0).unwrap();
    let offers = G::own_offers(&driver.referee().view(seat));
    for (place, (terms, _)) in offers.iter().enumerate() {
        assert!(!offers[..place].contains(&(terms.clone(), false)), "{case} repeats {terms} in {offers:#?}");
    }
    assert!(driver.is_over(), "{case} does not end");
    driver.record().clone()
}

/// `queries` gives the links to try for one agent's id.
fn check_every_agent<G: Offers>(queries: impl Fn(&str) -> Vec<String>) {
    for (place, profile) in G::AGENTS.iter().enumerate() {
        for query in queries(profile.id) {
            for run in 0..SEEDS {
                let allowed = if run == 0 { NO_CHAT } else { Allowed::ALL };
                check::<G>(&query, SEEDS * place as u64 + run, allowed);
            }
        }
    }
}

fn in_both_seats(agent: &str) -> Vec<String> {
    vec![format!("agent={agent}&seat=first"), format!("agent={agent}&seat=second")]
}

#[test]
fn hidden_goals_hints_never_repeat_a_refused_offer() {
    check_every_agent::<HiddenGoals>(in_both_seats);
}

#[test]
fn one_shot_hints_finish_the_game() {
    check_every_agent::<OneShot>(in_both_seats);
}

#[test]
fn promises_hints_never_repeat_a_refused_offer() {
    check_every_agent::<Promises>(|agent| match agent {
        "purb" => in_both_seats(agent),
        _ => vec![format!("agent={agent}"), format!("agent={agent}&agent={agent}&agent=personality-lh")],
    });
}

#[test]
fn multi_issue_hints_never_repeat_a_refused_offer() {
    check_every_agent::<MultiIssue>(|agent| {
        vec![format!("agent={agent}"), format!("agent={agent}&series=random&seconds=0")]
    });
}

#[test]
fn contract_hints_never_repeat_a_refused_offer_and_beat_no_deal_where_that_can_be() {
    for (place, case) in (0..).zip(["used-car", "job-offer", "lease", "no-zone"]) {
        for (agent, allowed) in [("diplomat", Allowed::ALL), ("boulware", NO_CHAT), ("micro", Allowed::ALL)] {
            for query in in_both_seats(agent) {
                let record = check::<Contract>(&format!("{query}&case={case}"), place, allowed);
                let gain = record.outcome.as_ref().unwrap().gains[record.person().unwrap().index()];
                let can_gain = case != "no-zone" && agent != "micro";
                assert!(gain >= i32::from(can_gain), "{query} in {case} gains {gain}");
            }
        }
    }
}

#[test]
fn multi_issue_hints_reach_a_deal_with_agents_that_hold_out() {
    for (agent, seed) in [("draft", 2_847_373_283), ("diplomat", 2_662_299_882)] {
        let record = check::<MultiIssue>(&format!("agent={agent}"), seed, Allowed::ALL);
        let person = record.person().unwrap();
        let is_own_offer = |entry: &&counteroffer_log::Entry<_>| {
            entry.seat == person && matches!(entry.action, multi_issue::Action::Offer { .. })
        };
        let offers = record.actions.iter().filter(is_own_offer).count();
        let outcome = record.outcome.unwrap();
        assert!(offers <= 12, "{offers} offers to {agent}");
        assert!(outcome.ending == Ending::Agreement && outcome.gains[person.index()] > 0, "{agent}: {outcome:?}");
    }
}
