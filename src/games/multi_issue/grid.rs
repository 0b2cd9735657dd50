//! The goods in three rows: theirs, undecided and yours.

use counteroffer_engine::Seat;
use counteroffer_engine::multi_issue::Good;
use leptos::prelude::*;

use super::state::ScreenState;
use crate::widgets::{Button, GoodIcon, Side};

/// More units than this are drawn as one picture beside their number.
const MOST_DRAWN: u8 = 8;

/// Gives the number of pictures for a pile that holds some of a good's units.
pub fn pictures_of(units: u8, held: u8) -> u8 {
    if units > MOST_DRAWN { held.min(1) } else { held }
}

#[component]
pub fn Goods(state: ScreenState) -> impl IntoView {
    let goods = state.brief.with_value(|brief| brief.goods.clone());
    let count = goods.len();
    view! {
        <div class="goods" class:many={count > 5} style=format!("--goods:{count}") role="group" aria-label=t!("goods")>
            <div class="band them" aria-hidden="true">
                {state.name()}
            </div>
            <div class="band open" aria-hidden="true">
                {t!("undecided")}
            </div>
            <div class="band you" aria-hidden="true">
                {t!("you")}
            </div>
            {goods.into_iter().enumerate().map(|(place, good)| view! { <Column state good place /> }).collect_view()}
        </div>
    }
}

#[component]
fn Column(state: ScreenState, good: Good, place: usize) -> impl IntoView {
    let all_to = |seat: Seat, class, name, label: String| {
        let give = move || state.edit(|brief, draft| *draft = brief.with_whole(draft, place, seat));
        state.act.map(|_| {
            view! {
                <Button class name on_press=give>
                    {label}
                </Button>
            }
        })
    };
    let give_all = all_to(state.them, "all them", t!("give-all", good = &good.name), t!("all-up"));
    let take_all = all_to(state.me, "all you", t!("take-all", good = &good.name), t!("all-down"));
    let [theirs, undecided, yours] =
        [Some(state.them), None, Some(state.me)].map(|holder| view! { <Pile state good=good.clone() place holder /> });
    view! {
        <div class="column" style=format!("grid-column:{}", place + 2) role="group" aria-label=good.name.clone()>
            <div class="heading">
                <GoodIcon good=good.clone() place />
                <span class="name" title=good.name.clone()>
                    {good.name.clone()}
                </span>
                <strong>{t!("each-worth", points = good.value)}</strong>
            </div>
            {give_all}
            {theirs}
            {undecided}
            {yours}
            {take_all}
        </div>
    }
}

/// Pressing it brings one more unit here.
#[component]
fn Pile(state: ScreenState, good: Good, place: usize, holder: Option<Seat>) -> impl IntoView {
    let units = good.units;
    let count = Memo::new(move |_| {
        state.draft.with(|draft| holder.map_or(units - draft.assigned(place), |seat| draft.share(place, seat)))
    });
    let (row, wording) = match holder.map(|seat| Side::of(seat, state.me)) {
        Some(Side::Them) => ("them", "move-one-them"),
        None => ("open", "move-one-undecided"),
        Some(Side::You) => ("you", "move-one-you"),
    };
    let good_name = good.name.clone();
    let name = move || t!(wording, good = good_name.clone(), count = count.get(), name = state.name());
    let drawn = move || 0..pictures_of(units, count.get());
    view! {
        <button
            type="button"
            class=format!("pile {row}")
            aria-label=name
            disabled=state.act.is_none()
            on:click=move |_| state.move_one(place, holder)
        >
            <span class="drawn">
                <For each=drawn key=|&unit| unit let:_>
                    <GoodIcon good=good.clone() place />
                </For>
            </span>
            <span class="count" class:nil=move || count.get() == 0>
                {count}
            </span>
        </button>
    }
}
