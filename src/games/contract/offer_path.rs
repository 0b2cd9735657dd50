//! Both sides' offers so far, by what they are worth to the player.

use counteroffer_engine::contract::{Package, Sheet, View};
use counteroffer_engine::{Points, Seat};
use leptos::prelude::*;

use super::state::ScreenState;
use super::translation;
use super::words;
use crate::widgets::Side;

/// The picture has room for this many steps at first, and then narrows them.
const FIRST_ROOM: usize = 4;
/// Past this many offers, only the lines are drawn.
const MOST_MARKED: usize = 40;

/// Places are percentages, so that the picture fills any card while its words keep their size.
struct Layout {
    room: usize,
    least: Points,
    most: Points,
}

impl Layout {
    fn of(view: &View) -> Self {
        let sheet = &view.sheet;
        let room = FIRST_ROOM.max(usize::from(view.offers_made()));
        Self { room, least: sheet.minimum().min(sheet.no_deal), most: sheet.maximum().max(sheet.no_deal) }
    }

    fn across(&self, place: usize) -> String {
        format!("{:.1}%", 100.0 * place as f64 / self.room as f64)
    }

    fn down(&self, points: Points) -> String {
        format!("{:.1}%", 100.0 * f64::from(self.most - points) / f64::from((self.most - self.least).max(1)))
    }
}

/// A price where that is all there is, and otherwise the points.
fn amount(sheet: &Sheet, package: &Package) -> String {
    match sheet.is_price_only() {
        true => translation::label(&sheet.issues[0].values, package[0]),
        false => words::points(sheet, sheet.worth(package)),
    }
}

/// Lists one seat's offers with their places, and then the draft.
fn placed_offers(view: &View, seat: Seat, draft: Option<Package>) -> Vec<(usize, Package)> {
    let offers = view.offers().enumerate().filter(|&(_, (by, _))| by == seat);
    let draft = draft.map(|draft| (usize::from(view.offers_made()), draft));
    Vec::from_iter(offers.map(|(place, (_, package))| (place, package)).chain(draft))
}

/// Draws one side's line, with its name at the last mark. The draft's mark is hollow.
fn line(view: &View, side: Side, name: String, offers: &[(usize, Package)], is_higher: bool) -> Option<AnyView> {
    let (sheet, layout, made) = (&view.sheet, Layout::of(view), usize::from(view.offers_made()));
    let at = |&(place, package): &(usize, Package)| (layout.across(place), layout.down(sheet.worth(&package)));
    let segment = |pair: &[(usize, Package)]| {
        let ((x1, y1), (x2, y2)) = (at(&pair[0]), at(&pair[1]));
        view! { <line class:draft={pair[1].0 == made} x1=x1 y1=y1 x2=x2 y2=y2 /> }
    };
    let mark = |stop: &(usize, Package)| match (side, at(stop)) {
        (Side::You, (x, y)) => view! { <circle class:draft={stop.0 == made} cx=x cy=y r="5" /> }.into_any(),
        (Side::Them, (x, y)) => {
            view! { <rect x=x y=y width="10" height="10" transform="translate(-5 -5)" /> }.into_any()
        }
    };
    let last = offers.last()?;
    let (x, y) = at(last);
    // The two labels lean apart, because the lines meet as the sides near a deal.
    let lean = if is_higher { "translate(9 -15)" } else { "translate(9 9)" };
    let group = view! {
        <g class=side.class()>
            {offers.windows(2).map(segment).collect_view()}
            {(made <= MOST_MARKED).then(|| offers.iter().map(mark).collect_view())}
            <text x=x.clone() y=y.clone() transform=lean>{name}</text>
            <text x=x y=y dy="14" transform=lean>{amount(sheet, &last.1)}</text>
        </g>
    };
    Some(group.into_any())
}

#[component]
pub fn OfferPath(state: ScreenState) -> impl IntoView {
    let no_deal = move || state.view.with(|view| Layout::of(view).down(view.sheet.no_deal));
    let limit = state.sheet.with_value(|sheet| match sheet.price_limit() {
        Some(value) => t!("no-deal-price", value = translation::label(&sheet.issues[0].values, value)),
        None => t!("no-deal"),
    });
    let lines = move || {
        let view = state.view.read();
        let draft = state.act.map(|_| state.draft.get()).filter(|_| view.may_offer());
        let (own, theirs) = (placed_offers(&view, state.me, draft), placed_offers(&view, state.me.other(), None));
        let last_worth = |offers: &[(usize, Package)]| offers.last().map(|(_, package)| view.sheet.worth(package));
        let is_own_higher = last_worth(&own) >= last_worth(&theirs);
        (
            line(&view, Side::Them, state.name(), &theirs, !is_own_higher),
            line(&view, Side::You, t!("you"), &own, is_own_higher),
        )
    };
    let description = move || {
        let view = state.view.read();
        let amounts = |seat: Seat| {
            let offers = view.offers().filter(|&(by, _)| by == seat);
            let amounts = Vec::from_iter(offers.map(|(_, package)| amount(&view.sheet, &package)));
            if amounts.is_empty() { t!("no-offers-yet") } else { amounts.join("; ") }
        };
        t!("offers-described", yours = amounts(state.me), theirs = amounts(state.me.other()), name = state.name())
    };
    view! {
        <div class="offer-path">
            <h3 class="eyebrow">{t!("path-of-offers")}</h3>
            <div role="img" aria-label=description>
                <svg aria-hidden="true">
                    <line class="no-deal" x1="0" x2="100%" y1=no_deal y2=no_deal />
                    {lines}
                </svg>
            </div>
            // Beside its line, this label would lie in the way of the offers.
            <p class="no-deal">{limit}</p>
        </div>
    }
}
