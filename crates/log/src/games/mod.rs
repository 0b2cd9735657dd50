//! Where the games' types are erased for the log, and what each game adds to the tables.

/// The two methods of [`Recorded`] that differ only in the game's name.
macro_rules! erased_as {
    ($variant:ident) => {
        fn erase(record: $crate::Record<Self>) -> $crate::AnyRecord {
            $crate::AnyRecord::$variant(record)
        }

        fn recover(record: &$crate::AnyRecord) -> Option<&$crate::Record<Self>> {
            if let $crate::AnyRecord::$variant(record) = record { Some(record) } else { None }
        }
    };
}

mod hidden_goals;
mod multi_issue;
mod one_shot;
mod promises;

use counteroffer_engine::hidden_goals::HiddenGoals;
use counteroffer_engine::multi_issue::MultiIssue;
use counteroffer_engine::one_shot::OneShot;
use counteroffer_engine::pareto::{self, Payoffs};
use counteroffer_engine::promises::Promises;
use counteroffer_engine::trails::Chips;
use counteroffer_engine::{Game, GameKind, Outcome, Points, Seat};
use serde::{Deserialize, Serialize};

use crate::{Entry, Occupant, Record};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "game", rename_all = "kebab-case")]
pub enum AnyRecord {
    HiddenGoals(Record<HiddenGoals>),
    OneShot(Record<OneShot>),
    Promises(Record<Promises>),
    MultiIssue(Record<MultiIssue>),
}

/// Evaluates an expression with a name bound to the typed record inside an [`AnyRecord`].
#[macro_export]
macro_rules! with_record {
    ($any:expr, $record:ident => $body:expr) => {
        match $any {
            $crate::AnyRecord::HiddenGoals($record) => $body,
            $crate::AnyRecord::OneShot($record) => $body,
            $crate::AnyRecord::Promises($record) => $body,
            $crate::AnyRecord::MultiIssue($record) => $body,
        }
    };
}

impl AnyRecord {
    pub fn kind(&self) -> GameKind {
        match self {
            Self::HiddenGoals(_) => GameKind::HiddenGoals,
            Self::OneShot(_) => GameKind::OneShot,
            Self::Promises(_) => GameKind::Promises,
            Self::MultiIssue(_) => GameKind::MultiIssue,
        }
    }

    pub fn seats(&self) -> &[Occupant] {
        with_record!(self, record => &record.seats)
    }

    pub fn outcome(&self) -> Option<&Outcome> {
        with_record!(self, record => record.outcome.as_ref())
    }

    pub fn person(&self) -> Option<Seat> {
        with_record!(self, record => record.person())
    }
}

/// What one action means, in terms that all games share.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ActionFacts {
    pub kind: &'static str,
    /// Who is spoken to, in a game that may have more than two seats.
    pub to: Option<Seat>,
    /// The terms of an offer, or the id of a phrase or a mood.
    pub detail: Option<String>,
    /// What an offer is worth to its sender and to its receiver, before any cost of offers.
    pub values: Option<[Points; 2]>,
    /// A statement about something secret, and whether it is true.
    pub claim: Option<(String, bool)>,
    /// An offer is worth to both what the Nash equilibrium offer is.
    pub is_equilibrium: Option<bool>,
}

impl ActionFacts {
    pub fn is_offer(&self) -> bool {
        ["offer", "counter"].contains(&self.kind)
    }
}

/// What only some games say of a seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SeatFacts {
    pub dependency: Option<&'static str>,
    pub presentation: Option<&'static str>,
    /// Made, and kept.
    pub promises: Option<(u32, u32)>,
    /// The same, of the others to this seat.
    pub promised_to: Option<(u32, u32)>,
}

/// Whether a seat deceived or was deceived, by a false claim or by a broken promise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Candor {
    pub lied: bool,
    /// It was made some claim or promise, true or not.
    pub was_told: bool,
    pub was_lied_to: bool,
}

impl Candor {
    pub fn of<G: Recorded>(record: &Record<G>, finished: &G, seat: Seat) -> Self {
        let claim = |entry: &Entry<G::Action>| {
            Some((entry.seat == seat, G::facts(&record.scenario, entry.seat, &entry.action).claim?.1))
        };
        let claims = Vec::from_iter(record.actions.iter().filter_map(claim));
        let facts = finished.seat_facts().get(seat.index()).copied().unwrap_or_default();
        let [(made, kept), (given, honored)] = [facts.promises, facts.promised_to].map(Option::unwrap_or_default);
        Self {
            lied: kept < made || claims.contains(&(true, false)),
            was_told: given > 0 || claims.iter().any(|&(is_own, _)| !is_own),
            was_lied_to: honored < given || claims.contains(&(false, false)),
        }
    }
}

/// What two seats could get, before any cost of offers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DealSpace {
    /// In a large game, a sample of them.
    pub deals: Vec<Payoffs>,
    /// From the first seat's worst to its best.
    pub frontier: Vec<Payoffs>,
    /// The game can end in no other way than in one of `deals`.
    pub is_exhaustive: bool,
}

impl DealSpace {
    fn new(mut deals: Vec<Payoffs>, is_exhaustive: bool) -> Self {
        deals.sort_unstable();
        deals.dedup();
        Self { frontier: pareto::frontier(deals.iter().copied()), deals, is_exhaustive }
    }

    pub fn allows(&self, payoffs: Payoffs) -> bool {
        match self.is_exhaustive {
            true => self.deals.contains(&payoffs),
            false => self.frontier.iter().any(|&best| best == payoffs || pareto::dominates(best, payoffs)),
        }
    }
}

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

    /// Gives today's form to the JSON of a record that was played under older rules. The record keeps its `rules`,
    /// and may be saved and read again, so JSON that has today's form must stay as it is.
    fn upgrade(_rules: u16, _record: &mut serde_json::Value) {}

    fn erase(record: Record<Self>) -> AnyRecord;
    fn recover(record: &AnyRecord) -> Option<&Record<Self>>;
    /// For an action that the rules took.
    fn facts(scenario: &Self::Scenario, seat: Seat, action: &Self::Action) -> ActionFacts;

    /// With the payoffs in the order of `seats`. `None` if there are too many to work out.
    fn deal_space(scenario: &Self::Scenario, seats: [Seat; 2]) -> Option<DealSpace>;

    /// By seat, or empty.
    fn seat_facts(&self) -> Vec<SeatFacts> {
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
