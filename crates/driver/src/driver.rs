//! Decides whom to ask, and when, in one game.

use counteroffer_agents::{Agent, Decision, Playable, Standing};
use counteroffer_engine::{Millis, Notice, Referee, Refusal, Rng, Seat, SeatSet, Seed, Stream};
use counteroffer_log::{Entry, Hosted, Line, Logged, PauseCause, Record, Timestamp};
use serde::{Deserialize, Serialize};

use crate::{Allowed, MatchError};

/// This bounds a game in which an outside agent does nothing but ask to be woken.
const MOST_WAKE_UPS: u32 = 10_000;
/// This bounds the size of a log.
const MOST_NOTES: usize = 2_000;

/// How game time passes. Released seeds play as they do under each, so neither can take the other's place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timing {
    /// Nothing happens while an agent thinks. Agents are asked in turn around the table, and all of a decision's
    /// actions are taken, each [`Playable::PACE`] after the last.
    Virtual,
    /// Time passes and people act while an agent thinks. The agent with the lowest player number is asked first. In a
    /// game against the clock only its first action is taken, and it is asked again.
    Real,
}

/// What the driver's caller should do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    /// Call [`Driver::ask`] for this agent, and give its decision to [`Driver::reply`].
    Ask(Seat),
    /// Wait for these seats. If none of them acts, call [`Driver::advance`] at `until`.
    Wait {
        seats: SeatSet,
        until: Option<Millis>,
    },
    Over,
}

/// All that one decision is made from, besides the seat's notices.
#[derive(Debug, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Prompt<G: Playable> {
    pub now: Millis,
    pub view: G::View,
    /// With the next three fields, it names the stream of chance for this decision.
    pub seed: Seed,
    pub game: u32,
    pub seat: Seat,
    pub moves: u32,
}

impl<G: Playable> Prompt<G> {
    pub fn rng(&self) -> Rng {
        self.seed.rng(Stream::Decision { game: self.game, seat: self.seat, moves: self.moves })
    }

    pub fn put_to(&self, agent: &dyn Agent<G>) -> Decision<G::Action> {
        agent.decide(self.now, &self.view, &mut self.rng())
    }
}

/// An agent's answer to a [`Prompt`].
pub struct Reply<A> {
    pub decision: Decision<A>,
    pub standing: Standing,
    /// The real time that the decision took, if it was measured.
    pub compute_ms: Option<f64>,
}

/// The count of moves and the deadline. A decision is stale once either has changed.
type Position = (u32, Option<Millis>);

#[derive(Clone, Debug, Default)]
struct SeatState {
    is_agent: bool,
    allowed: Allowed,
    /// How many of this game's notices the agent had when it was last asked.
    told: usize,
    wake_at: Option<Millis>,
    wake_ups: u32,
    /// While the agent thinks, this holds the time and the position at which it was asked.
    asked: Option<(Millis, Position)>,
    /// Its last decision was lost or stale.
    must_ask_again: bool,
}

#[derive(Clone, Debug)]
pub struct Driver<G: Playable> {
    game: Logged<G>,
    seed: Seed,
    timing: Timing,
    seats: Vec<SeatState>,
    /// In virtual time, the search for an agent to ask begins at this seat.
    first_in_turn: usize,
}

impl<G: Playable> Driver<G> {
    /// Takes up a new or an unfinished game. Its record says which seats hold agents, and `allowed` binds its people.
    pub fn new(game: Logged<G>, seed: Seed, timing: Timing, allowed: Allowed) -> Self {
        let seats = game.record().seats.iter().map(|occupant| match occupant.agent {
            Some(_) => SeatState { is_agent: true, allowed: allowed.for_opponents(), ..SeatState::default() },
            None => SeatState { allowed, ..SeatState::default() },
        });
        Self { seats: seats.collect(), game, seed, timing, first_in_turn: 0 }
    }

    /// From now on the driver asks for the moves of people's seats, so that agents can stand in for them. The record
    /// still shows people, and what binds people binds their stand-ins.
    pub fn use_stand_ins(&mut self) {
        self.seats.iter_mut().for_each(|seat| seat.is_agent = true);
    }

    /// From now on the driver asks an agent for this seat's moves, and tells it the game from its start.
    pub fn seat_agent(&mut self, seat: Seat) {
        let state = &mut self.seats[seat.index()];
        *state = SeatState { is_agent: true, allowed: state.allowed.for_opponents(), ..SeatState::default() };
    }

    pub fn next(&self) -> Next {
        if self.is_over() {
            return Next::Over;
        }
        let count = self.seats.len();
        let due = Seat::all(count).filter(|&seat| self.is_due(seat));
        let first = match self.timing {
            Timing::Virtual => due.min_by_key(|seat| (seat.index() + count - self.first_in_turn) % count),
            Timing::Real => due.min_by_key(|seat| self.record().seats[seat.index()].player),
        };
        if let Some(seat) = first {
            return Next::Ask(seat);
        }
        let thinking = Seat::all(count).filter(|seat| self.seats[seat.index()].asked.is_some());
        let wake_times = self.seats.iter().filter_map(|seat| seat.wake_at);
        Next::Wait {
            seats: self.referee().awaited().iter().chain(thinking).collect(),
            until: wake_times.chain(self.referee().deadline()).min(),
        }
    }

    fn is_due(&self, seat: Seat) -> bool {
        let state = &self.seats[seat.index()];
        let is_woken = state.wake_at.is_some_and(|time| time <= self.now());
        state.is_agent && state.asked.is_none() && (state.must_ask_again || is_woken || !self.news(seat).is_empty())
    }

    /// The notices that a seat has had since it was last asked. Its agent must observe them before it decides.
    pub fn news(&self, seat: Seat) -> &[Notice<G::Event>] {
        &self.referee().notices(seat)[self.seats[seat.index()].told..]
    }

    /// Notes that an agent is thinking, and gives what it is to decide from.
    pub fn ask(&mut self, seat: Seat) -> Prompt<G> {
        self.note_asked(seat);
        self.prompt(seat)
    }

    /// Puts the same question to an agent in this process, with no copy of the view.
    pub fn ask_agent(&mut self, seat: Seat, agent: &dyn Agent<G>) -> Decision<G::Action> {
        self.note_asked(seat);
        let stream = Stream::Decision { game: self.record().number, seat, moves: self.referee().moves() };
        agent.decide(self.now(), &self.referee().borrow_view(seat), &mut self.seed.rng(stream))
    }

    fn note_asked(&mut self, seat: Seat) {
        let told = self.referee().notices(seat).len();
        let asked = Some((self.now(), self.position()));
        self.first_in_turn = (seat.index() + 1) % self.seats.len();
        let state = &mut self.seats[seat.index()];
        let wake_ups = state.wake_ups + u32::from(told == state.told);
        *state = SeatState { told, wake_at: None, wake_ups, asked, must_ask_again: false, ..*state };
    }

    /// Forgets a question that will get no answer, so that the agent is asked again.
    pub fn cancel(&mut self, seat: Seat) {
        let state = &mut self.seats[seat.index()];
        state.asked = None;
        state.must_ask_again = true;
    }

    /// Takes an agent's decision. If the game has moved on since the question, the agent is asked again instead.
    ///
    /// A refused move forfeits the game for an outside agent, and is an error for one of ours, which is then due again.
    pub fn reply(&mut self, seat: Seat, reply: Reply<G::Action>) -> Result<(), MatchError> {
        let Some((asked_at, position)) = self.seats[seat.index()].asked.take() else { return Ok(()) };
        if position != self.position() {
            self.cancel(seat);
            return Ok(());
        }
        let Reply { decision, standing, compute_ms } = reply;
        let is_outside = standing != Standing::Ours;
        if let Standing::Failed(reason) = standing {
            self.forfeit(seat, reason);
        } else if is_outside && self.seats[seat.index()].wake_ups > MOST_WAKE_UPS {
            self.forfeit(seat, format!("it asked to be woken more than {MOST_WAKE_UPS} times"));
        }
        self.seats[seat.index()].wake_at = decision.wake_at.filter(|&time| time > asked_at);

        for action in decision.actions {
            let is_aside = G::is_aside(&action);
            let entry = Entry {
                at: self.now() + self.time_taken_by(&action),
                seat,
                action: action.clone(),
                compute_ms: if is_aside { None } else { compute_ms },
            };
            match self.submit(entry) {
                Ok(()) if self.takes_one_action_at_a_time() => break,
                Ok(()) => {}
                Err(Refusal::GameOver) => break,
                Err(Refusal::TooMuchTalk(_)) if is_aside => {}
                Err(refusal) if is_outside => {
                    let action = serde_json::to_string(&action).unwrap_or_default();
                    self.forfeit(seat, format!("the rules refuse {action}, because {refusal}"));
                }
                Err(_) if is_aside => {}
                Err(refusal) => {
                    self.cancel(seat);
                    return Err(MatchError::Refused { seat, refusal });
                }
            }
        }
        Ok(())
    }

    /// Takes the decision of an outside agent that is due, from a caller that has read the seat's view itself.
    pub fn take_decision(&mut self, seat: Seat, decision: Decision<G::Action>) -> Result<(), MatchError> {
        self.note_asked(seat);
        self.reply(seat, Reply { decision, standing: Standing::Guest, compute_ms: None })
    }

    fn time_taken_by(&self, action: &G::Action) -> Millis {
        match (self.timing, G::PACE) {
            (Timing::Virtual, Some(pace)) if !G::is_aside(action) => pace,
            _ => 0,
        }
    }

    fn takes_one_action_at_a_time(&self) -> bool {
        self.timing == Timing::Real && G::PACE.is_some()
    }

    /// Those actions of a decision that [`Driver::reply`] would take now, and that some person would hear.
    pub fn heard_by_people<'a>(&self, decision: &'a Decision<G::Action>) -> Vec<&'a G::Action> {
        let count = if self.takes_one_action_at_a_time() { 1 } else { decision.actions.len() };
        let people = Vec::from_iter(Seat::all(self.seats.len()).filter(|seat| !self.seats[seat.index()].is_agent));
        let is_heard = |action: &&G::Action| people.iter().any(|&person| G::is_noticed(action, person));
        decision.actions.iter().take(count).filter(is_heard).collect()
    }

    /// Takes a person's action, at the time that the driver has been advanced to.
    pub fn act(&mut self, seat: Seat, action: G::Action) -> Result<(), Refusal> {
        let is_agent = self.seats.get(seat.index()).is_some_and(|state| state.is_agent);
        if is_agent {
            return Err(Refusal::Impossible(format!("an agent has seat {seat}")));
        }
        self.submit(Entry { at: self.now(), seat, action, compute_ms: None })
    }

    /// Takes an action that a shortcut chose for a person. The coach does not hold it against them.
    pub fn act_by_shortcut(&mut self, seat: Seat, action: G::Action) -> Result<(), Refusal> {
        self.act(seat, action)?;
        self.game.mark_last_as_shortcut();
        Ok(())
    }

    /// Every action passes through here, so nobody can get round a condition.
    pub(crate) fn submit(&mut self, entry: Entry<G::Action>) -> Result<(), Refusal> {
        let state = self.seats.get(entry.seat.index()).ok_or(Refusal::NoSuchSeat(entry.seat))?;
        if let Some(speech) = state.allowed.switched_off::<G>(&entry.action)
            && !G::is_reply(&self.referee().view(entry.seat), &entry.action)
        {
            return Err(Refusal::Forbidden(speech));
        }
        self.game.submit(entry)
    }

    /// Lets game time run, and fires the deadlines that pass.
    pub fn advance(&mut self, to: Millis) {
        self.game.advance(to);
        self.first_in_turn = 0;
    }

    /// The seat leaves for good. It does nothing to a game that is over.
    pub fn forfeit(&mut self, seat: Seat, reason: String) {
        self.game.forfeit(seat, reason);
    }

    /// What the coach needs to advise a seat. `None` if the seat may have no hints.
    pub fn hint_prompt(&self, seat: Seat) -> Option<Prompt<G>> {
        self.allowed(seat).hints.then(|| self.prompt(seat))
    }

    /// Logs the advice that a person was shown. `None` advises waiting.
    pub fn note_hint(&mut self, seat: Seat, action: Option<G::Action>) {
        self.game.note_hint(seat, action);
    }

    /// Logs what a person answered between the game and its reveal.
    pub fn note_answer(&mut self, question: String, answer: String) {
        self.game.answer(question, answer);
    }

    /// Logs the time since the record was last written as a pause.
    pub fn note_pause(&mut self, now: Timestamp, cause: PauseCause) {
        self.game.resume(now, cause);
    }

    /// Logs what an outside agent wrote for the log. The last note that fits in a game says that the limit is reached.
    pub fn log_notes(&mut self, seat: Seat, texts: Vec<String>) {
        let at = self.now();
        for text in texts {
            let notes = self.game.notes_mut();
            match notes.len() {
                ..MOST_NOTES => notes.push(Line { at, seat, text }),
                MOST_NOTES => notes.push(Line { at, seat, text: "the limit on notes is reached".into() }),
                _ => {}
            }
        }
    }

    pub fn erase_notes(&mut self) {
        self.game.notes_mut().clear();
    }

    /// See [`Logged::hosted_mut`].
    pub fn hosted_mut(&mut self) -> &mut Hosted {
        self.game.hosted_mut()
    }

    pub(crate) fn prompt(&self, seat: Seat) -> Prompt<G> {
        Prompt {
            now: self.now(),
            view: self.referee().view(seat),
            seed: self.seed,
            game: self.record().number,
            seat,
            moves: self.referee().moves(),
        }
    }

    fn position(&self) -> Position {
        (self.referee().moves(), self.referee().deadline())
    }

    pub fn allowed(&self, seat: Seat) -> Allowed {
        self.seats[seat.index()].allowed
    }

    /// Game time.
    pub fn now(&self) -> Millis {
        self.record().clock
    }

    pub fn is_over(&self) -> bool {
        self.record().outcome.is_some()
    }

    pub fn referee(&self) -> &Referee<G> {
        self.game.referee()
    }

    pub fn record(&self) -> &Record<G> {
        self.game.record()
    }

    pub fn game(&self) -> &Logged<G> {
        &self.game
    }

    pub fn into_game(self) -> Logged<G> {
        self.game
    }
}
