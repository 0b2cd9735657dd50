//! Where the games' types are erased for the log, and what each game adds to the tables.

use counteroffer_engine::hidden_goals::{self, HiddenGoals};
use counteroffer_engine::multi_issue::{self, MultiIssue, Preference};
use counteroffer_engine::talk::Talk;
use counteroffer_engine::{Game, GameKind, Outcome, Points, Seat};
use serde::Serialize;

use crate::{Occupant, Record};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "game", rename_all = "kebab-case")]
pub enum AnyRecord {
    HiddenGoals(Record<HiddenGoals>),
    MultiIssue(Record<MultiIssue>),
}

/// Evaluates an expression with a name bound to the typed record inside an [`AnyRecord`].
#[macro_export]
macro_rules! with_record {
    ($any:expr, $record:ident => $body:expr) => {
        match $any {
            $crate::AnyRecord::HiddenGoals($record) => $body,
            $crate::AnyRecord::MultiIssue($record) => $body,
        }
    };
}

impl AnyRecord {
    pub fn kind(&self) -> GameKind {
        match self {
            Self::HiddenGoals(_) => GameKind::HiddenGoals,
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
    /// The terms of an offer, or the id of a phrase or a mood.
    pub detail: Option<String>,
    /// What an offer is worth to its sender and to its receiver, before any cost of offers.
    pub values: Option<[Points; 2]>,
    /// A statement about something secret, and whether it is true.
    pub claim: Option<(String, bool)>,
}

fn plain(kind: &'static str, detail: Option<&str>) -> ActionFacts {
    ActionFacts { kind, detail: detail.map(Into::into), ..ActionFacts::default() }
}

/// A game that can be logged.
pub trait Recorded: Game {
    fn erase(record: Record<Self>) -> AnyRecord;
    fn recover(record: &AnyRecord) -> Option<&Record<Self>>;
    /// For an action that the rules took.
    fn facts(scenario: &Self::Scenario, seat: Seat, action: &Self::Action) -> ActionFacts;

    /// Reads scenarios from a file that is not JSON, if the game has such a form.
    fn read_other_form(_text: &str) -> Option<Result<Vec<Self::Scenario>, String>> {
        None
    }
}

impl Recorded for HiddenGoals {
    fn erase(record: Record<Self>) -> AnyRecord {
        AnyRecord::HiddenGoals(record)
    }

    fn recover(record: &AnyRecord) -> Option<&Record<Self>> {
        if let AnyRecord::HiddenGoals(record) = record { Some(record) } else { None }
    }

    fn facts(scenario: &hidden_goals::Scenario, seat: Seat, action: &hidden_goals::Action) -> ActionFacts {
        use hidden_goals::Action;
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

impl Recorded for MultiIssue {
    fn erase(record: Record<Self>) -> AnyRecord {
        AnyRecord::MultiIssue(record)
    }

    fn recover(record: &AnyRecord) -> Option<&Record<Self>> {
        if let AnyRecord::MultiIssue(record) = record { Some(record) } else { None }
    }

    fn facts(scenario: &multi_issue::Scenario, seat: Seat, action: &multi_issue::Action) -> ActionFacts {
        use multi_issue::Action;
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
                let (payoffs, sides) = (scenario.payoffs(shares), [seat, seat.other()].map(Seat::index));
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
        }
    }

    fn read_other_form(text: &str) -> Option<Result<Vec<multi_issue::Scenario>, String>> {
        Some(multi_issue::table::read(text).map_err(|fault| fault.to_string()))
    }
}
