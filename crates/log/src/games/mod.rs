//! What each game adds to the log and to the exported tables.

#[macro_use]
mod any_record;
mod case_facts;
mod contract;
mod deal_space;
mod facts;
mod hidden_goals;
mod multi_issue;
mod one_shot;
mod promises;

pub use any_record::AnyRecord;
pub use case_facts::CaseFacts;
pub use deal_space::DealSpace;
pub use facts::{ActionFacts, Candor, SeatFacts};

use counteroffer_engine::pareto::Payoffs;
use counteroffer_engine::trails::Chips;
use counteroffer_engine::{Game, Points, Seat};

use crate::Record;

fn oriented(deals: impl Iterator<Item = Payoffs>, seats: [Seat; 2]) -> Vec<Payoffs> {
    deals.map(|payoffs| seats.map(|seat| payoffs[seat.index()])).collect()
}

fn plain(kind: &'static str, detail: Option<&str>) -> ActionFacts {
    ActionFacts { kind, detail: detail.map(Into::into), ..ActionFacts::default() }
}

fn counts(chips: Chips) -> String {
    chips.0.map(|count| count.to_string()).join(" ")
}

fn trade(give: Chips, get: Chips) -> String {
    format!("{}|{}", counts(give), counts(get))
}

fn best_product(deals: impl Iterator<Item = Payoffs>, no_deal: &[Points]) -> Option<Payoffs> {
    let gains = deals.map(|[first, second]| [first - no_deal[0], second - no_deal[1]]);
    gains
        .filter(|gains| gains[0].min(gains[1]) > 0)
        .max_by_key(|&[first, second]| (i64::from(first) * i64::from(second), first))
}

/// A game that can be logged.
pub trait Recorded: Game {
    /// The most by which a score can exceed what the seat ends up holding.
    fn greatest_bonus(_scenario: &Self::Scenario) -> Points {
        0
    }

    /// What a teacher calls a seat. Scores can be compared only within a role.
    fn role(_scenario: &Self::Scenario, seat: Seat) -> String {
        format!("Seat {}", seat.0 + 1)
    }

    /// Gives today's form to the JSON of a record that was played under older rules. The record keeps its `rules`,
    /// and may be saved and read again, so JSON that has today's form must stay as it is.
    fn upgrade(_rules: u16, _record: &mut serde_json::Value) {}

    fn erase(record: Record<Self>) -> AnyRecord;
    fn recover(record: &AnyRecord) -> Option<&Record<Self>>;
    /// Describes an action that the rules took.
    fn facts(scenario: &Self::Scenario, seat: Seat, action: &Self::Action) -> ActionFacts;

    /// How many of a record's actions, from the first, reached the others. The rest were logged and never heard.
    fn heard_actions(record: &Record<Self>) -> usize {
        record.actions.len()
    }

    /// The payoffs are in the order of `seats`. `None` if there are too many to work out.
    fn deal_space(scenario: &Self::Scenario, seats: [Seat; 2]) -> Option<DealSpace>;

    /// The facts are by seat, and empty for a game that has none.
    fn seat_facts(&self) -> Vec<SeatFacts> {
        Vec::new()
    }

    /// Gives the facts of a game with roles and a case, by seat.
    fn case_facts(&self, _record: &Record<Self>) -> Vec<CaseFacts> {
        Vec::new()
    }

    /// The gains of the deal with the highest product of them, if one helps both of two seats.
    fn nash_gains(_scenario: &Self::Scenario, _no_deal: &[Points]) -> Option<Payoffs> {
        None
    }

    /// Reads scenarios from a file that is not JSON, if the game has such a form.
    fn read_other_form(_text: &str) -> Option<Result<Vec<Self::Scenario>, String>> {
        None
    }
}
