//! A board of colored squares, with flags, notes and paths on it.

use counteroffer_engine::trails::{Board, Chips, Square};
use leptos::prelude::*;

use super::chips::{color_name, shape};

/// A labelled outline around a square.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flag {
    pub square: Square,
    pub label: String,
    pub class: &'static str,
}

/// A line through squares.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trail {
    pub squares: Vec<Square>,
    pub class: &'static str,
}

impl Trail {
    pub fn spoken(squares: &[Square]) -> String {
        Vec::from_iter(squares.iter().map(Square::to_string)).join(", ")
    }

    /// A path dotted all the way, and solid as far as the chips go.
    pub fn planned(board: &Board, squares: Vec<Square>, chips: Chips, class: &'static str) -> [Self; 2] {
        let paid = (1..=squares.len()).take_while(|&length| chips.covers(board.fare(&squares[..length]))).count();
        let solid = Self { squares: squares[..paid].into(), class };
        [Self { squares, class: "planned" }, solid]
    }
}

impl Flag {
    /// A claim's label is too short to make sense without the picture.
    fn spoken(self) -> String {
        if self.class.contains("claimed") { t!("flag-spoken-claim", flag = self.label) } else { self.label }
    }

    /// Flags a goal that all players share.
    pub fn goal(square: Square) -> Vec<Self> {
        vec![Self { square, label: t!("flag-goal"), class: "supposed" }]
    }
}

#[component]
pub fn BoardView(
    board: Board,
    #[prop(optional)] start: Option<Square>,
    /// Squares that get a ring, and that can be picked.
    #[prop(optional)]
    ringed: &'static [Square],
    #[prop(into)] flags: Signal<Vec<Flag>>,
    #[prop(into)] trails: Signal<Vec<Trail>>,
    /// Each takes the place of a ring, and is as prominent as its weight from 0 to 1.
    #[prop(into, optional)]
    notes: Signal<Vec<(Square, String, f64)>>,
    #[prop(optional)] on_pick: Option<Callback<Square>>,
    /// The ringed squares invite a pick, and take their turn in the tab order.
    #[prop(into, optional)]
    picking: Signal<bool>,
    /// Laid over the squares.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let rows = board.rows();
    let columns = board.columns();
    let cell = |square: Square| {
        let color = board.color(square);
        let is_ringed = ringed.contains(&square);
        let flags = Memo::new(move |_| Vec::from_iter(flags.get().into_iter().filter(|flag| flag.square == square)));
        let note = Memo::new(move |_| notes.get().into_iter().find(|(noted, ..)| *noted == square));
        let name = move || {
            let parts =
                [square.to_string(), color_name(color)].into_iter().chain((Some(square) == start).then(|| t!("start")));
            let parts = parts.chain(is_ringed.then(|| t!("ringed")));
            let parts =
                parts.chain(flags.get().into_iter().map(Flag::spoken)).chain(note.get().map(|(_, text, _)| text));
            Vec::from_iter(parts).join(", ")
        };
        let class = move || format!("square color-{} {}", color.0, flags.get().first().map_or("", |flag| flag.class));
        let middle = move || match note.get() {
            Some((_, text, weight)) => view! {
                <span
                    class="note"
                    style=format!("--weight:{weight:.2}")
                    class:nil={weight < 0.005}
                    class:strong={weight >= 0.3}
                >
                    {text}
                </span>
            }
            .into_any(),
            None if Some(square) == start => view! { <span class="start">{t!("start")}</span> }.into_any(),
            None => is_ringed.then(|| view! { <span class="ring" /> }).into_any(),
        };
        let flag = |flag: Flag| view! { <span class=format!("flag {}", flag.class)>{flag.label}</span> };
        let content = view! {
            <svg viewBox="-8 -8 16 16" aria-hidden="true">
                <path class="shape" d=shape(color) />
            </svg>
            {middle}
            <span class="flags">{move || flags.get().into_iter().map(flag).collect_view()}</span>
        };
        match on_pick {
            Some(on_pick) if is_ringed => view! {
                <button
                    type="button"
                    class=class
                    aria-label=name
                    data-control=format!("square-{square}")
                    tabindex=move || if picking.get() { 0 } else { -1 }
                    on:click=move |_| on_pick.run(square)
                >
                    {content}
                </button>
            }
            .into_any(),
            _ => view! {
                <div class=class role="img" aria-label=name>
                    {content}
                </div>
            }
            .into_any(),
        }
    };
    let letter = |column| view! { <span>{Square::new(0, column).column_letter()}</span> };
    let trails = Memo::new(move |_| trails.get());
    let is_overlaid = children.is_some();

    view! {
        <div class="board-frame" style=format!("--rows:{rows};--columns:{columns}")>
            <div class="board" class:picking=picking role="group" aria-label=t!("board")>
                <div class="letters" aria-hidden="true">
                    {(0..columns).map(letter).collect_view()}
                </div>
                <div class="numbers" aria-hidden="true">
                    {(1..=rows).map(|row| view! { <span>{row}</span> }).collect_view()}
                </div>
                <div class="squares" class:overlaid=is_overlaid>
                    {board.squares().map(cell).collect_view()}
                    <svg class="trails" viewBox=format!("-0.5 -0.5 {columns} {rows}") aria-hidden="true">
                        <For each=move || trails.get() key=|trail| (trail.class, points(trail)) let:trail>
                            <g class=trail.class>
                                <polyline class="halo" points=points(&trail) pathLength="1" />
                                <polyline class="line" points=points(&trail) pathLength="1" />
                            </g>
                        </For>
                    </svg>
                    {children.map(|children| children())}
                </div>
            </div>
        </div>
    }
}

fn points(trail: &Trail) -> String {
    Vec::from_iter(trail.squares.iter().map(|square| format!("{},{}", square.column, square.row))).join(" ")
}
