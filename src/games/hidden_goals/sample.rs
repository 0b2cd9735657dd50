//! The board on the home page.

use counteroffer_engine::hidden_goals::{GOALS, START, Setup, Terms};
use counteroffer_engine::trails::{Board, Chips, Color, Square};
use leptos::prelude::*;

use crate::widgets::{BoardView, Flag, Trail};

const COLORS: [[u8; 5]; 5] = [[0, 1, 3, 2, 4], [2, 4, 0, 1, 3], [1, 3, 2, 4, 0], [4, 0, 1, 3, 2], [3, 2, 4, 0, 1]];
const CHIPS: Chips = Chips([1, 0, 1, 1, 1]);
const GOAL: Square = Square::new(0, 3);
const CLAIM: Square = Square::new(4, 4);

#[component]
pub fn SampleBoard(partner: String) -> impl IntoView {
    let board = Board::try_from(Vec::from(COLORS.map(|row| row.map(Color).to_vec()))).ok()?;
    let setup = Setup { board, chips: [CHIPS; 2], terms: Terms::default() };
    let trails = vec![Trail { squares: setup.walk(CHIPS, GOAL).squares, class: "you" }];
    let flags = vec![
        Flag { square: GOAL, label: t!("flag-your-goal"), class: "you" },
        Flag { square: CLAIM, label: t!("flag-they-say", name = partner), class: "them claimed" },
    ];
    Some(view! {
        <div class="sample" aria-hidden="true">
            <BoardView board=setup.board start=START ringed=&GOALS flags trails />
        </div>
    })
}
