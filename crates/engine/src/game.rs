//! What a rule set must provide to be run by the referee.

use std::borrow::Cow;
use std::fmt::Debug;
use std::ops::RangeInclusive;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::setting::{BadSetting, Setting};
use crate::talk::Speech;
use crate::{News, Notice, Outcome, Rng, Seat, SeatSet};

/// Game time is in milliseconds since the game began, with pauses left out.
pub type Millis = u64;

/// Plain data that can be logged, or sent to a worker.
pub trait Data: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static {}

impl<T> Data for T where T: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static {}

/// A rule set. It has no notion of turns: a seat submits an action, and the rules take it or
/// refuse it. That covers turns, sealed phases and a running clock alike.
pub trait Game: Clone + Debug + PartialEq + Send + Sync + 'static {
    const ID: &'static str;
    /// The game's name in English, for researchers' forms.
    const NAME: &'static str = Self::ID;
    /// The version of the rules is raised whenever an old log would play out differently.
    const RULES: u16;
    /// This lists every key that [`Game::set`] takes.
    const SETTINGS: &'static [Setting];
    const SEATS: RangeInclusive<usize> = 2..=2;
    /// [`Game::decimals`] is above 0 for some scenarios.
    const MAY_HAVE_DECIMALS: bool = false;

    /// The settings say how scenarios are dealt.
    type Settings: Default + Clone + Send + Sync;
    /// A scenario holds all that is dealt for one game, secrets included.
    type Scenario: Data;
    type Action: Data;
    /// An event is what one seat is told.
    type Event: Data;
    /// A view holds all that one seat knows.
    type View: Data;

    fn set(settings: &mut Self::Settings, key: &str, value: &str) -> Result<(), BadSetting>;
    /// Applies a setting to a scenario that is already dealt.
    fn amend(scenario: &mut Self::Scenario, key: &str, value: &str) -> Result<(), BadSetting>;
    /// `game` is the scenario's place in its series, from 0.
    fn deal(settings: &Self::Settings, game: u32, rng: &mut Rng) -> Result<Self::Scenario, BadScenario>;
    fn seat_count(_scenario: &Self::Scenario) -> usize {
        *Self::SEATS.start()
    }

    /// Returns the number of games, if these settings make a series of a set length.
    fn series_length(_settings: &Self::Settings) -> Option<u32> {
        None
    }

    /// Returns how many of the last digits of the scenario's points are shown after the point.
    fn decimals(_scenario: &Self::Scenario) -> u8 {
        0
    }

    fn start(scenario: Self::Scenario, tell: &mut Outbox<Self>) -> Result<Self, BadScenario>;
    /// Starts a game that plays as an earlier version of the rules did. `None` if there was no such version.
    /// A game that raises [`Game::RULES`] must provide this, so that its old logs still replay.
    fn start_under_old_rules(
        _rules: u16,
        _scenario: Self::Scenario,
        _tell: &mut Outbox<Self>,
    ) -> Option<Result<Self, BadScenario>> {
        None
    }

    /// A refusal must leave the game as it was.
    fn act(&mut self, at: Millis, seat: Seat, action: &Self::Action, tell: &mut Outbox<Self>) -> Result<(), Refusal>;
    /// The seat leaves for good.
    fn forfeit(&mut self, seat: Seat, tell: &mut Outbox<Self>);

    /// Returns when [`Game::expire`] is next due.
    fn deadline(&self) -> Option<Millis> {
        None
    }

    /// This must clear the deadline, or move it later.
    fn expire(&mut self, _tell: &mut Outbox<Self>) {}

    /// An aside, such as a smile, has no bearing on play and does not count as a move.
    fn is_aside(_action: &Self::Action) -> bool {
        false
    }

    /// What an action says that a study may forbid.
    fn speech(_action: &Self::Action) -> Option<Speech> {
        None
    }

    /// Whether an action does no more than answer what the partner has asked. A study without chat still allows that,
    /// since some agents cannot go on without their answers.
    fn is_reply(_view: &Self::View, _action: &Self::Action) -> bool {
        false
    }

    /// The move that is left of an action when its [`Game::speech`] is taken out, if any is.
    fn without_speech(_action: &Self::Action) -> Option<Self::Action> {
        None
    }

    /// The event in which a seat hears its own action, in a game whose agents wait for that before they go on.
    fn echo(_seat: Seat, _action: &Self::Action) -> Option<Self::Event> {
        None
    }

    /// Returns whether this seat hears another's action as it is taken. If not, no delay may give it away.
    fn is_noticed(_action: &Self::Action, _by: Seat) -> bool {
        true
    }

    /// Returns the seats that the game is waiting for.
    fn awaited(&self) -> SeatSet;
    fn view(&self, seat: Seat) -> Self::View;

    /// Gives the same view. A game that keeps long views lends them here, so that a match copies none.
    fn borrow_view(&self, seat: Seat) -> Cow<'_, Self::View> {
        Cow::Owned(self.view(seat))
    }

    fn outcome(&self) -> Option<Outcome>;
    /// Returns whether no other deal would raise one seat's gain without lowering another's.
    fn is_pareto_optimal(&self) -> bool;
}

/// Takes events from the rules to single seats.
#[derive(Clone, Debug, PartialEq)]
pub struct Outbox<G: Game> {
    /// Events are told at this time.
    pub(crate) now: Millis,
    /// This holds all that each seat has been told.
    pub(crate) notices: Vec<Vec<Notice<G::Event>>>,
}

impl<G: Game> Outbox<G> {
    #[inline]
    pub fn tell(&mut self, seat: Seat, event: G::Event) {
        self.notices[seat.index()].push(Notice { at: self.now, news: News::Event(event) });
    }

    /// Tells both seats of a game for two.
    pub fn tell_both(&mut self, event: &G::Event) {
        Seat::BOTH.into_iter().for_each(|seat| self.tell(seat, event.clone()));
    }
}

/// Why an action was not taken. Only the seat that asked hears it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the game is over")]
    GameOver,
    #[error("there is no seat {0}")]
    NoSuchSeat(Seat),
    #[error("its time, {at} ms, is before the previous action's, {now} ms")]
    InThePast { at: Millis, now: Millis },
    #[error("it is not this seat's turn")]
    NotYourTurn,
    #[error("offer {0} is not on the table")]
    StaleOffer(u16),
    #[error("a seat may make {0} remarks in one game")]
    TooMuchTalk(usize),
    #[error("{0}")]
    Impossible(String),
    /// The rules allow it, but the study does not.
    #[error("this condition of the study has {0} switched off")]
    Forbidden(Speech),
}

impl Refusal {
    pub(crate) fn unless(holds: bool, cause: &str) -> Result<(), Self> {
        if holds { Ok(()) } else { Err(Self::Impossible(cause.into())) }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct BadScenario(pub String);
