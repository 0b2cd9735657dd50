//! What the player is working on: the draft offer.

use counteroffer_driver::Allowed;
use counteroffer_engine::multi_issue::{Action, Brief, Division, Event, MultiIssue, Offer, View};
use counteroffer_engine::talk::Remark;
use counteroffer_engine::{Millis, Points, Seat};
use leptos::prelude::*;

use super::words;
use crate::games::{GameInPlay, Unsent};
use crate::persona::Partner;
use crate::widgets::Voice;

/// The screen's cards share this.
#[derive(Clone, Copy)]
pub struct ScreenState {
    pub view: Signal<View>,
    pub now: Signal<Millis>,
    pub act: Option<Callback<Action>>,
    pub allowed: Allowed,
    pub partner: StoredValue<Partner>,
    pub voice: Voice,
    pub brief: StoredValue<Brief>,
    pub me: Seat,
    pub them: Seat,
    pub table: Memo<Option<Offer>>,
    pub draft: RwSignal<Division>,
    /// The player has changed the draft, so a new offer must not overwrite it.
    is_editing: StoredValue<bool>,
}

impl ScreenState {
    pub fn new(GameInPlay { view, now, mut partners, act, allowed, unsent, .. }: GameInPlay<MultiIssue>) -> Self {
        let View { brief, table, .. } = view.get_untracked();
        let state = Self {
            view,
            now,
            act,
            allowed,
            voice: Voice::of(&partners[0]),
            partner: StoredValue::new(partners.remove(0)),
            me: brief.seat,
            them: brief.seat.other(),
            table: Memo::new(move |_| view.with(|view| view.table.clone())),
            draft: RwSignal::new(table.map_or(Division::undecided(brief.goods.len()), |offer| offer.shares)),
            is_editing: StoredValue::new(false),
            brief: StoredValue::new(words::translated(&brief)),
        };
        Effect::new(move || match state.table.get() {
            Some(offer) if !state.is_editing.get_value() => state.draft.set(offer.shares),
            None if act.is_none() => state.draft.set(state.nothing()),
            _ => {}
        });
        state.keep_draft(unsent);
        state
    }

    fn keep_draft(self, unsent: Unsent<MultiIssue>) {
        let is_own_offer =
            move |&(by, action): &(Seat, &Action)| by == self.me && matches!(action, Action::Offer { .. });
        let stage = move || self.view.with(|view| view.actions().filter(is_own_offer).count());
        let restore = move |action| match action {
            Action::Offer { shares } if self.brief.with_value(|brief| brief.fits(&shares)) => {
                self.is_editing.set_value(true);
                self.draft.set(shares);
            }
            _ => {}
        };
        let current = move || {
            let shares = self.draft.get();
            self.is_editing.get_value().then_some(Action::Offer { shares })
        };
        unsent.keep_draft(stage, restore, current);
    }

    /// A voice has its own greeting, which takes the place of the agent's stock one.
    pub fn is_voiced_over(self, event: &Event) -> bool {
        let Event::Acted { by, action: Action::Remark { remark } } = *event else { return false };
        by == self.them && matches!(remark, Remark::Hello | Remark::CurtHello) && self.voice.speaks()
    }

    pub fn name(self) -> String {
        self.partner.with_value(|partner| partner.name.clone())
    }

    pub fn story(self) -> Option<String> {
        self.brief.with_value(words::story)
    }

    /// The place of the good that is worth most to the player.
    pub fn favorite(self) -> usize {
        self.brief.with_value(|brief| (0..brief.goods.len()).max_by_key(|&place| brief.goods[place].value).unwrap_or(0))
    }

    pub fn worth(self, shares: &Division) -> Points {
        self.brief.with_value(|brief| brief.worth(shares))
    }

    pub fn batna(self) -> Points {
        self.brief.with_value(|brief| brief.batna)
    }

    pub fn nothing(self) -> Division {
        Division::undecided(self.brief.with_value(|brief| brief.goods.len()))
    }

    pub fn submit(self, action: Action) {
        if let Some(act) = self.act {
            act.run(action);
        }
    }

    /// The first change tells the partner that an offer is being prepared.
    pub fn edit(self, change: impl FnOnce(&Brief, &mut Division)) {
        self.brief.with_value(|brief| self.draft.update(|draft| change(brief, draft)));
        if !self.is_editing.get_value() {
            self.is_editing.set_value(true);
            self.submit(Action::Preparing);
        }
    }

    /// Shows this division, and goes back to following the table.
    pub fn show(self, shares: Division) {
        self.is_editing.set_value(false);
        self.draft.set(shares);
    }

    pub fn send(self, shares: Division) {
        self.show(shares.clone());
        self.submit(Action::Offer { shares });
    }

    /// Gives a seat one more unit, from the undecided ones or else from the other side. With `None` it makes one unit
    /// undecided, taking the player's own first.
    pub fn move_one(self, issue: usize, to: Option<Seat>) {
        self.edit(|brief, draft| {
            let holds = |&seat: &Seat| Some(seat) != to && draft.share(issue, seat) > 0;
            let is_free = to.is_some() && brief.undecided(draft, issue) > 0;
            match [self.me, self.them].into_iter().find(holds) {
                _ if is_free => {}
                Some(from) => *draft.share_mut(issue, from) -= 1,
                None => return,
            }
            if let Some(to) = to {
                *draft.share_mut(issue, to) += 1;
            }
        });
    }
}
