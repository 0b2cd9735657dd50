//! The rounds: talk in turns, then two phases of secret choices.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use super::{
    Action, Answer, Deal, Event, Form, MOST_PROMISED, Offer, Phase, Piece, Pledge, Receipt, Scenario, Settings, Setup,
    View, deal, efficiency, settings,
};
use crate::setting::{BadSetting, Setting};
use crate::talk::Speech;
use crate::trails::Chips;
use crate::{BadScenario, Ending, Game, Millis, Outbox, Outcome, Points, Refusal, Rng, Seat, SeatSet};

/// Each seat may make this many remarks in one game, which bounds the size of a log.
const MOOD_LIMIT: usize = 200;

/// The lists are by seat.
#[derive(Clone, Debug, PartialEq)]
pub struct Promises {
    scenario: Scenario,
    setup: Setup,
    pieces: Vec<Piece>,
    hands: Vec<Chips>,
    views: Vec<View>,
    round: u16,
    phase: Phase,
    deadline: Option<Millis>,
    /// These are the secret choices of this phase.
    sealed: Vec<Option<Action>>,
    has_deal: bool,
    /// Rules 1 scored the pieces where they stood when a seat forfeited.
    forfeit_is_no_deal: bool,
    outcome: Option<Outcome>,
}

impl Promises {
    pub fn scenario(&self) -> &Scenario {
        &self.scenario
    }

    pub fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    pub fn hands(&self) -> &[Chips] {
        &self.hands
    }

    /// Returns each seat's score for its own piece and chips, before any social weight.
    pub fn own_scores(&self) -> Vec<Points> {
        self.by_seat(Setup::score)
    }

    /// The ledger holds every seat's side of every receipt, by round.
    pub fn receipts(&self) -> Vec<(Seat, Receipt)> {
        let all = self.views.iter().flat_map(|view| view.receipts().map(|receipt| (view.seat, receipt)));
        let mut receipts = Vec::from_iter(all);
        receipts.sort_by_key(|(_, receipt)| receipt.round);
        receipts
    }

    fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::all(self.pieces.len())
    }

    fn is_duel(&self) -> bool {
        self.setup.terms.form == Form::Duel
    }

    fn tell(&mut self, seat: Seat, event: Event, tell: &mut Outbox<Self>) {
        self.views[seat.index()].follow(&event);
        tell.tell(seat, event);
    }

    fn whisper(&mut self, pair: [Seat; 2], event: &Event, tell: &mut Outbox<Self>) {
        pair.into_iter().for_each(|seat| self.tell(seat, event.clone(), tell));
    }

    fn hands_seen_by(&self, viewer: Seat) -> Vec<Option<Chips>> {
        self.seats().map(|seat| (self.is_duel() || seat == viewer).then(|| self.hands[seat.index()])).collect()
    }

    /// Returns the seat so many places after the first round's opener.
    fn speaker(&self, places: u16) -> Seat {
        Seat(((self.scenario.first.index() + usize::from(places)) % self.pieces.len()) as u8)
    }

    fn begin(&mut self, phase: Phase, at: Millis, tell: &mut Outbox<Self>) {
        self.deadline = self.setup.terms.time_limit(phase).map(|limit| at.saturating_add(limit));
        self.announce(phase, tell);
    }

    fn announce(&mut self, phase: Phase, tell: &mut Outbox<Self>) {
        self.phase = phase;
        for seat in self.seats() {
            self.tell(seat, Event::Began { round: self.round, phase, deadline: self.deadline }, tell);
        }
    }

    fn begin_round(&mut self, at: Millis, tell: &mut Outbox<Self>) {
        let mut stopped = self.pieces.iter().map(|&piece| self.setup.is_stopped(piece));
        if if self.is_duel() { stopped.any(|is| is) } else { stopped.all(|is| is) } {
            return self.end(None, tell);
        }
        self.round += 1;
        self.begin(Phase::Talk { turn: self.speaker(self.round - 1) }, at, tell);
    }

    fn end_turn(&mut self, seat: Seat, at: Millis, tell: &mut Outbox<Self>) {
        let next = Seat((seat.0 + 1) % self.pieces.len() as u8);
        if self.is_duel() || next == self.speaker(self.round - 1) {
            self.begin(Phase::Transfer, at, tell);
        } else {
            self.announce(Phase::Talk { turn: next }, tell);
        }
    }

    fn propose(&mut self, by: Seat, terms: Deal, is_counter: bool, tell: &mut Outbox<Self>) {
        let Deal { partner: to, give, get } = terms;
        let latest = self.views[by.index()].history.iter().rev().find_map(|event| match event {
            Event::Offered(offer) if offer.by == to || offer.to == to => Some(offer.number),
            _ => None,
        });
        let offer = Offer { number: latest.unwrap_or(0) + 1, by, to, give, get, is_counter };
        self.whisper([by, to], &Event::Offered(offer), tell);
    }

    fn answer(&mut self, seat: Seat, answer: Answer, tell: &mut Outbox<Self>) {
        if let Some(offer) = self.views[seat.index()].to_answer() {
            self.has_deal |= answer == Answer::Accepted;
            self.whisper([offer.by, offer.to], &Event::Answered { offer, answer }, tell);
        }
    }

    fn unseal(&mut self) -> Vec<Option<Action>> {
        self.sealed.iter_mut().map(Option::take).collect()
    }

    fn deliver(&mut self, at: Millis, tell: &mut Outbox<Self>) {
        let choices = self.unseal();
        let parcel = |from: Seat, to: Seat| match &choices[from.index()] {
            Some(Action::Send { chips }) => chips[to.index()],
            _ => Chips::NONE,
        };
        for seat in self.seats() {
            let sent = self.seats().map(|to| parcel(seat, to)).sum();
            self.hands[seat.index()] =
                self.hands[seat.index()].without(sent) + self.seats().map(|from| parcel(from, seat)).sum();
        }
        for seat in self.seats() {
            let view = &self.views[seat.index()];
            let receipt = |partner: Seat| {
                let (give, get) = view.deal_with(partner).map(|deal| (deal.give, deal.get)).unwrap_or_default();
                let mine = Pledge { promised: give, sent: parcel(seat, partner) };
                let theirs = Pledge { promised: get, sent: parcel(partner, seat) };
                (!(give + get + mine.sent + theirs.sent).is_empty()).then_some(Receipt {
                    round: self.round,
                    partner,
                    mine,
                    theirs,
                })
            };
            let receipts = view.partners().filter_map(receipt).collect();
            self.tell(seat, Event::Delivered { receipts, hands: self.hands_seen_by(seat) }, tell);
        }
        self.begin(Phase::Move, at, tell);
    }

    fn advance_pieces(&mut self, at: Millis, tell: &mut Outbox<Self>) {
        for (seat, choice) in self.unseal().into_iter().enumerate() {
            let piece = &mut self.pieces[seat];
            if let Some(Action::Step { square }) = choice {
                *piece = piece.step(square);
                self.hands[seat][self.setup.board.color(square)] -= 1;
            } else if !self.setup.is_stopped(*piece) {
                piece.passes += 1;
            }
        }
        self.show_pieces(tell);
        self.begin_round(at, tell);
    }

    fn show_pieces(&mut self, tell: &mut Outbox<Self>) {
        for seat in self.seats() {
            self.tell(seat, Event::Moved { pieces: self.pieces.clone(), hands: self.hands_seen_by(seat) }, tell);
        }
    }

    /// Whoever has not chosen sends nothing, or passes.
    fn close_phase(&mut self, at: Millis, tell: &mut Outbox<Self>) {
        match self.phase {
            Phase::Talk { .. } => self.begin(Phase::Transfer, at, tell),
            Phase::Transfer => self.deliver(at, tell),
            Phase::Move => self.advance_pieces(at, tell),
            Phase::Over => {}
        }
    }

    fn end(&mut self, forfeited_by: Option<Seat>, tell: &mut Outbox<Self>) {
        let is_undone = forfeited_by.is_some() && self.forfeit_is_no_deal;
        if is_undone {
            self.pieces = self.scenario.starts.iter().copied().map(Piece::at).collect();
            self.hands.clone_from(&self.scenario.chips);
        }
        if self.is_duel() || is_undone {
            for (piece, hand) in self.pieces.iter_mut().zip(&mut self.hands) {
                (*piece, *hand) = self.setup.walk(*piece, *hand);
            }
            self.show_pieces(tell);
        }
        let ending = match forfeited_by {
            Some(_) => Ending::Forfeit,
            None if self.has_deal => Ending::Agreement,
            None => Ending::Limit,
        };
        let scores = self.setup.terms.social_weight.applied_to(&self.own_scores());
        self.outcome = Some(Outcome::against(self.scenario.no_deal(), scores, ending, forfeited_by));
        self.begin(Phase::Over, 0, tell);
    }

    fn by_seat(&self, measure: fn(&Setup, Piece, u16) -> Points) -> Vec<Points> {
        self.pieces.iter().zip(&self.hands).map(|(&piece, hand)| measure(&self.setup, piece, hand.total())).collect()
    }
}

/// It reads only the seat's own view, so that a refusal can tell it nothing new.
fn check(view: &View, action: &Action) -> Result<(), Refusal> {
    let in_turn = |holds: bool| if holds { Ok(()) } else { Err(Refusal::NotYourTurn) };
    let standing = |from: Seat, number: u16| {
        let offer = view.to_answer().filter(|offer| (offer.by, offer.number) == (from, number));
        offer.map(drop).ok_or(Refusal::StaleOffer(number))
    };
    let sound = |give: Chips, get: Chips| {
        Refusal::unless(!(give + get).is_empty(), "an offer must name a chip")?;
        let most = Chips([MOST_PROMISED; 5]);
        if most.covers(give) && most.covers(get) {
            return Ok(());
        }
        Err(Refusal::Impossible(format!("an offer may name {MOST_PROMISED} chips of a color")))
    };
    if let Some(to) = action.listener() {
        Refusal::unless(view.partners().any(|seat| seat == to), "it must be said to another seat")?;
    }
    match *action {
        Action::Offer { to, give, get } => {
            in_turn(view.has_the_floor())?;
            Refusal::unless(
                view.approachable().any(|seat| seat == to),
                "that seat has had its offers or its deal this round",
            )?;
            sound(give, get)
        }
        Action::Accept { to, offer } | Action::Reject { to, offer } => standing(to, offer),
        Action::Ignore { to, offer } => {
            standing(to, offer).and(Refusal::unless(view.may_counter(), "this offer can only be accepted or rejected"))
        }
        Action::Counter { to, offer, give, get } => check(view, &Action::Ignore { to, offer }).and(sound(give, get)),
        Action::Done => in_turn(view.has_the_floor()),
        Action::Accuse { to, liar } => {
            Refusal::unless(view.may_accuse(to, liar), "an accusation is about a third seat, and is made once")
        }
        Action::Mood { .. } => {
            let made =
                view.history.iter().filter(|event| matches!(event, Event::Emoted { by, .. } if *by == view.seat));
            if made.count() < MOOD_LIMIT { Ok(()) } else { Err(Refusal::TooMuchTalk(MOOD_LIMIT)) }
        }
        Action::Send { ref chips } => {
            in_turn(view.phase == Phase::Transfer && view.is_awaited())?;
            let is_by_seat = chips.len() == view.pieces.len() && chips[view.seat.index()].is_empty();
            Refusal::unless(is_by_seat, "it must list chips for every seat, and none for itself")?;
            Refusal::unless(view.hand().covers(chips.iter().copied().sum()), "it sends chips that it does not have")
        }
        Action::Step { square } => {
            check(view, &Action::Pass)?;
            Refusal::unless(
                view.steps(view.hand()).any(|next| next == square),
                "a step goes to the next square, for a chip of its color",
            )
        }
        Action::Pass => in_turn(view.phase == Phase::Move && view.is_awaited()),
    }
}

impl Game for Promises {
    const ID: &'static str = "promises";
    const NAME: &'static str = "Promises";
    const RULES: u16 = 2;
    const SETTINGS: &'static [Setting] = settings::SETTINGS;
    const SEATS: RangeInclusive<usize> = 2..=4;

    type Settings = Settings;
    type Scenario = Scenario;
    type Action = Action;
    type Event = Event;
    type View = View;

    fn set(settings: &mut Settings, key: &str, value: &str) -> Result<(), BadSetting> {
        settings.set(key, value)
    }

    fn amend(scenario: &mut Scenario, key: &str, value: &str) -> Result<(), BadSetting> {
        scenario.terms.set(key, value)
    }

    fn deal(settings: &Settings, game: u32, rng: &mut Rng) -> Result<Scenario, BadScenario> {
        deal::deal(settings, game, rng)
    }

    fn seat_count(scenario: &Scenario) -> usize {
        scenario.starts.len()
    }

    fn start(scenario: Scenario, tell: &mut Outbox<Self>) -> Result<Self, BadScenario> {
        scenario.check()?;
        let mut game = Self {
            setup: scenario.setup(),
            pieces: scenario.starts.iter().copied().map(Piece::at).collect(),
            hands: scenario.chips.clone(),
            views: Vec::new(),
            round: 0,
            phase: Phase::Move,
            deadline: None,
            sealed: vec![None; scenario.starts.len()],
            has_deal: false,
            forfeit_is_no_deal: true,
            outcome: None,
            scenario,
        };
        for seat in game.seats() {
            let dealt = Event::Dealt {
                seat,
                setup: game.setup.clone(),
                pieces: game.pieces.clone(),
                hands: game.hands_seen_by(seat),
            };
            game.views.extend(View::dealt(&dealt));
            tell.tell(seat, dealt);
        }
        game.begin_round(0, tell);
        Ok(game)
    }

    fn start_under_old_rules(
        rules: u16,
        scenario: Scenario,
        tell: &mut Outbox<Self>,
    ) -> Option<Result<Self, BadScenario>> {
        (rules == 1).then(|| Ok(Self { forfeit_is_no_deal: false, ..Self::start(scenario, tell)? }))
    }

    fn act(&mut self, at: Millis, seat: Seat, action: &Action, tell: &mut Outbox<Self>) -> Result<(), Refusal> {
        check(&self.views[seat.index()], action)?;
        let mut reply = |game: &mut Self, answer: Answer| {
            game.answer(seat, answer, tell);
            if game.is_duel() && game.views[seat.other().index()].approachable().next().is_none() {
                game.end_turn(seat.other(), at, tell);
            }
        };
        match *action {
            Action::Accept { .. } => reply(self, Answer::Accepted),
            Action::Reject { .. } => reply(self, Answer::Rejected),
            Action::Ignore { .. } => reply(self, Answer::Ignored),
            Action::Offer { to, give, get } => self.propose(seat, Deal { partner: to, give, get }, false, tell),
            Action::Counter { to, give, get, .. } => self.propose(seat, Deal { partner: to, give, get }, true, tell),
            Action::Done => self.end_turn(seat, at, tell),
            Action::Accuse { to, liar } => self.whisper([seat, to], &Event::Accused { by: seat, to, liar }, tell),
            Action::Mood { to, mood } => self.whisper([seat, to], &Event::Emoted { by: seat, to, mood }, tell),
            Action::Send { .. } | Action::Step { .. } | Action::Pass => {
                self.sealed[seat.index()] = Some(action.clone());
                self.tell(seat, Event::Sealed, tell);
                if !self.views.iter().any(View::is_awaited) {
                    self.close_phase(at, tell);
                }
            }
        }
        Ok(())
    }

    fn forfeit(&mut self, seat: Seat, tell: &mut Outbox<Self>) {
        self.end(Some(seat), tell);
    }

    fn deadline(&self) -> Option<Millis> {
        self.deadline
    }

    fn expire(&mut self, tell: &mut Outbox<Self>) {
        if let Some(deadline) = self.deadline.take() {
            for seat in self.awaited().iter() {
                self.answer(seat, Answer::Rejected, tell);
                self.tell(seat, Event::TimedOut { phase: self.phase }, tell);
            }
            self.close_phase(deadline, tell);
        }
    }

    fn speech(action: &Action) -> Option<Speech> {
        matches!(action, Action::Accuse { .. } | Action::Mood { .. }).then_some(Speech::Chat)
    }

    fn is_aside(action: &Action) -> bool {
        matches!(action, Action::Mood { .. })
    }

    fn is_noticed(action: &Action, by: Seat) -> bool {
        action.listener() == Some(by)
    }

    fn awaited(&self) -> SeatSet {
        self.seats().filter(|seat| self.views[seat.index()].is_awaited()).collect()
    }

    fn view(&self, seat: Seat) -> View {
        self.views[seat.index()].clone()
    }

    fn borrow_view(&self, seat: Seat) -> Cow<'_, View> {
        Cow::Borrowed(&self.views[seat.index()])
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome.clone()
    }

    fn is_pareto_optimal(&self) -> bool {
        !efficiency::can_be_bettered(&self.scenario, &self.by_seat(Setup::merit))
    }
}
