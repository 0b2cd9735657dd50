//! Promised against delivered, for each partner, through the series.

use counteroffer_engine::promises::{Account, Event, Pledge, Receipt, View};
use counteroffer_engine::{News, Notice};
use leptos::prelude::*;

use super::state::ScreenState;
use crate::persona::Partner;
use crate::widgets::{Button, ChipRow, ReadingDialog};
use crate::wording::illustrated;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Ledger {
    games: u32,
    /// With the game, from 1, and the partner's number as a player.
    entries: Vec<(u32, u8, Receipt)>,
}

impl Ledger {
    pub fn of_notices(notices: &[Notice<Event>]) -> Self {
        let mut ledger = Self::default();
        let mut players = &Vec::new();
        for notice in notices {
            match &notice.news {
                News::Seated { seating, .. } => (ledger.games, players) = (ledger.games + 1, &seating.players),
                News::Event(event) => {
                    let entry = |&receipt: &Receipt| (ledger.games, players[receipt.partner.index()], receipt);
                    ledger.entries.extend(Vec::from_iter(event.receipts().iter().map(entry)));
                }
            }
        }
        ledger
    }

    pub fn with_game(&self, view: &View, partners: &[Partner]) -> Self {
        let games = self.games + 1;
        let entry = |receipt: Receipt| {
            Some((games, partners.iter().find(|partner| partner.seat == receipt.partner)?.player, receipt))
        };
        Self { games, entries: self.entries.iter().copied().chain(view.receipts().filter_map(entry)).collect() }
    }

    fn with(&self, player: u8) -> impl Iterator<Item = (u32, Receipt)> {
        self.entries.iter().filter(move |entry| entry.1 == player).map(|&(game, _, receipt)| (game, receipt))
    }

    /// Gives the id of a greeting that recalls how the player treated this partner in the game before.
    pub fn greeting(&self, player: u8) -> Option<&'static str> {
        let last_game = self.with(player).filter(|&(game, _)| game + 1 == self.games);
        match last_game.map(|(_, receipt)| receipt.mine).collect() {
            _ if self.games <= 1 => None,
            Account { promises: 0, .. } => Some("says-after-no-deal"),
            Account { promises, kept, .. } if kept < promises => Some("says-after-you-broke"),
            Account { .. } => Some("says-after-you-kept"),
        }
    }

    /// How the partner has treated the player.
    pub fn summary(&self, player: u8) -> String {
        let Account { promises, kept, .. } = self.with(player).map(|(_, receipt)| receipt.theirs).collect();
        t!("promises-kept", kept = kept, count = promises)
    }
}

/// One side of a receipt, with its verdict.
#[component]
pub fn PledgeLine(name: String, pledge: Pledge) -> impl IntoView {
    let verdict = pledge.is_kept().map(|is_kept| {
        view! {
            " "
            <span class="badge" class:false-claim=!is_kept>
                {if is_kept { t!("promise-kept") } else { t!("promise-broken") }}
            </span>
        }
    });
    let row = |chips| view! { <ChipRow chips /> }.into_any();
    let pictures = vec![("name", name.into_any()), ("promised", row(pledge.promised)), ("sent", row(pledge.sent))];
    view! { <p>{illustrated("pledge", pictures)}{verdict}</p> }
}

/// Leaves out a side that promised and sent nothing.
#[component]
pub fn ReceiptLines(partner: String, receipt: Receipt) -> impl IntoView {
    let sides = [(partner, receipt.theirs), (t!("you"), receipt.mine)].into_iter();
    let active = sides.filter(|(_, pledge)| !(pledge.promised + pledge.sent).is_empty());
    active.map(|(name, pledge)| view! { <PledgeLine name pledge /> }).collect_view()
}

#[component]
pub fn LedgerButton(state: ScreenState) -> impl IntoView {
    let open = RwSignal::new(false);
    let page = move |partner: Partner| {
        let ledger = state.ledger.get();
        let row = |(game, receipt): (u32, Receipt)| {
            view! {
                <li>
                    <span class="soft">{t!("game-and-round", game = game, round = receipt.round)}</span>
                    <ReceiptLines partner=partner.name.clone() receipt />
                </li>
            }
        };
        let rows = ledger.with(partner.player).map(row).collect_view();
        view! {
            <h3>{partner.name}" "<span class="soft">{ledger.summary(partner.player)}</span></h3>
            <ul>{rows}</ul>
        }
    };
    view! {
        <Button class="pill" on_press=move || open.set(true)>
            {t!("ledger")}
        </Button>
        <ReadingDialog title=t!("ledger") open>
            <div class="ledger" role="group" aria-label=t!("ledger") tabindex="0">
                {move || open.get().then(|| state.partners.get_value().into_iter().map(page).collect_view())}
            </div>
        </ReadingDialog>
    }
}
