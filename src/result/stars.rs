//! Stars, as a picture and in the line that a player pastes.

use counteroffer_driver::par::MOST_STARS;
use leptos::prelude::*;

use crate::links::Route;
use crate::platform::history;
use crate::saving::results::GameResult;

const STAR: &str = "M10 1l2.7 6 6.6.7-5 4.4 1.5 6.5L10 15.2l-5.8 3.4 1.5-6.5-5-4.4L7.3 7Z";

#[component]
pub fn Stars(count: u8) -> impl IntoView {
    let star =
        |place| view! { <svg viewBox="0 0 20 20" aria-hidden="true" class:won={place < count}><path d=STAR /></svg> };
    let name = t!("stars-of", count = count, most = MOST_STARS);
    view! { <span class="stars" role="img" aria-label=name>{Vec::from_iter((0..MOST_STARS).map(star))}</span> }
}

/// Writes the line that a player pastes. It has one mark for each offer, and nothing that would give the deal away.
pub fn daily_line(result: &GameResult) -> Option<String> {
    let (number, end) = (result.day?, result.end.as_ref()?);
    let stars = result.stars().map(|count| (0..MOST_STARS).map(move |place| if place < count { '★' } else { '☆' }));
    let offers = end.moves.iter().map(|&is_own| if is_own { '🟦' } else { '🟪' });
    let marks = String::from_iter(offers.chain([if end.is_deal { '🤝' } else { '🚪' }]));
    let stars = String::from_iter(stars.into_iter().flatten());
    Some(format!("{} {stars} {marks} {}", t!("daily-line", number = number), history::address(&Route::Daily)))
}
