//! Chips. Every color has a shape and a name.

use counteroffer_engine::trails::{Chips, Color};
use leptos::prelude::*;

use super::Button;
use crate::wording::illustrated;

/// Circle, triangle, square, star and diamond, around the origin.
const SHAPES: [&str; 5] = [
    "M-6 0a6 6 0 1 0 12 0a6 6 0 1 0-12 0Z",
    "M0-7.2 6.8 4.8H-6.8Z",
    "M-5.2-5.2H5.2V5.2H-5.2Z",
    "M0-7.8 2.1-2.7 7.6-2.3 3.4 1.3 4.7 6.7 0 3.8-4.7 6.7-3.4 1.3-7.6-2.3-2.1-2.7Z",
    "M0-7.4 6.4 0 0 7.4-6.4 0Z",
];

pub(super) fn shape(color: Color) -> &'static str {
    SHAPES.get(usize::from(color.0)).copied().unwrap_or_default()
}

pub(super) fn color_name(color: Color) -> String {
    t!(&format!("color-{}", color.0))
}

/// It is hidden from screen readers, so whatever holds it must name it.
#[component]
pub(super) fn Chip(color: Color) -> impl IntoView {
    view! {
        <svg class=format!("chip color-{}", color.0) viewBox="-16 -16 32 32" aria-hidden="true">
            <circle class="chip-body" r="15" />
            <circle class="chip-edge" r="12" pathLength="16" />
            <path class="shape" d=shape(color) />
        </svg>
    }
}

/// More chips than this are counted, not drawn one by one.
const MOST_DRAWN: u16 = 8;

fn held(chips: Chips) -> impl Iterator<Item = Color> {
    Color::ALL.into_iter().filter(move |&color| chips[color] > 0)
}

fn row(chips: Chips, class: &'static str, pictures: AnyView) -> AnyView {
    if chips.is_empty() {
        return t!("no-chips").into_any();
    }
    let name =
        Vec::from_iter(held(chips).map(|color| t!("chip-count", count = chips[color], color = color_name(color))))
            .join(", ");
    view! {
        <span class=class role="img" aria-label=name.clone() title=name>
            {pictures}
        </span>
    }
    .into_any()
}

/// Small chips within a line of text.
#[component]
pub fn ChipRow(chips: Chips) -> impl IntoView {
    if chips.total() > MOST_DRAWN {
        return view! { <Hand chips /> }.into_any();
    }
    row(chips, "chip-row", chips.each().map(|color| view! { <Chip color /> }).collect_view().into_any())
}

/// One chip of each color, with its count.
#[component]
pub fn Hand(chips: Chips) -> impl IntoView {
    row(
        chips,
        "chip-row hand",
        held(chips)
            .map(|color| {
                view! {
                    <span>
                        <Chip color />
                        <b>{chips[color]}</b>
                    </span>
                }
            })
            .collect_view()
            .into_any(),
    )
}

/// The difference between two hands, as the message `wording` with `$give` and `$get` in it.
#[component]
pub fn Trade(wording: &'static str, from: Chips, to: Chips) -> impl IntoView {
    if from == to {
        return t!("trade-nothing").into_any();
    }
    let row = |chips| view! { <ChipRow chips /> }.into_any();
    illustrated(wording, vec![("give", row(from.without(to))), ("get", row(to.without(from)))])
}

/// Gives the chips that left a hand, and those that came to it.
pub fn exchanged(from: Chips, to: Chips) -> [AnyView; 2] {
    [from.without(to), to.without(from)]
        .map(|chips| (!chips.is_empty()).then(|| view! { <ChipRow chips /> }).into_any())
}

/// Sets a count for each color.
#[component]
pub fn ChipCounter(chips: RwSignal<Chips>, #[prop(into)] most: Signal<Chips>, name: String) -> impl IntoView {
    let counter = move |color: Color| {
        let count = move || chips.get()[color];
        let step = move |by: i8| move || chips.update(|chips| chips[color] = chips[color].saturating_add_signed(by));
        view! {
            <div class="counter" class:empty=move || count() == 0 role="group" aria-label=color_name(color)>
                <Button
                    attr:data-control=format!("more-{}", color.0)
                    name=t!("one-more", color = color_name(color))
                    enabled=Signal::derive(move || count() < most.get()[color])
                    on_press=step(1)
                >
                    "+"
                </Button>
                <span class="counter-value">
                    <Chip color />
                    <output>{count}</output>
                </span>
                <Button
                    attr:data-control=format!("fewer-{}", color.0)
                    name=t!("one-fewer", color = color_name(color))
                    enabled=Signal::derive(move || count() != 0)
                    on_press=step(-1)
                >
                    "\u{2212}"
                </Button>
            </div>
        }
    };
    view! {
        <div class="counters" role="group" aria-label=name>
            {Color::ALL.map(counter)}
        </div>
    }
}
