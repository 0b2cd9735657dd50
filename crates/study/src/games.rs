//! Where the games' types are erased for the log, and what each game adds to the tables.

use counteroffer_engine::hidden_goals::{self, HiddenGoals};
use counteroffer_engine::talk::Talk;
use counteroffer_engine::{Game, GameKind, Outcome, Points, Seat};
use serde::Serialize;

use crate::{Occupant, Record};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "game", rename_all = "kebab-case")]
pub enum AnyRecord {
    HiddenGoals(Record<HiddenGoals>),
}

/// Evaluates an expression with a name bound to the typed record inside an [`AnyRecord`].
#[macro_export]
macro_rules! with_record {
    ($any:expr, $record:ident => $body:expr) => {
        match $any {
            $crate::AnyRecord::HiddenGoals($record) => $body,
        }
    };
}

impl AnyRecord {
    pub fn kind(&self) -> GameKind {
        match self {
            Self::HiddenGoals(_) => GameKind::HiddenGoals,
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
    /// The terms of an offer, or the id of a phrase or a mood.
    pub detail: Option<String>,
    /// What an offer is worth to its sender and to its receiver, before any cost of offers.
    pub values: Option<[Points; 2]>,
    /// A statement about something secret, and whether it is true.
    pub claim: Option<(String, bool)>,
}

/// A game that can be logged.
pub trait Recorded: Game {
    fn erase(record: Record<Self>) -> AnyRecord;
    fn recover(record: &AnyRecord) -> Option<&Record<Self>>;
    /// For an action that the rules took.
    fn facts(scenario: &Self::Scenario, seat: Seat, action: &Self::Action) -> ActionFacts;
}

impl Recorded for HiddenGoals {
    fn erase(record: Record<Self>) -> AnyRecord {
        AnyRecord::HiddenGoals(record)
    }

    fn recover(record: &AnyRecord) -> Option<&Record<Self>> {
        let AnyRecord::HiddenGoals(record) = record;
        Some(record)
    }

    fn facts(scenario: &hidden_goals::Scenario, seat: Seat, action: &hidden_goals::Action) -> ActionFacts {
        use hidden_goals::Action;
        let plain =
            |kind, detail: Option<&str>| ActionFacts { kind, detail: detail.map(Into::into), ..ActionFacts::default() };
        match *action {
            Action::Offer { keep, message } => {
                let payoffs = scenario.payoffs(scenario.setup().hands(seat, keep));
                ActionFacts {
                    kind: "offer",
                    detail: Some(keep.0.map(|count| count.to_string()).join(" ")),
                    values: Some([payoffs[seat.index()], payoffs[seat.other().index()]]),
                    claim: message.map(|goal| (goal.to_string(), goal == scenario.goals[seat.index()])),
                }
            }
            Action::Accept { .. } => plain("accept", None),
            Action::Withdraw => plain("withdraw", None),
            Action::Talk(Talk::Phrase(phrase)) => plain("phrase", Some(phrase.id())),
            Action::Talk(Talk::Mood(mood)) => plain("mood", Some(mood.id())),
        }
    }
}
