//! What the actions of Multi-Issue mean.

use counteroffer_engine::multi_issue::{Action, Analysis, MultiIssue, Preference, Scenario, payoff_table};
use counteroffer_engine::pareto::{self, Payoffs};
use counteroffer_engine::{Points, Seat};

use super::{ActionFacts, DealSpace, Recorded, best_product, oriented, plain};

/// A plot samples at most this many deals, which is enough to show where they all lie.
const MOST_SAMPLED: u64 = 1_500;

impl Recorded for MultiIssue {
    erased_as!(MultiIssue);

    fn facts(scenario: &Scenario, seat: Seat, action: &Action) -> ActionFacts {
        let in_words = |preference: &Preference| {
            let names = preference.issues().into_iter().map(|issue| scenario.issues[issue].name.as_str());
            format!("{}({})", preference.relation.id(), Vec::from_iter(names).join(", "))
        };
        let statement = |kind, words: String| ActionFacts {
            claim: Some(words).zip(action.is_true(&scenario.brief(seat))),
            ..plain(kind, None)
        };
        match action {
            Action::Offer { shares } => {
                let payoffs = scenario.payoffs(shares);
                let sides = [seat, seat.other()].map(Seat::index);
                let split = shares.0.iter().map(|units| format!("{}|{}", units[sides[0]], units[sides[1]]));
                ActionFacts {
                    values: Some(sides.map(|side| payoffs[side])),
                    ..plain("offer", Some(&Vec::from_iter(split).join(" ")))
                }
            }
            Action::Accept { .. } => plain("accept", None),
            Action::Reject { .. } => plain("reject", None),
            Action::Sign { .. } => plain("sign", None),
            Action::Withdraw => plain("withdraw", None),
            Action::Tell(preference) => statement("tell", in_words(preference)),
            Action::Ask(preference) => plain("ask", Some(&in_words(preference))),
            Action::TellBatna { points } => statement("tell-batna", points.to_string()),
            Action::AskBatna => plain("ask-batna", None),
            Action::Favor { favor } => plain("favor", Some(favor.id())),
            Action::Remark { remark } => plain("remark", Some(remark.id())),
            Action::Mood { mood } => plain("mood", Some(mood.id())),
            Action::Preparing => plain("preparing", None),
            Action::Say { text } => plain("say", Some(text)),
        }
    }

    fn read_other_form(text: &str) -> Option<Result<Vec<Scenario>, String>> {
        Some(payoff_table::read(text).map_err(|fault| fault.to_string()))
    }

    fn deal_space(scenario: &Scenario, seats: [Seat; 2]) -> Option<DealSpace> {
        let analysis = Analysis::of(scenario);
        let frontier = pareto::frontier(oriented(analysis.frontier(), seats));
        Some(DealSpace { frontier, deals: oriented(analysis.sample(MOST_SAMPLED), seats), is_exhaustive: false })
    }

    fn nash_gains(scenario: &Scenario, no_deal: &[Points]) -> Option<Payoffs> {
        best_product(Analysis::of(scenario).frontier(), no_deal)
    }
}
