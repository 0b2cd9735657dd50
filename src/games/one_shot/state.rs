//! What the player is working on: the draft offer, and what the path finder looks at.

use counteroffer_driver::Allowed;
use counteroffer_engine::one_shot::{Action, Event, OneShot, PROPOSER, Presentation, Scenario, Trade, View};
use counteroffer_engine::pareto::Payoffs;
use counteroffer_engine::trails::Chips;
use counteroffer_engine::{Millis, Notice, Seat};
use leptos::prelude::*;

use crate::games::chip_source::ChipSource;
use crate::games::{GameInPlay, Unsent};
use crate::persona::Partner;
use crate::widgets::{Held, Side};

/// The screen's cards share this.
#[derive(Clone, Copy)]
pub struct ScreenState {
    pub view: Signal<View>,
    pub now: Signal<Millis>,
    pub act: Option<Callback<Action>>,
    pub allowed: Allowed,
    pub partner: StoredValue<Partner>,
    pub scenario: StoredValue<Scenario>,
    pub earlier: StoredValue<Vec<Notice<Event>>>,
    pub presentation: Presentation,
    pub me: Seat,

    /// The player may change the draft.
    pub is_drafting: Memo<bool>,
    pub chips: RwSignal<Vec<Held>>,
    /// The draft, and once an offer is made, that offer.
    pub trade: Memo<Trade>,

    pub source: RwSignal<ChipSource>,
    pub walker: RwSignal<Side>,
    pub any_chips: RwSignal<Chips>,
}

impl ScreenState {
    pub fn new(GameInPlay { view, now, mut partners, earlier, act, allowed, unsent, .. }: GameInPlay<OneShot>) -> Self {
        let View { seat: me, scenario, .. } = view.get_untracked();
        let own = scenario.chips[me.index()];
        let pool = scenario.pool();
        let presentation = scenario.terms.presentation;
        let scenario = StoredValue::new(scenario);
        let chips = RwSignal::new(Held::arrange(own, pool, own));
        let trade = Memo::new(move |_| {
            let kept = chips.with(|chips| Held::kept(chips));
            scenario.with_value(|scenario| scenario.trade_to(if me == PROPOSER { kept } else { pool.without(kept) }))
        });
        let state = Self {
            view,
            now,
            act,
            allowed,
            partner: StoredValue::new(partners.remove(0)),
            scenario,
            earlier: StoredValue::new(earlier),
            presentation,
            me,
            is_drafting: Memo::new(move |_| act.is_some() && me == PROPOSER && view.with(View::is_my_turn)),
            chips,
            trade,
            source: RwSignal::new(ChipSource::NoDeal),
            walker: RwSignal::new(Side::You),
            any_chips: RwSignal::new(own),
        };
        let offer = Memo::new(move |_| view.with(|view| view.offer));
        Effect::new(move || state.show(offer.get().unwrap_or(Trade::NONE)));
        state.keep_draft(unsent);
        state
    }

    fn keep_draft(self, unsent: Unsent<OneShot>) {
        let restore = move |action| {
            if let (Action::Offer { give, get }, true) = (action, self.is_drafting.get()) {
                self.show(Trade { give, get });
            }
        };
        let current = move || {
            let trade = self.trade.get();
            (self.is_drafting.get() && trade != Trade::NONE).then(|| trade.into())
        };
        // There is one offer in a game, so there is one stage.
        unsent.keep_draft(|| 0, restore, current);
    }

    pub fn name(self) -> String {
        self.partner.with_value(|partner| partner.name.clone())
    }

    pub fn seat_of(self, side: Side) -> Seat {
        if side == Side::You { self.me } else { self.me.other() }
    }

    pub fn hand(self, side: Side, trade: Trade) -> Chips {
        self.scenario.with_value(|scenario| scenario.hands(trade)[self.seat_of(side).index()])
    }

    /// Gives both scores after a trade, with the player's first.
    pub fn payoffs(self, trade: Trade) -> Payoffs {
        self.me.mine_first(self.scenario.with_value(|scenario| scenario.payoffs(trade)))
    }

    /// Gives the source of chips that shows [`ScreenState::trade`].
    pub fn trade_source(self) -> ChipSource {
        if self.me == PROPOSER { ChipSource::Draft } else { ChipSource::TheirOffer }
    }

    pub fn show(self, trade: Trade) {
        self.chips.set(Held::arrange(
            self.hand(Side::You, Trade::NONE),
            self.scenario.with_value(Scenario::pool),
            self.hand(Side::You, trade),
        ));
        self.source.set(if trade == Trade::NONE { ChipSource::NoDeal } else { self.trade_source() });
    }

    pub fn submit(self, action: Action) {
        if let Some(act) = self.act {
            act.run(action);
        }
    }
}
