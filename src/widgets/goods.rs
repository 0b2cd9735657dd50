//! Pictures of goods.

use counteroffer_engine::multi_issue::Good;
use leptos::prelude::*;

/// Id, hue, outline and inner lines, on a square of side 24.
type Icon = (&'static str, u16, &'static str, &'static str);

const ICONS: [Icon; 13] = [
    ("apple", 4, "M12 8C7 4 2 8 4 15C6 22 10 22 12 21C14 22 18 22 20 15C22 8 17 4 12 8Z", "M12 8Q12 4 15 2"),
    ("book", 215, "M5 4Q5 2 7 2H19V22H7Q5 22 5 20Z", "M5 20Q5 18 7 18H19M9 7H15"),
    ("candle", 48, "M8 11H16V22H8ZM12 1Q16 6 12 8Q8 6 12 1Z", "M12 8V11M5 22H19"),
    ("drum", 285, "M3 9A9 3.5 0 0 1 21 9V18A9 3.5 0 0 1 3 18Z", "M3 9A9 3.5 0 0 0 21 9M8 12V21M16 12V21M12 8 19 1"),
    ("egg", 28, "M12 2C17 2 20 11 20 15A8 7.5 0 0 1 4 15C4 11 7 2 12 2Z", "M8 14Q8 17 10 18"),
    ("flag", 135, "M5 3H20L16 8 20 13H5Z", "M5 2V22"),
    ("gem", 180, "M7 4H17L22 10 12 22 2 10Z", "M2 10H22M9 10 12 22 15 10"),
    ("house", 335, "M12 2 22 12H19V22H5V12H2Z", "M10 22V15H14V22"),
    ("coin", 45, "M2 12A10 10 0 1 0 22 12A10 10 0 1 0 2 12Z", "M6 12A6 6 0 1 0 18 12A6 6 0 1 0 6 12M12 9.5V14.5"),
    (
        "sun",
        25,
        "M6 12A6 6 0 1 0 18 12A6 6 0 1 0 6 12Z",
        "M12 1V3M12 21V23M1 12H3M21 12H23M4 4 5.5 5.5M20 4 18.5 5.5M4 20 5.5 18.5M20 20 18.5 18.5",
    ),
    ("drop", 200, "M12 2C15 7 19 11 19 15A7 7 0 0 1 5 15C5 11 9 7 12 2Z", "M9 15Q9 18 12 18"),
    (
        "flame",
        24,
        "M12 1C13 6 20 9 20 15A8 7.5 0 0 1 4 15C4 12 6 10 7 8L9 11Q9 5 12 1Z",
        "M9 19Q9 16 12 14Q15 16 15 19",
    ),
    ("painting", 260, "M2 4H22V20H2Z", "M5 17 10 10 14 15 16 13 19 17ZM17 8V8.1"),
];

fn icon_of(good: &Good) -> Option<Icon> {
    ICONS.into_iter().find(|(id, ..)| good.icon.as_deref() == Some(id))
}

/// Goods without one can share an initial, so their names must show beside their tokens.
pub fn has_picture(good: &Good) -> bool {
    icon_of(good).is_some()
}

/// It is hidden from screen readers, so whatever holds it must name it. A good with no picture is a token with its initial,
/// colored by its place.
#[component]
pub fn GoodIcon(good: Good, place: usize) -> impl IntoView {
    let icon = icon_of(&good);
    let hue = icon.map_or(place as u16 * 135 % 360, |(_, hue, ..)| hue);
    let picture = match icon {
        Some((_, _, outline, lines)) => view! {
            <path class="outline" d=outline />
            <path d=lines />
        }
        .into_any(),
        None => view! {
            <rect class="outline" x="2" y="2" width="20" height="20" rx="6" />
            <text x="12" y="17">
                {good.name.chars().next()}
            </text>
        }
        .into_any(),
    };
    view! {
        <svg class="good" style=format!("--hue:{hue}") viewBox="0 0 24 24" aria-hidden="true">
            {picture}
        </svg>
    }
}

/// A good within a line of text.
#[component]
pub fn GoodName(good: Good, place: usize) -> impl IntoView {
    let name = good.name.clone();
    view! {
        <span class="good-name">
            <GoodIcon good place />
            {name}
        </span>
    }
}
