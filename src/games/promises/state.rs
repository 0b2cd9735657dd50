//! What the player is working on: whom to talk to, a draft offer, and chips to send.

use counteroffer_driver::Allowed;
use counteroffer_engine::promises::{Action, Deal, Event, MOST_PROMISED, Offer, Phase, Promises, View};
use counteroffer_engine::trails::{COLORS, Chips};
use counteroffer_engine::{Millis, Seat};
use leptos::prelude::*;

use super::ledger::Ledger;
use crate::games::{GameInPlay, Unsent};
use crate::persona::Partner;

/// What the game wants of the player now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Propose,
    Answer(Offer),
    Send,
    Move,
    /// The player waits for one seat, or for the others' secret choices.
    Wait(Option<Seat>),
    Over,
}

impl Task {
    fn of(view: &View) -> Self {
        match (view.phase, view.pending) {
            (_, Some(offer)) if offer.to == view.seat => Self::Answer(offer),
            (_, Some(offer)) => Self::Wait(Some(offer.to)),
            (Phase::Talk { turn }, _) if turn != view.seat => Self::Wait(Some(turn)),
            (Phase::Over, _) => Self::Over,
            _ if !view.is_awaited() => Self::Wait(None),
            (Phase::Talk { .. }, _) => Self::Propose,
            (Phase::Transfer, _) => Self::Send,
            (Phase::Move, _) => Self::Move,
        }
    }
}

/// The screen's cards share this.
#[derive(Clone, Copy)]
pub struct ScreenState {
    pub view: Signal<View>,
    pub now: Signal<Millis>,
    pub act: Option<Callback<Action>>,
    pub allowed: Allowed,
    pub act_by_shortcut: Option<Callback<Action>>,
    pub is_finishing: RwSignal<bool>,
    pub partners: StoredValue<Vec<Partner>>,
    pub me: Seat,
    pub task: Memo<Task>,
    pub ledger: Memo<Ledger>,

    /// The partner whose conversation and steppers show.
    pub chosen: RwSignal<Seat>,
    pub give: RwSignal<Chips>,
    pub get: RwSignal<Chips>,
    /// The draft answers the offer on the table.
    pub is_countering: RwSignal<bool>,
    /// What is to be sent, by seat.
    pub parcels: StoredValue<Vec<RwSignal<Chips>>>,
}

impl ScreenState {
    pub fn new(
        GameInPlay { view, now, partners, earlier, act, act_by_shortcut, allowed, unsent, .. }: GameInPlay<Promises>,
    ) -> Self {
        let before = Ledger::of_notices(&earlier);
        let seats = partners.len() + 1;
        let chosen = RwSignal::new(partners[0].seat);
        let partners = StoredValue::new(partners);
        let state = Self {
            view,
            now,
            act,
            allowed,
            act_by_shortcut,
            is_finishing: unsent.is_finishing,
            partners,
            me: view.with_untracked(|view| view.seat),
            task: Memo::new(move |_| view.with(Task::of)),
            ledger: Memo::new(move |_| {
                view.with(|view| partners.with_value(|partners| before.with_game(view, partners)))
            }),
            chosen,
            give: RwSignal::new(Chips::NONE),
            get: RwSignal::new(Chips::NONE),
            is_countering: RwSignal::new(false),
            parcels: StoredValue::new((0..seats).map(|_| RwSignal::new(Chips::NONE)).collect()),
        };
        Effect::new(move || {
            let task = state.task.get();
            untrack(|| state.turn_to(task));
        });
        state.keep_draft(unsent);
        state
    }

    fn keep_draft(self, unsent: Unsent<Promises>) {
        let changes_the_task =
            |event: &&Event| matches!(event, Event::Began { .. } | Event::Offered(_) | Event::Answered { .. });
        let stage = move || self.view.with(|view| view.history.iter().filter(changes_the_task).count());
        unsent.keep_draft(stage, move |action| self.restore(action), move || self.unsent_action());
    }

    /// What the player has set up for the task at hand, unless that is what the task begins with.
    fn unsent_action(self) -> Option<Action> {
        let deal @ Deal { give, get, .. } = self.draft();
        match self.task.get() {
            Task::Propose if !(give + get).is_empty() => Some(deal.offer()),
            Task::Answer(offer) if self.is_countering.get() => {
                Some(Action::Counter { to: offer.by, offer: offer.number, give, get })
            }
            Task::Send => {
                let chips = self.all_parcels();
                (chips != self.view.with(View::promised_parcels)).then_some(Action::Send { chips })
            }
            _ => None,
        }
    }

    fn restore(self, action: Action) {
        let view = self.view.get();
        let most = Chips([MOST_PROMISED; COLORS]);
        match action {
            Action::Offer { to, give, get } | Action::Counter { to, give, get, .. }
                if view.partners().any(|seat| seat == to) =>
            {
                self.chosen.set(to);
                self.set_draft(give.common(most), get.common(most));
                self.is_countering.set(view.may_counter());
            }
            Action::Send { chips } if view.hand().covers(chips.iter().copied().sum()) => self.set_parcels(&chips),
            _ => {}
        }
    }

    fn turn_to(self, task: Task) {
        self.is_countering.set(false);
        let view = self.view.get();
        let fitting = match task {
            Task::Answer(offer) => vec![offer.by],
            Task::Propose => view.approachable().collect(),
            Task::Send => view.deals.iter().map(|deal| deal.partner).collect(),
            _ => Vec::new(),
        };
        if let Some(&first) = fitting.first()
            && !fitting.contains(&self.chosen.get())
        {
            self.chosen.set(first);
        }
        match task {
            Task::Propose if fitting.is_empty() => self.submit_by_shortcut(Action::Done),
            // A draft that was turned down stays, to be tried on the next partner.
            Task::Propose if view.approached.last().is_some_and(|&last| view.deal_with(last).is_none()) => {}
            Task::Propose => self.set_draft(Chips::NONE, Chips::NONE),
            Task::Send => self.set_parcels(&view.promised_parcels()),
            _ => {}
        }
    }

    pub fn partner(self, seat: Seat) -> Partner {
        self.partners.with_value(|all| all.iter().find(|partner| partner.seat == seat).unwrap_or(&all[0]).clone())
    }

    pub fn name(self, seat: Seat) -> String {
        if seat == self.me { t!("you") } else { self.partner(seat).name }
    }

    pub fn set_draft(self, give: Chips, get: Chips) {
        self.give.set(give);
        self.get.set(get);
    }

    pub fn draft(self) -> Deal {
        let partner = if let Task::Answer(offer) = self.task.get() { offer.by } else { self.chosen.get() };
        Deal { partner, give: self.give.get(), get: self.get.get() }
    }

    pub fn parcel(self, seat: Seat) -> RwSignal<Chips> {
        self.parcels.with_value(|parcels| parcels[seat.index()])
    }

    pub fn all_parcels(self) -> Vec<Chips> {
        self.parcels.with_value(|parcels| parcels.iter().map(Get::get).collect())
    }

    pub fn set_parcels(self, chips: &[Chips]) {
        self.parcels.with_value(|parcels| parcels.iter().zip(chips).for_each(|(parcel, &chips)| parcel.set(chips)));
    }

    /// The player's hand if this round's deals so far are kept.
    pub fn expected_hand(self) -> Chips {
        self.view.with(|view| view.deals.iter().fold(view.hand(), |hand, deal| deal.kept(hand)))
    }

    /// Submits an action that the player did not choose.
    pub fn submit_by_shortcut(self, action: Action) {
        if let Some(act) = self.act_by_shortcut {
            act.run(action);
        }
    }

    pub fn submit(self, action: Action) {
        if let Some(act) = self.act {
            act.run(action);
        }
    }
}
