//! What the player is working on: the draft offer, and their preparation.

use std::collections::BTreeSet;

use counteroffer_driver::Allowed;
use counteroffer_engine::contract::{Action, Contract, Package, Sheet, View};
use counteroffer_engine::{Millis, Points, Seat};
use leptos::prelude::*;

use super::preparation::Preparation;
use super::{translation, words};
use crate::games::{GameInPlay, Unsent};
use crate::persona::Partner;
use crate::widgets::Voice;
use crate::wording::Notation;

/// So many issues leave room below them for the path of offers.
const FEW_ISSUES: usize = 4;

/// The screen's cards share this.
#[derive(Clone, Copy)]
pub struct ScreenState {
    pub view: Signal<View>,
    pub now: Signal<Millis>,
    pub act: Option<Callback<Action>>,
    pub answer: Option<Callback<(String, String)>>,
    pub allowed: Allowed,
    pub partner: StoredValue<Partner>,
    pub voice: Voice,
    pub sheet: StoredValue<Sheet>,
    pub notation: Notation,
    pub me: Seat,
    pub their_offer: Memo<Option<Package>>,
    pub own_offer: Memo<Option<Package>>,
    /// It begins as the player's best package, and then as their last offer.
    pub draft: RwSignal<Package>,
    /// The fields of these issues hold text that is none of their values.
    pub mistyped: RwSignal<BTreeSet<usize>>,
    pub preparation: RwSignal<Preparation>,
    /// The dialog for statements is open.
    pub is_telling: RwSignal<bool>,
}

impl ScreenState {
    pub fn new(game: GameInPlay<Contract>) -> Self {
        let GameInPlay { view, now, mut partners, act, allowed, unsent, answers, answer, .. } = game;
        // A sheet stays the same through its game, so it is translated once.
        let sheet = view.with_untracked(|view| translation::sheet(&view.sheet));
        let translated = sheet.clone();
        let view: Signal<View> = Memo::new(move |_| View { sheet: translated.clone(), ..view.get() }).into();
        let (me, best, partner) = (sheet.seat, sheet.best_package(), partners.remove(0));
        let last_offer_by = |seat| Memo::new(move |_| view.with(|view| view.last_offer_by(seat)));
        let own_offer = last_offer_by(me);
        let state = Self {
            view,
            now,
            act,
            answer,
            allowed,
            notation: words::notation(&sheet),
            me,
            their_offer: last_offer_by(me.other()),
            own_offer,
            draft: RwSignal::new(own_offer.get_untracked().unwrap_or(best)),
            mistyped: RwSignal::default(),
            preparation: RwSignal::new(Preparation::read(&answers, &sheet, &partner)),
            is_telling: RwSignal::new(false),
            voice: Voice::of(&partner),
            partner: StoredValue::new(partner),
            sheet: StoredValue::new(sheet),
        };
        state.keep_draft(unsent, best);
        state
    }

    fn keep_draft(self, unsent: Unsent<Contract>, best: Package) {
        let stage = Memo::new(move |_| self.view.with(|view| view.offers().filter(|&(by, _)| by == self.me).count()));
        let start = move || self.own_offer.get().unwrap_or(best);
        // An offer may also come from a hint, or from a step of a replay.
        Effect::watch(move || stage.get(), move |_, _, _| self.show(untrack(start)), false);
        let restore = move |action| match action {
            Action::Offer { package } if self.sheet.with_value(|sheet| sheet.fits(&package)) => self.show(package),
            _ => {}
        };
        let current = move || {
            let package = self.draft.get();
            (package != start()).then_some(Action::Offer { package })
        };
        unsent.keep_draft(move || stage.get(), restore, current);
    }

    pub fn name(self) -> String {
        self.partner.with_value(|partner| partner.name.clone())
    }

    pub fn has_few_issues(self) -> bool {
        self.sheet.with_value(|sheet| sheet.issues.len() <= FEW_ISSUES)
    }

    pub fn may_chat(self) -> bool {
        self.act.is_some() && self.allowed.chat
    }

    /// The draft. A replay has none, and shows the player's last offer.
    pub fn own_package(self) -> Option<Package> {
        if self.act.is_some() { Some(self.draft.get()) } else { self.own_offer.get() }
    }

    pub fn worth(self, package: Package) -> Points {
        self.sheet.with_value(|sheet| sheet.worth(&package))
    }

    pub fn no_deal(self) -> Points {
        self.sheet.with_value(|sheet| sheet.no_deal)
    }

    pub fn submit(self, action: Action) {
        if let Some(act) = self.act {
            act.run(action);
        }
    }

    pub fn choose(self, issue: usize, value: u16) {
        self.mistyped.maybe_update(|issues| issues.remove(&issue));
        self.draft.update(|draft| draft[issue] = value);
    }

    pub fn show(self, package: Package) {
        self.mistyped.update(BTreeSet::clear);
        self.draft.set(package);
    }
}
