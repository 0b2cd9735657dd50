//! What the actions of Contract mean.

use counteroffer_engine::contract::{Action, Analysis, Contract, Package, Question, Scenario, Statement, case_table};
use counteroffer_engine::pareto::{self, Payoffs};
use counteroffer_engine::{Points, Seat};

use super::{ActionFacts, CaseFacts, DealSpace, Recorded, best_product, oriented, plain};
use crate::Record;

/// A plot samples at most this many deals, which is enough to show where they all lie.
const MOST_SAMPLED: u32 = 1_500;

impl Recorded for Contract {
    erased_as!(Contract);

    fn role(scenario: &Self::Scenario, seat: Seat) -> String {
        scenario.roles[seat.index()].name.clone()
    }

    fn facts(scenario: &Scenario, seat: Seat, action: &Action) -> ActionFacts {
        match action {
            Action::Offer { package } => {
                let payoffs = scenario.payoffs(package);
                ActionFacts {
                    values: Some([seat, seat.other()].map(|side| payoffs[side.index()])),
                    ..plain("offer", Some(&in_words(scenario, package)))
                }
            }
            Action::Accept { .. } => plain("accept", None),
            Action::Withdraw => plain("withdraw", None),
            Action::Tell(statement) => ActionFacts {
                claim: Some((told(scenario, *statement), statement.is_true(&scenario.sheet(seat)))),
                ..plain("tell", None)
            },
            Action::Ask(question) => plain("ask", Some(&asked(scenario, *question))),
            Action::Remark { remark } => plain("remark", Some(remark.id())),
            Action::Mood { mood } => plain("mood", Some(mood.id())),
            Action::Say { text } => plain("say", Some(text)),
        }
    }

    fn read_other_form(text: &str) -> Option<Result<Vec<Scenario>, String>> {
        Some(case_table::read(text).map(|reading| vec![reading.scenario]).map_err(|fault| fault.to_string()))
    }

    fn deal_space(scenario: &Scenario, seats: [Seat; 2]) -> Option<DealSpace> {
        let analysis = Some(Analysis::of(scenario)).filter(Analysis::is_exact)?;
        let frontier = pareto::frontier(oriented(analysis.frontier(), seats));
        let deals = oriented(analysis.sample(MOST_SAMPLED).into_iter(), seats);
        Some(DealSpace { frontier, deals, is_exhaustive: false })
    }

    fn case_facts(&self, record: &Record<Self>) -> Vec<CaseFacts> {
        CaseFacts::of(self, record).into()
    }

    fn nash_gains(scenario: &Scenario, no_deal: &[Points]) -> Option<Payoffs> {
        best_product(Analysis::of(scenario).frontier(), no_deal)
    }
}

pub(super) fn in_words(scenario: &Scenario, package: &Package) -> String {
    let labels = scenario.issues.iter().zip(package.iter()).map(|(issue, &value)| issue.values.label(value));
    Vec::from_iter(labels).join("|")
}

fn told(scenario: &Scenario, statement: Statement) -> String {
    let named = |issue: u8| &scenario.issues[usize::from(issue)];
    match statement {
        Statement::MostImportant { issue } => format!("most-important({})", named(issue).name),
        Statement::LeastImportant { issue } => format!("least-important({})", named(issue).name),
        Statement::BestValue { issue, value } => {
            format!("best-value({}, {})", named(issue).name, named(issue).values.label(value))
        }
        Statement::Limit { points } => format!("limit({points})"),
        Statement::PriceLimit { value } => format!("price-limit({})", named(0).values.label(value)),
    }
}

fn asked(scenario: &Scenario, question: Question) -> String {
    match question {
        Question::MostImportant => "most-important()".into(),
        Question::LeastImportant => "least-important()".into(),
        Question::BestValue { issue } => format!("best-value({})", scenario.issues[usize::from(issue)].name),
        Question::Limit => "limit()".into(),
    }
}
