//! Finds scenarios in which the lying agent will lie, since on ordinary ones it seldom does.

use std::cmp::Reverse;

use counteroffer_engine::Seat;
use counteroffer_engine::hidden_goals::{Event, Offer, Scenario};
use counteroffer_engine::trails::Chips;

use super::tom::{Kind, TomAgent, Traits, Verdict};
use crate::Start;

/// A scenario passes if a lie is at least this likely. A lie is often only one of several tied best moves.
const LIKELY: f64 = 0.7;

/// Returns whether a newly built `tom2-lying` in this seat is likely to lie with its first move: the opening itself, or
/// its reply to the openings that a person would most likely make.
pub(super) fn invites_a_lie(scenario: &Scenario, seat: Seat) -> bool {
    let goal = scenario.goals[seat.index()];
    let mut liar = TomAgent::new(Traits { recover: true, ..Traits::of(Kind::Tom2Lying) }, Start::Trained);
    liar.learn(&Event::Dealt { seat, setup: scenario.setup(), goal });
    let lie_chance = |liar: &TomAgent| match liar.appraise() {
        Some(appraisal) if appraisal.verdict == Verdict::Counter => {
            let lies = appraisal.best.iter().filter(|(_, message)| message.is_some_and(|named| named != goal));
            lies.count() as f64 / appraisal.best.len() as f64
        }
        _ => 0.0,
    };
    if seat == Seat::FIRST {
        return lie_chance(&liar) >= LIKELY;
    }

    let openings = likely_openings(scenario);
    let mut misses_allowed = (1.0 - LIKELY) * openings.len() as f64;
    !openings.is_empty()
        && openings.into_iter().all(|offer| {
            let mut replier = liar.clone();
            replier.learn(&Event::Offered(offer));
            misses_allowed -= 1.0 - lie_chance(&replier);
            misses_allowed >= 0.0
        })
}

/// Returns the opener's best offer that leaves it with one chip fewer, as many, and one more than it has, each with its
/// true goal named and with nothing said. Offers that gain nothing are left out.
fn likely_openings(scenario: &Scenario) -> Vec<Offer> {
    let hand = scenario.chips[0];
    let no_deal = scenario.payoffs(scenario.chips)[0];
    let deals = scenario.deals();
    let best_of_size = |size: u16| -> Option<Chips> {
        let gaining = deals.iter().filter(|(keep, payoffs)| keep.total() == size && payoffs[0] > no_deal);
        let best = gaining.min_by_key(|(keep, payoffs)| (Reverse(payoffs[0]), keep.without(hand).total()));
        best.map(|&(keep, _)| keep)
    };
    (hand.total() - 1..=hand.total() + 1)
        .filter_map(best_of_size)
        .flat_map(|keep| {
            [None, Some(scenario.goals[0])].map(|message| Offer { number: 1, by: Seat::FIRST, keep, message })
        })
        .collect()
}
