//! Applies a game's rules to actions, and keeps what each seat has been told. The driver steps it in play, and the log
//! in a replay.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use crate::{BadScenario, Game, Millis, Outbox, Outcome, Refusal, Seat, SeatSet};

/// Who sits where, and the game's place in its series.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seating {
    /// This holds the player in each seat. A player keeps its number through a series.
    pub players: Vec<u8>,
    /// Games are counted from 0.
    pub game: u32,
    /// The series has this many games, if its length is disclosed.
    pub games: Option<u32>,
}

impl Seating {
    /// Seats player 0 in seat 0, and so on.
    pub fn in_order(seats: usize, game: u32) -> Self {
        Self { players: Seat::all(seats).map(|seat| seat.0).collect(), game, games: None }
    }
}

/// One thing that one seat was told.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Notice<E> {
    pub at: Millis,
    pub news: News<E>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum News<E> {
    /// This is the first news of every game.
    Seated {
        seat: Seat,
        seating: Seating,
    },
    Event(E),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Referee<G: Game> {
    game: G,
    moves: u32,
    outbox: Outbox<G>,
}

impl<G: Game> Referee<G> {
    pub fn start(scenario: G::Scenario, seating: &Seating) -> Result<Self, BadScenario> {
        Self::check_seating(&scenario, seating)?;
        let mut outbox = Self::first_notices(seating);
        let game = G::start(scenario, &mut outbox)?;
        Ok(Self { game, moves: 0, outbox })
    }

    /// Starts a game under today's rules or an earlier version of them. `None` if there was no such version.
    pub fn start_under(rules: u16, scenario: G::Scenario, seating: &Seating) -> Option<Result<Self, BadScenario>> {
        if rules == G::RULES {
            return Some(Self::start(scenario, seating));
        }
        if let Err(fault) = Self::check_seating(&scenario, seating) {
            return Some(Err(fault));
        }
        let mut outbox = Self::first_notices(seating);
        let game = G::start_under_old_rules(rules, scenario, &mut outbox)?;
        Some(game.map(|game| Self { game, moves: 0, outbox }))
    }

    fn check_seating(scenario: &G::Scenario, seating: &Seating) -> Result<(), BadScenario> {
        let seats = G::seat_count(scenario);
        if seating.players.len() != seats {
            let players = seating.players.len();
            return Err(BadScenario(format!("{} needs {seats} players, not {players}", G::ID)));
        }
        Ok(())
    }

    fn first_notices(seating: &Seating) -> Outbox<G> {
        let seated = |seat| vec![Notice { at: 0, news: News::Seated { seat, seating: seating.clone() } }];
        Outbox { now: 0, notices: Seat::all(seating.players.len()).map(seated).collect() }
    }

    /// Lets time run to `at`, then puts the action to the rules.
    pub fn submit(&mut self, at: Millis, seat: Seat, action: &G::Action) -> Result<(), Refusal> {
        self.admit(at, seat)?;
        let mut told = [0; SeatSet::MOST];
        told.iter_mut().zip(&self.outbox.notices).for_each(|(told, notices)| *told = notices.len());
        let before = std::mem::replace(&mut self.outbox.now, at);
        if let Err(refusal) = self.game.act(at, seat, action, &mut self.outbox) {
            // Nobody hears what the rules said before they refused.
            self.outbox.notices.iter_mut().zip(told).for_each(|(notices, told)| notices.truncate(told));
            self.outbox.now = before;
            return Err(refusal);
        }
        self.moves += u32::from(!G::is_aside(action));
        Ok(())
    }

    pub fn forfeit(&mut self, at: Millis, seat: Seat) -> Result<(), Refusal> {
        self.admit(at, seat)?;
        self.outbox.now = at;
        self.game.forfeit(seat, &mut self.outbox);
        Ok(())
    }

    /// Fires every deadline up to and including `to`, each at its own time.
    pub fn advance(&mut self, to: Millis) {
        while let Some(deadline) = self.game.deadline().filter(|&deadline| deadline <= to) {
            self.outbox.now = self.now().max(deadline);
            self.game.expire(&mut self.outbox);
        }
    }

    fn admit(&mut self, at: Millis, seat: Seat) -> Result<(), Refusal> {
        if seat.index() >= self.outbox.notices.len() {
            return Err(Refusal::NoSuchSeat(seat));
        }
        if at < self.now() {
            return Err(Refusal::InThePast { at, now: self.now() });
        }
        self.advance(at);
        match self.game.outcome() {
            Some(_) => Err(Refusal::GameOver),
            None => Ok(()),
        }
    }

    /// Returns all that a seat has been told, oldest first.
    pub fn notices(&self, seat: Seat) -> &[Notice<G::Event>] {
        &self.outbox.notices[seat.index()]
    }

    /// Returns when something last happened.
    pub fn now(&self) -> Millis {
        self.outbox.now
    }

    /// Returns how many actions have been taken, not counting asides.
    pub fn moves(&self) -> u32 {
        self.moves
    }

    pub fn deadline(&self) -> Option<Millis> {
        self.game.deadline()
    }

    pub fn awaited(&self) -> SeatSet {
        self.game.awaited()
    }

    pub fn view(&self, seat: Seat) -> G::View {
        self.game.view(seat)
    }

    pub fn borrow_view(&self, seat: Seat) -> Cow<'_, G::View> {
        self.game.borrow_view(seat)
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.game.outcome()
    }

    /// Returns the game with all its secrets, once it is over.
    pub fn finished(&self) -> Option<&G> {
        self.game.outcome().map(|_| &self.game)
    }
}
