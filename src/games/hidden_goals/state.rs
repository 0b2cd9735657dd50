//! What the player is working on: the draft offer, and what the path finder looks at.

use counteroffer_driver::Allowed;
use counteroffer_engine::hidden_goals::{Action, GOALS, HiddenGoals, Offer, Setup, View};
use counteroffer_engine::trails::{Chips, Square};
use counteroffer_engine::{Millis, Points, Seat};
use leptos::prelude::*;

use crate::games::chip_source::ChipSource;
use crate::games::{GameInPlay, Unsent};
use crate::persona::Partner;
use crate::widgets::{Held, Side, Voice};

/// The screen's three cards share this.
#[derive(Clone, Copy)]
pub struct ScreenState {
    pub view: Signal<View>,
    pub now: Signal<Millis>,
    pub act: Option<Callback<Action>>,
    pub allowed: Allowed,
    pub partner: StoredValue<Partner>,
    pub voice: Voice,
    pub setup: StoredValue<Setup>,
    pub seat: Seat,
    pub goal: Square,

    pub is_my_turn: Memo<bool>,
    pub their_offer: Memo<Option<Offer>>,
    pub their_claim: Memo<Option<Square>>,

    pub chips: RwSignal<Vec<Held>>,
    /// The chips in the player's tray.
    pub draft: Memo<Chips>,
    pub message: RwSignal<Option<Square>>,
    /// The next pick on the board sets the message, not the path finder's target.
    pub is_picking_message: RwSignal<bool>,

    pub source: RwSignal<ChipSource>,
    pub walker: RwSignal<Side>,
    /// The goal that the path finder aims at, for the player and for the partner.
    targets: RwSignal<[Square; 2]>,
    pub any_chips: RwSignal<Chips>,
}

impl ScreenState {
    pub fn new(GameInPlay { view, now, mut partners, act, allowed, unsent, .. }: GameInPlay<HiddenGoals>) -> Self {
        let first = view.get_untracked();
        let View { seat, goal, ref setup, .. } = first;
        let chips = RwSignal::new(Held::arrange(first.my_chips(), setup.pool(), first.my_chips()));
        let state = Self {
            view,
            now,
            act,
            allowed,
            voice: Voice::of(&partners[0]),
            partner: StoredValue::new(partners.remove(0)),
            setup: StoredValue::new(setup.clone()),
            seat,
            goal,
            is_my_turn: Memo::new(move |_| view.with(View::is_my_turn)),
            their_offer: Memo::new(move |_| view.with(View::standing_offer)),
            their_claim: Memo::new(move |_| view.with(|view| view.claim_of(seat.other()))),
            chips,
            draft: Memo::new(move |_| chips.with(|chips| Held::kept(chips))),
            message: RwSignal::new(None),
            is_picking_message: RwSignal::new(false),
            source: RwSignal::new(ChipSource::NoDeal),
            walker: RwSignal::new(Side::You),
            targets: RwSignal::new([goal; 2]),
            any_chips: RwSignal::new(first.my_chips()),
        };
        state.follow_the_game();
        state.keep_draft(unsent);
        state
    }

    /// Turns to each new offer, and after a reload or in a replay restores the player's last one.
    fn follow_the_game(self) {
        let my_last = Memo::new(move |_| self.my_offers().pop());
        Effect::new(move || {
            let keep = my_last.get().map_or(self.starting_chips(Side::You), |offer| offer.keep);
            if keep != self.draft.get_untracked() {
                self.arrange(keep);
            }
        });
        Effect::new(move || {
            self.look_at(match (self.their_offer.get(), my_last.get()) {
                (Some(_), _) => ChipSource::TheirOffer,
                (None, Some(_)) => ChipSource::Draft,
                (None, None) => ChipSource::NoDeal,
            });
        });
        Effect::new(move || {
            if let Some(claim) = self.their_claim.get() {
                self.targets.update(|targets| targets[Side::Them as usize] = claim);
            }
        });
    }

    fn keep_draft(self, unsent: Unsent<HiddenGoals>) {
        let restore = move |action| {
            if let Action::Offer { keep, message } = action {
                self.set_draft(keep);
                self.message.set(message.filter(|goal| self.allowed.goal_messages && GOALS.contains(goal)));
            }
        };
        let current = move || {
            let untouched = self.my_offers().pop().map_or(self.starting_chips(Side::You), |offer| offer.keep);
            let (keep, message) = (self.draft.get(), self.message.get());
            (keep != untouched || message.is_some()).then_some(Action::Offer { keep, message })
        };
        unsent.keep_draft(move || self.my_offers().len(), restore, current);
    }

    fn my_offers(self) -> Vec<Offer> {
        self.view.with(|view| view.offers().filter(|offer| offer.by == self.seat).copied().collect())
    }

    pub fn name(self) -> String {
        self.partner.with_value(|partner| partner.name.clone())
    }

    pub fn seat_of(self, side: Side) -> Seat {
        if side == Side::You { self.seat } else { self.seat.other() }
    }

    pub fn starting_chips(self, side: Side) -> Chips {
        self.setup.with_value(|setup| setup.chips[self.seat_of(side).index()])
    }

    /// What one side would hold if the seat `by` kept `keep`.
    pub fn share(self, side: Side, by: Seat, keep: Chips) -> Chips {
        self.setup.with_value(|setup| setup.hands(by, keep)[self.seat_of(side).index()])
    }

    /// What these chips are worth to the player.
    pub fn worth(self, chips: Chips) -> Points {
        self.setup.with_value(|setup| setup.score(chips, self.goal))
    }

    pub fn target(self) -> Square {
        self.targets.get()[self.walker.get() as usize]
    }

    pub fn aim(self, target: Square) {
        self.targets.update(|targets| targets[self.walker.get_untracked() as usize] = target);
    }

    /// Shows the player's own path to the player's own goal.
    fn look_at(self, source: ChipSource) {
        self.source.set(source);
        self.walker.set(Side::You);
        self.aim(self.goal);
    }

    /// Shows where the partner would get with its own offer, if this were its goal.
    pub fn test_claim(self, claim: Square) {
        self.source.set(if self.their_offer.get_untracked().is_some() {
            ChipSource::TheirOffer
        } else {
            ChipSource::NoDeal
        });
        self.walker.set(Side::Them);
        self.aim(claim);
    }

    /// The path finder turns to the draft, and stays with whichever side it was showing.
    pub fn move_chip(self, place: usize, tray: Side) {
        self.chips.update(|chips| chips[place].tray = tray);
        self.source.set(ChipSource::Draft);
    }

    fn arrange(self, keep: Chips) {
        self.chips.set(Held::arrange(self.starting_chips(Side::You), self.setup.with_value(Setup::pool), keep));
    }

    pub fn set_draft(self, keep: Chips) {
        self.arrange(keep);
        self.look_at(ChipSource::Draft);
    }

    pub fn submit(self, action: Action) {
        if let Some(act) = self.act {
            act.run(action);
        }
    }

    /// A message goes with one offer only.
    pub fn send_offer(self) {
        let action = Action::Offer { keep: self.draft.get_untracked(), message: self.message.get_untracked() };
        self.message.set(None);
        self.is_picking_message.set(false);
        self.submit(action);
    }
}
