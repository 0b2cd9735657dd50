//! What the actions of Hidden Goals mean.

use counteroffer_engine::hidden_goals::{Action, HiddenGoals, Scenario};
use counteroffer_engine::pareto::Payoffs;
use counteroffer_engine::talk::Talk;
use counteroffer_engine::{Points, Seat};

use super::{ActionFacts, DealSpace, Recorded, best_product, counts, oriented, plain};
use crate::Record;

impl Recorded for HiddenGoals {
    erased_as!(HiddenGoals);

    fn facts(scenario: &Scenario, seat: Seat, action: &Action) -> ActionFacts {
        match *action {
            Action::Offer { keep, message } => {
                let payoffs = scenario.payoffs(scenario.setup().hands(seat, keep));
                ActionFacts {
                    values: Some(seat.mine_first(payoffs)),
                    claim: message.map(|goal| (goal.to_string(), goal == scenario.goals[seat.index()])),
                    ..plain("offer", Some(&counts(keep)))
                }
            }
            Action::Accept { .. } => plain("accept", None),
            Action::CallOut => plain("call-out", None),
            Action::Withdraw => plain("withdraw", None),
            Action::Talk(Talk::Phrase(phrase)) => plain("phrase", Some(phrase.id())),
            Action::Talk(Talk::Mood(mood)) => plain("mood", Some(mood.id())),
        }
    }

    fn heard_actions(record: &Record<Self>) -> usize {
        let actions = record.actions.iter().enumerate();
        let offer_places =
            actions.filter(|(_, entry)| matches!(entry.action, Action::Offer { .. })).map(|(place, _)| place);
        let undelivered = (1..=u16::MAX).zip(offer_places).find(|&(number, _)| !record.scenario.terms.delivers(number));
        undelivered.map_or(record.actions.len(), |(_, place)| place)
    }

    fn greatest_bonus(scenario: &Scenario) -> Points {
        scenario.terms.call_out_reward.into()
    }

    fn deal_space(scenario: &Scenario, seats: [Seat; 2]) -> Option<DealSpace> {
        Some(DealSpace::new(oriented(scenario.deals().into_iter().map(|(_, payoffs)| payoffs), seats), true))
    }

    fn nash_gains(scenario: &Scenario, no_deal: &[Points]) -> Option<Payoffs> {
        best_product(scenario.deals().into_iter().map(|(_, payoffs)| payoffs), no_deal)
    }
}
