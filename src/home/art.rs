//! The small picture on each game's card.

use counteroffer_engine::GameKind;
use counteroffer_engine::talk::Mood;
use counteroffer_engine::trails::Chips;
use leptos::prelude::*;

use crate::cast;
use crate::persona::Persona;
use crate::widgets::ChipRow;

pub fn of(game: GameKind) -> AnyView {
    let chips = |counts| view! { <ChipRow chips=Chips(counts) /> };
    let face = |id, mood: Mood| cast::portrait(Persona::of(id), mood.into());
    let picture = match game {
        GameKind::HiddenGoals => {
            let squares =
                grid(4, &["0", "1", "3", "2", "2", "4", "0", "1"].map(|color| format!("fill:var(--chip-{color})")));
            view! { <svg viewBox="0 0 80 40">{squares}<path class="way-edge" d="M10 30H50V10H70" /><path class="way" d="M10 30H50V10H70" /></svg> }.into_any()
        }
        GameKind::OneShot => view! { {chips([0, 1, 0, 0, 0])}<span>"⇄"</span>{chips([1, 0, 0, 0, 0])} }.into_any(),
        GameKind::Promises => (face("personality-lm", Mood::Happy), face("purb", Mood::Angry)).into_any(),
        GameKind::MultiIssue => view! { {chips([2, 0, 0, 0, 0])}<hr />{chips([0, 0, 1, 0, 1])} }.into_any(),
        GameKind::Contract => {
            let fill = |place| match place {
                1 | 8 | 10 => "fill:var(--you)".to_owned(),
                4 | 12 => "fill:var(--card);stroke:var(--them);stroke-dasharray:3 2;stroke-width:1.5".to_owned(),
                _ => "fill:var(--card)".to_owned(),
            };
            view! { <svg viewBox="0 0 100 60">{grid(5, &Vec::from_iter((0..15).map(fill)))}</svg> }.into_any()
        }
        #[allow(unreachable_patterns, reason = "a new game needs no picture")]
        _ => ().into_any(),
    };
    view! { <div class=format!("art art-{game}") aria-hidden="true">{picture}</div> }.into_any()
}

/// Draws a square of 20 units for each style, row by row.
fn grid(columns: usize, styles: &[String]) -> AnyView {
    let square = |(place, style): (usize, &String)| {
        let [x, y] = [place % columns, place / columns].map(|step| 20 * step + 1);
        view! { <rect x=x y=y width="18" height="18" rx="4" style=style.clone() /> }
    };
    Vec::from_iter(styles.iter().enumerate().map(square)).into_any()
}
