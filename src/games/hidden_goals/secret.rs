//! The partner walks to where it was really going.

use counteroffer_engine::hidden_goals::{RevealedGame, START};
use leptos::prelude::*;

use crate::persona::Partner;
use crate::widgets::{BoardView, Flag, Pieces, Token, Trail, steps_up_to};

pub fn partners_walk(game: &RevealedGame, partner: &Partner) -> AnyView {
    let (seat, name, face) = (partner.seat, partner.name.clone(), Some(partner.face));
    let goal = game.scenario.goals[seat.index()];
    let squares = game.scenario.setup().walk(game.result.hands[seat.index()], goal).squares;
    let lie = game.claims.iter().rfind(|claim| claim.by == seat && !claim.is_true);
    let flags = [
        Some(Flag { square: goal, label: t!("flag-their-goal", name = &name), class: "them" }),
        lie.map(|lie| Flag { square: lie.goal, label: t!("flag-they-said", name = &name), class: "them claimed" }),
    ];
    let trails = vec![Trail { squares: squares.clone(), class: "them" }];
    let step = steps_up_to(squares.len() - 1);
    let tokens =
        Signal::derive(move || vec![Token { square: squares[step.get()], name: name.clone(), face, is_frozen: false }]);
    view! {
        <BoardView board=game.scenario.board.clone() start=START flags=Vec::from_iter(flags.into_iter().flatten()) trails>
            <Pieces tokens />
        </BoardView>
    }
    .into_any()
}
