//! All that one seat knows. It is built from that seat's events alone, so it cannot hold a secret.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Action, Answer, Event, Form, Offer, Phase, Piece, Receipt, Setup};
use crate::trails::{Chips, Square};
use crate::{Millis, Points, Seat};

/// Few games tell a seat more events than this.
const USUAL_EVENTS: usize = 320;

/// The lists are by seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct View {
    pub seat: Seat,
    pub setup: Setup,
    pub pieces: Vec<Piece>,
    /// A hand is `None` if it is hidden from this seat.
    pub hands: Vec<Option<Chips>>,
    pub round: u16,
    pub phase: Phase,
    /// The phase ends at this time, if it has a limit.
    pub deadline: Option<Millis>,
    /// This offer is from or to this seat, and has not been answered.
    pub pending: Option<Offer>,
    /// These are the deals of this round.
    pub deals: Vec<Deal>,
    /// This lists the receiver of each offer that this seat has made in this round's turn.
    pub approached: Vec<Seat>,
    /// The seat has made this phase's secret choice.
    pub has_sealed: bool,
    /// The history holds every event since the deal.
    pub history: Vec<Event>,
}

/// An offer's terms, as one side sees them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Deal {
    pub partner: Seat,
    pub give: Chips,
    pub get: Chips,
}

/// What a plan lacks and leaves over. A frozen player needs nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Needs {
    pub need: Chips,
    pub spare: Chips,
    /// The plan takes this many steps.
    pub steps: u16,
}

impl Needs {
    pub fn is_dependent(self) -> bool {
        !self.need.is_empty()
    }
}

impl Deal {
    pub fn of(offer: Offer, side: Seat) -> Self {
        let Offer { by, to, give, get, .. } = offer;
        if side == by { Self { partner: to, give, get } } else { Self { partner: by, give: get, get: give } }
    }

    /// Returns a hand after both sides have kept their word, as far as it can.
    pub fn kept(self, hand: Chips) -> Chips {
        hand.without(self.give) + self.get
    }

    pub fn offer(self) -> Action {
        Action::Offer { to: self.partner, give: self.give, get: self.get }
    }
}

impl View {
    /// Makes the view from a seat's first event.
    pub fn dealt(event: &Event) -> Option<Self> {
        let Event::Dealt { seat, setup, pieces, hands } = event.clone() else { return None };
        Some(Self {
            seat,
            setup,
            pieces,
            hands,
            round: 0,
            phase: Phase::Move,
            deadline: None,
            pending: None,
            deals: Vec::new(),
            approached: Vec::new(),
            has_sealed: false,
            history: Vec::with_capacity(USUAL_EVENTS),
        })
    }

    pub fn follow(&mut self, event: &Event) {
        match event {
            &Event::Began { round, phase, deadline } => {
                if round != self.round {
                    self.deals.clear();
                    self.approached.clear();
                }
                self.round = round;
                self.phase = phase;
                self.deadline = deadline;
                self.pending = None;
                self.has_sealed = false;
            }
            &Event::Offered(offer) => {
                self.pending = Some(offer);
                self.approached.extend((offer.by == self.seat && !offer.is_counter).then_some(offer.to));
            }
            &Event::Answered { offer, answer } => {
                self.pending = None;
                self.deals.extend((answer == Answer::Accepted).then(|| Deal::of(offer, self.seat)));
            }
            Event::Sealed => self.has_sealed = true,
            Event::Delivered { hands, .. } => self.hands.clone_from(hands),
            Event::Moved { pieces, hands } => {
                self.pieces.clone_from(pieces);
                self.hands.clone_from(hands);
            }
            Event::Dealt { .. } | Event::Accused { .. } | Event::Emoted { .. } | Event::TimedOut { .. } => {}
        }
        self.history.push(event.clone());
    }

    pub fn is_duel(&self) -> bool {
        self.setup.terms.form == Form::Duel
    }

    pub fn hand(&self) -> Chips {
        self.hands[self.seat.index()].unwrap_or_default()
    }

    pub fn piece(&self) -> Piece {
        self.pieces[self.seat.index()]
    }

    pub fn partners(&self) -> impl Iterator<Item = Seat> + use<> {
        let me = self.seat;
        Seat::all(self.pieces.len()).filter(move |&seat| seat != me)
    }

    /// Returns whether the seat's latest event began a round or ended the game.
    pub fn is_between_rounds(&self) -> bool {
        matches!(self.history[..], [Event::Began { .. }] | [.., Event::Moved { .. }, Event::Began { .. }])
    }

    /// Returns the offer that this seat must answer.
    pub fn to_answer(&self) -> Option<Offer> {
        self.pending.filter(|offer| offer.to == self.seat)
    }

    /// Returns whether the seat may make an offer now, or end its turn.
    pub fn has_the_floor(&self) -> bool {
        self.phase == (Phase::Talk { turn: self.seat }) && self.pending.is_none()
    }

    pub fn is_awaited(&self) -> bool {
        match self.phase {
            Phase::Talk { .. } => self.has_the_floor() || self.to_answer().is_some(),
            Phase::Transfer => !self.has_sealed,
            Phase::Move => !self.has_sealed && !self.setup.is_stopped(self.piece()),
            Phase::Over => false,
        }
    }

    /// Returns those to whom it could still make an offer in this round. Whoever ignores one gets no other.
    pub fn approachable(&self) -> impl Iterator<Item = Seat> {
        self.partners().filter(|&partner| {
            let has_ignored = || {
                self.this_round().any(
                    |event| matches!(event, Event::Answered { offer, answer: Answer::Ignored } if offer.to == partner),
                )
            };
            let made = self.approached.iter().filter(|&&seat| seat == partner).count();
            self.deal_with(partner).is_none()
                && (made == 0 || made <= usize::from(self.setup.terms.re_offers) && !has_ignored())
        })
    }

    /// Returns the offers that it has made to a partner in this round's turn, the latest first.
    pub fn offered_to(&self, partner: Seat) -> impl Iterator<Item = Deal> {
        self.this_round().filter_map(move |event| match *event {
            Event::Offered(offer) if offer.to == partner && !offer.is_counter => Some(Deal::of(offer, self.seat)),
            _ => None,
        })
    }

    /// The latest event comes first.
    fn this_round(&self) -> impl Iterator<Item = &Event> {
        self.history.iter().rev().take_while(|event| !matches!(event, Event::Moved { .. }))
    }

    pub fn may_counter(&self) -> bool {
        !self.is_duel() && self.to_answer().is_some_and(|offer| !offer.is_counter)
    }

    /// Each accusation can be made once in a game.
    pub fn may_accuse(&self, to: Seat, liar: Seat) -> bool {
        let made = Event::Accused { by: self.seat, to, liar };
        to != liar
            && [to, liar].iter().all(|seat| self.partners().any(|other| other == *seat))
            && !self.history.contains(&made)
    }

    pub fn deal_with(&self, partner: Seat) -> Option<Deal> {
        self.deals.iter().find(|deal| deal.partner == partner).copied()
    }

    /// Returns what a seat's plan would lack and leave over if it held these chips.
    pub fn needs(&self, seat: Seat, chips: Chips) -> Needs {
        self.setup.needs(self.pieces[seat.index()], chips)
    }

    /// Returns the most that this seat could score with these chips and no further trade.
    pub fn worth(&self, chips: Chips) -> Points {
        let piece = self.piece();
        if self.setup.is_stopped(piece) {
            self.setup.score(piece, chips.total())
        } else {
            self.setup.worth(piece, chips)
        }
    }

    /// Returns the squares that these chips would let it step to.
    pub fn steps(&self, chips: Chips) -> impl Iterator<Item = Square> {
        let exits = self.setup.board.exits(self.piece().square);
        exits
            .filter(move |&(_, color)| chips[color] > 0 && !self.setup.is_stopped(self.piece()))
            .map(|(square, _)| square)
    }

    /// Returns the next square of its plan for these chips, if they can pay for it.
    pub fn planned_step(&self, chips: Chips) -> Option<Square> {
        let next = self.setup.read_plan(self.piece().square, chips, |plan| plan.squares.get(1).copied())?;
        self.steps(chips).find(|&square| square == next)
    }

    /// Returns the next square of its best-scoring walk, which may stop short of where its plan would.
    pub fn best_step(&self) -> Option<Square> {
        if self.setup.is_stopped(self.piece()) {
            return None;
        }
        self.setup.best_walk(self.piece().square, self.hand()).get(1).copied()
    }

    /// Returns whether one more pass would freeze the seat, or end the duel.
    pub fn is_last_pass(&self) -> bool {
        self.piece().passes + 1 == self.setup.terms.pass_limit
    }

    /// Returns a step along its plan if it can pay, else a pass.
    pub fn planned_move(&self) -> Action {
        self.planned_step(self.hand()).map_or(Action::Pass, |square| Action::Step { square })
    }

    /// Returns what `choose` picks for each deal in turn, by seat. It is given the chips that are left of `stock`, and
    /// no more than those are sent.
    pub fn parcels(&self, mut stock: Chips, mut choose: impl FnMut(Deal, Chips) -> Chips) -> Vec<Chips> {
        let mut parcels = vec![Chips::NONE; self.pieces.len()];
        for &deal in &self.deals {
            let parcel = choose(deal, stock).common(stock);
            stock = stock.without(parcel);
            parcels[deal.partner.index()] = parcel;
        }
        parcels
    }

    /// Returns all that it promised, as far as its hand goes.
    pub fn promised_parcels(&self) -> Vec<Chips> {
        self.parcels(self.hand(), |deal, _| deal.give)
    }

    /// Returns the receipts of the whole game.
    pub fn receipts(&self) -> impl DoubleEndedIterator<Item = Receipt> {
        self.history.iter().flat_map(Event::receipts).copied()
    }
}

impl Event {
    pub fn receipts(&self) -> &[Receipt] {
        if let Self::Delivered { receipts, .. } = self { receipts } else { &[] }
    }
}
