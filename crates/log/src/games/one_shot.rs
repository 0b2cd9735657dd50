//! What the actions of One Shot mean.

use counteroffer_engine::one_shot::{Action, OneShot, Scenario, Trade};
use counteroffer_engine::pareto::Payoffs;
use counteroffer_engine::{Points, Seat};

use super::{ActionFacts, DealSpace, Recorded, SeatFacts, best_product, oriented, plain, trade};

impl Recorded for OneShot {
    erased_as!(OneShot);

    fn role(_: &Self::Scenario, seat: Seat) -> String {
        if seat == Seat::FIRST { "Proposer" } else { "Responder" }.into()
    }

    fn facts(scenario: &Scenario, _: Seat, action: &Action) -> ActionFacts {
        match *action {
            Action::Offer { give, get } => {
                let payoffs = scenario.payoffs(Trade { give, get });
                ActionFacts {
                    values: Some(payoffs),
                    is_equilibrium: Some(scenario.menu().equilibrium().is_some_and(|offer| offer.payoffs == payoffs)),
                    ..plain("offer", Some(&trade(give, get)))
                }
            }
            Action::Withdraw => plain("withdraw", None),
            Action::Accept => plain("accept", None),
            Action::Reject => plain("reject", None),
        }
    }

    fn seat_facts(&self) -> Vec<SeatFacts> {
        let scenario = self.scenario();
        let facts = |seat: Seat| SeatFacts {
            dependency: Some(if scenario.is_dependent(seat) { "dependent" } else { "independent" }),
            presentation: Some(scenario.terms.presentation.id()),
            ..SeatFacts::default()
        };
        Seat::BOTH.map(facts).into()
    }

    fn deal_space(scenario: &Scenario, seats: [Seat; 2]) -> Option<DealSpace> {
        let menu = scenario.menu();
        Some(DealSpace::new(
            oriented(menu.offers.iter().chain([&menu.no_deal]).map(|offer| offer.payoffs), seats),
            true,
        ))
    }

    fn nash_gains(scenario: &Scenario, no_deal: &[Points]) -> Option<Payoffs> {
        best_product(scenario.menu().offers.iter().map(|offer| offer.payoffs), no_deal)
    }
}
