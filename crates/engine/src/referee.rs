//! The one game loop. A browser drives it with real time, the lab with virtual time, and a
//! replay with the log.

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
    now: Millis,
    moves: u32,
    /// The notices are by seat.
    notices: Vec<Vec<Notice<G::Event>>>,
}

impl<G: Game> Referee<G> {
    pub fn start(scenario: G::Scenario, seating: &Seating) -> Result<Self, BadScenario> {
        Self::check_seating(&scenario, seating)?;
        let mut outbox = Outbox(Vec::new());
        let game = G::start(scenario, &mut outbox)?;
        Ok(Self::seated(game, outbox, seating))
    }

    /// Starts a game under today's rules or an earlier version of them. `None` if there was no such version.
    pub fn start_under(rules: u16, scenario: G::Scenario, seating: &Seating) -> Option<Result<Self, BadScenario>> {
        if rules == G::RULES {
            return Some(Self::start(scenario, seating));
        }
        let seated = Self::check_seating(&scenario, seating);
        let mut outbox = Outbox(Vec::new());
        let game = G::start_under_old_rules(rules, scenario, &mut outbox)?;
        Some(seated.and(game).map(|game| Self::seated(game, outbox, seating)))
    }

    fn check_seating(scenario: &G::Scenario, seating: &Seating) -> Result<(), BadScenario> {
        let seats = G::seat_count(scenario);
        if seating.players.len() != seats {
            let players = seating.players.len();
            return Err(BadScenario(format!("{} needs {seats} players, not {players}", G::ID)));
        }
        Ok(())
    }

    fn seated(game: G, outbox: Outbox<G>, seating: &Seating) -> Self {
        let notices = Seat::all(seating.players.len())
            .map(|seat| vec![Notice { at: 0, news: News::Seated { seat, seating: seating.clone() } }])
            .collect();
        let mut referee = Self { game, now: 0, moves: 0, notices };
        referee.deliver(outbox);
        referee
    }

    /// Lets time run to `at`, then puts the action to the rules.
    pub fn submit(&mut self, at: Millis, seat: Seat, action: &G::Action) -> Result<(), Refusal> {
        self.admit(at, seat)?;
        let mut outbox = Outbox(Vec::new());
        self.game.act(at, seat, action, &mut outbox)?;
        self.now = at;
        self.moves += u32::from(!G::is_aside(action));
        self.deliver(outbox);
        Ok(())
    }

    pub fn forfeit(&mut self, at: Millis, seat: Seat) -> Result<(), Refusal> {
        self.admit(at, seat)?;
        let mut outbox = Outbox(Vec::new());
        self.game.forfeit(seat, &mut outbox);
        self.now = at;
        self.deliver(outbox);
        Ok(())
    }

    /// Fires every deadline up to and including `to`, each at its own time.
    pub fn advance(&mut self, to: Millis) {
        while let Some(deadline) = self.game.deadline().filter(|&deadline| deadline <= to) {
            let mut outbox = Outbox(Vec::new());
            self.game.expire(&mut outbox);
            self.now = self.now.max(deadline);
            self.deliver(outbox);
        }
    }

    fn admit(&mut self, at: Millis, seat: Seat) -> Result<(), Refusal> {
        if seat.index() >= self.notices.len() {
            return Err(Refusal::NoSuchSeat(seat));
        }
        if at < self.now {
            return Err(Refusal::InThePast { at, now: self.now });
        }
        self.advance(at);
        match self.game.outcome() {
            Some(_) => Err(Refusal::GameOver),
            None => Ok(()),
        }
    }

    fn deliver(&mut self, outbox: Outbox<G>) {
        for (seat, event) in outbox.0 {
            self.notices[seat.index()].push(Notice { at: self.now, news: News::Event(event) });
        }
    }

    /// Returns all that a seat has been told, oldest first.
    pub fn notices(&self, seat: Seat) -> &[Notice<G::Event>] {
        &self.notices[seat.index()]
    }

    /// Returns when something last happened.
    pub fn now(&self) -> Millis {
        self.now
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
