//! The table: the same game as bare pairs of points. Nothing of the task may show here.

use std::cmp::Reverse;

use counteroffer_engine::one_shot::{Offer, Trade};
use leptos::prelude::*;

use super::state::ScreenState;
use crate::widgets::{Choice, Side, bring_into_view};
use crate::wording;

#[component]
pub fn Cells(state: ScreenState) -> impl IntoView {
    let cells = state.scenario.with_value(|scenario| scenario.menu().cells());
    let best_for = RwSignal::new(None::<Side>);
    let sorted = move || {
        let mut cells = cells.clone();
        if let Some(seat) = best_for.get().map(|side| state.seat_of(side)) {
            cells.sort_by_key(|cell| Reverse(seat.mine_first(cell.benefits)));
        }
        cells
    };
    let chosen = Memo::new(move |_| state.payoffs(state.trade.get()));
    let is_offered = Memo::new(move |_| state.view.with(|view| view.offer.is_some()));
    Effect::new(move || {
        if is_offered.get() {
            request_animation_frame(|| {
                document().query_selector(".cell.chosen").into_iter().flatten().for_each(|cell| bring_into_view(&cell))
            });
        }
    });

    let cell = move |offer: Offer| {
        let payoffs @ [yours, theirs] = state.me.mine_first(offer.payoffs);
        let is_default = offer.trade == Trade::NONE;
        let is_chosen = move || chosen.get() == payoffs;
        let tag = move || {
            if is_chosen() && is_offered.get() {
                Some(t!("cell-offered"))
            } else {
                is_default.then(|| t!("cell-default"))
            }
        };
        let name = move || {
            Vec::from_iter([t!("cell", yours = yours, theirs = theirs, name = state.name())].into_iter().chain(tag()))
                .join(", ")
        };
        view! {
            <label class="cell" class:default=is_default class:chosen=is_chosen>
                <input
                    type="radio"
                    name="cell"
                    aria-label=name
                    prop:checked=is_chosen
                    disabled=move || !state.is_drafting.get()
                    on:change=move |_| state.show(offer.trade)
                />
                <span class="you">{wording::points(yours)}</span>
                <span class="them">{wording::points(theirs)}</span>
                {move || tag().map(|tag| view! { <small>{tag}</small> })}
            </label>
        }
    };
    let orders = vec![
        (None, t!("sort-none")),
        (Some(Side::You), t!("sort-mine")),
        (Some(Side::Them), t!("sort-theirs", name = state.name())),
    ];
    view! {
        <section class="card payoffs" aria-label=t!("payoff-table")>
            <div class="card-head">
                <h2>{t!("payoff-table")}</h2>
                <div class="cell key" aria-hidden="true">
                    <span class="you">{t!("you")}</span>
                    <span class="them">{state.name()}</span>
                </div>
                <Choice name=t!("sort") options=orders chosen=best_for />
            </div>
            <div
                class="cells"
                role="radiogroup"
                aria-label=t!("payoff-table")
                tabindex=move || (!state.is_drafting.get()).then_some(0)
            >
                <For each=sorted key=|cell| cell.payoffs children=cell />
            </div>
        </section>
    }
}
