//! The record of one game, and its replay.

use std::collections::BTreeMap;

use counteroffer_engine::{BadScenario, Game, Millis, Outcome, Referee, Refusal, Seat, Seating};
use serde::{Deserialize, Serialize};

use crate::{Hosted, Line, Occupant, Timestamp};

/// Under this question, a record's answers say whether a participant's bet was `right`, `wrong` or `skipped`.
pub const BET: &str = "bet";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Record<G: Game> {
    /// The version of the rules that it was played under, and is replayed by.
    pub rules: u16,
    /// Its place in its series, from 0.
    pub number: u32,
    /// The length of the series, if the players knew it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub of: Option<u32>,
    /// There is no start when agents play in virtual time.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub started: Option<Timestamp>,
    /// The scenario was picked so that a liar would lie.
    pub screened: bool,
    pub scenario: G::Scenario,
    pub seats: Vec<Occupant>,
    pub actions: Vec<Entry<G::Action>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub pauses: Vec<Pause>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub hints: Vec<Hint<G::Action>>,
    /// The places among the actions of those that a shortcut, such as "Finish the game", took for a person.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub shortcuts: Vec<usize>,
    /// Outside agents wrote these for the log. No seat is told of them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<Line>,
    /// Game time when the record was last written.
    pub clock: Millis,
    /// A seat left for good when the clock stopped.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub forfeit: Option<Forfeit>,
    /// There is no outcome while the game is unfinished.
    pub outcome: Option<Outcome>,
    /// What the person answered between the game and its reveal, by question.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub answers: BTreeMap<String, String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hosted: Option<Box<Hosted>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry<A> {
    pub at: Millis,
    pub seat: Seat,
    pub action: A,
    /// The real time that an agent took to decide, which the person does not see.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub compute_ms: Option<f64>,
}

/// Advice that a person asked for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hint<A> {
    pub at: Millis,
    pub seat: Seat,
    /// The count of actions that came before the hint.
    pub after: usize,
    /// `None` advises waiting.
    pub action: Option<A>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Forfeit {
    pub seat: Seat,
    pub reason: String,
}

/// Game time stood still.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pause {
    pub at: Millis,
    pub cause: PauseCause,
    /// The length of the pause, by the wall clock.
    pub millis: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PauseCause {
    /// The tab was in the background.
    Hidden,
    /// The game's page was reloaded, left or closed.
    Closed,
    /// An agent was asked, and did not answer.
    Agent,
    /// A teacher or a researcher paused the game, or gave it more time.
    Organizer,
    /// The host was not running, or could not save.
    Host,
}

/// Why a record does not replay. Each message begins with the field at fault.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("rules: it was played under rules {found}, and this version knows rules {known}")]
    Rules { found: u16, known: u16 },
    #[error("scenario: {0}")]
    Scenario(#[from] BadScenario),
    #[error("actions[{index}]: the rules refuse it, because {refusal}")]
    Action { index: usize, refusal: Refusal },
    #[error("forfeit: the rules refuse it, because {0}")]
    Forfeit(Refusal),
    #[error("outcome.{field}: the file has {logged}, but the actions give {replayed}")]
    Altered { field: &'static str, logged: String, replayed: String },
    #[error("outcome: the file has one, but the actions do not end the game")]
    Unended,
    #[error("outcome: the actions end the game, but the file has none")]
    NoOutcome,
}

impl<G: Game> Record<G> {
    /// A game that is about to begin.
    pub fn new(number: u32, scenario: G::Scenario, seats: Vec<Occupant>) -> Self {
        Self {
            rules: G::RULES,
            number,
            of: None,
            started: None,
            screened: false,
            scenario,
            seats,
            actions: Vec::new(),
            pauses: Vec::new(),
            hints: Vec::new(),
            shortcuts: Vec::new(),
            notes: Vec::new(),
            clock: 0,
            forfeit: None,
            outcome: None,
            answers: BTreeMap::new(),
            hosted: None,
        }
    }

    /// The same game with none of its actions, from which it can be played again.
    pub fn before_play(&self) -> Self {
        Self { rules: self.rules, of: self.of, ..Self::new(self.number, self.scenario.clone(), self.seats.clone()) }
    }

    /// The same game as it stood just before the action at this place, from which it can be played on.
    pub fn before_action(&self, place: usize) -> Self {
        let clock = self.actions.get(place).map_or(self.clock, |entry| entry.at);
        Self {
            started: self.started,
            screened: self.screened,
            actions: self.actions.iter().take(place).cloned().collect(),
            pauses: self.pauses.iter().filter(|pause| pause.at <= clock).copied().collect(),
            hints: self.hints.iter().filter(|hint| hint.after <= place).cloned().collect(),
            shortcuts: self.shortcuts.iter().filter(|&&shortcut| shortcut < place).copied().collect(),
            clock,
            answers: self.answers.clone(),
            ..self.before_play()
        }
    }

    /// Lists the actions without the asides.
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = &Entry<G::Action>> + Clone {
        self.actions.iter().filter(|entry| !G::is_aside(&entry.action))
    }

    pub fn seat_of(&self, player: u8) -> Option<Seat> {
        Seat::all(self.seats.len()).find(|seat| self.seats[seat.index()].player == player)
    }

    /// The seat of the person whose record it is. Of two who share a device, that is the first.
    pub fn person(&self) -> Option<Seat> {
        if let Some(own) = self.hosted.as_ref().and_then(|hosted| hosted.own) {
            return Some(own).filter(|own| own.index() < self.seats.len());
        }
        let people = Seat::all(self.seats.len()).zip(&self.seats).filter(|(_, occupant)| occupant.agent.is_none());
        people.min_by_key(|(_, occupant)| occupant.player).map(|(seat, _)| seat)
    }

    pub fn paused_millis(&self) -> u64 {
        self.pauses.iter().fold(0, |sum, pause| sum.saturating_add(pause.millis))
    }

    /// The game as it stood after its first `count` actions.
    pub fn replay_to(&self, count: usize) -> Result<Referee<G>, Fault> {
        let players = self.seats.iter().map(|occupant| occupant.player).collect();
        let seating = Seating { players, game: self.number, games: self.of };
        let started = Referee::start_under(self.rules, self.scenario.clone(), &seating);
        let mut referee = started.ok_or(Fault::Rules { found: self.rules, known: G::RULES })??;
        for (index, entry) in self.actions.iter().enumerate().take(count) {
            referee.submit(entry.at, entry.seat, &entry.action).map_err(|refusal| Fault::Action { index, refusal })?;
        }
        Ok(referee)
    }

    /// Replays it all, and checks the outcome.
    pub fn replay(&self) -> Result<Referee<G>, Fault> {
        let mut referee = self.replay_to(self.actions.len())?;
        referee.advance(self.clock);
        if let Some(Forfeit { seat, .. }) = self.forfeit {
            referee.forfeit(self.clock, seat).map_err(Fault::Forfeit)?;
        }
        match (&self.outcome, referee.outcome()) {
            (Some(logged), Some(replayed)) => compare(logged, &replayed).map(|()| referee),
            (Some(_), None) => Err(Fault::Unended),
            (None, Some(_)) => Err(Fault::NoOutcome),
            (None, None) => Ok(referee),
        }
    }
}

fn compare(logged: &Outcome, replayed: &Outcome) -> Result<(), Fault> {
    fn same<T: PartialEq + Serialize>(field: &'static str, logged: &T, replayed: &T) -> Result<(), Fault> {
        let json = |value: &T| serde_json::to_string(value).unwrap_or_default();
        if logged == replayed {
            return Ok(());
        }
        Err(Fault::Altered { field, logged: json(logged), replayed: json(replayed) })
    }
    let Outcome { ending, ended_by, scores, no_deal, gains } = logged;
    same("scores", scores, &replayed.scores)?;
    same("gains", gains, &replayed.gains)?;
    same("no_deal", no_deal, &replayed.no_deal)?;
    same("ending", ending, &replayed.ending)?;
    same("ended_by", ended_by, &replayed.ended_by)
}
