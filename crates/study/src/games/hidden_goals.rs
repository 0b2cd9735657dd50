//! What the actions of Hidden Goals mean.

use counteroffer_engine::Seat;
use counteroffer_engine::hidden_goals::{Action, HiddenGoals, Scenario};
use counteroffer_engine::talk::Talk;

use super::{ActionFacts, Recorded, counts, plain};

impl Recorded for HiddenGoals {
    erased_as!(HiddenGoals);

    fn facts(scenario: &Scenario, seat: Seat, action: &Action) -> ActionFacts {
        match *action {
            Action::Offer { keep, message } => {
                let payoffs = scenario.payoffs(scenario.setup().hands(seat, keep));
                ActionFacts {
                    values: Some([payoffs[seat.index()], payoffs[seat.other().index()]]),
                    claim: message.map(|goal| (goal.to_string(), goal == scenario.goals[seat.index()])),
                    ..plain("offer", Some(&counts(keep)))
                }
            }
            Action::Accept { .. } => plain("accept", None),
            Action::Withdraw => plain("withdraw", None),
            Action::Talk(Talk::Phrase(phrase)) => plain("phrase", Some(phrase.id())),
            Action::Talk(Talk::Mood(mood)) => plain("mood", Some(mood.id())),
        }
    }
}
