//! The board with every piece, and the path finder: each visible hand, and what its path lacks.

use counteroffer_engine::Seat;
use counteroffer_engine::promises::{Action, Piece, Setup, View};
use counteroffer_engine::trails::Square;
use leptos::prelude::*;

use super::state::{ScreenState, Task};
use crate::persona::Partner;
use crate::widgets::{BoardView, ChipRow, Flag, Hand, Pieces, Side, Token, Trail};
use crate::wording::illustrated;

/// The player's own token comes first.
pub fn tokens(setup: &Setup, pieces: &[Piece], me: Seat, partners: &[Partner]) -> Vec<Token> {
    let token = |seat: Seat, name: String, face| {
        let piece = pieces[seat.index()];
        Token { square: piece.square, name, face, is_frozen: setup.is_frozen(piece) }
    };
    let theirs = partners.iter().map(|partner| token(partner.seat, partner.name.clone(), Some(partner.face)));
    [token(me, t!("you"), None)].into_iter().chain(theirs).collect()
}

/// Draws each visible plan, with the player's on top.
fn trails(view: &View) -> Vec<Trail> {
    let of_seat = |seat: Seat| {
        let piece = view.pieces[seat.index()];
        let hand = view.hands[seat.index()]?;
        let squares = view.setup.plan(piece.square, hand).squares;
        (!view.setup.is_stopped(piece))
            .then(|| Trail::planned(&view.setup.board, squares, hand, Side::of(seat, view.seat).class()))
    };
    view.partners().chain([view.seat]).filter_map(of_seat).flatten().collect()
}

/// How a piece stands, if that is worth saying.
pub fn standing(view: &View, seat: Seat) -> Option<String> {
    let piece = view.pieces[seat.index()];
    if piece.square == view.setup.goal {
        Some(t!("at-goal"))
    } else if view.setup.is_frozen(piece) {
        Some(t!("frozen"))
    } else {
        (piece.passes > 0).then(|| t!("passes", count = piece.passes, limit = view.setup.terms.pass_limit))
    }
}

#[component]
pub fn BoardCard(state: ScreenState) -> impl IntoView {
    let setup = state.view.with_untracked(|view| view.setup.clone());
    let tokens = Memo::new(move |_| {
        state.view.with(|view| state.partners.with_value(|all| tokens(&view.setup, &view.pieces, state.me, all)))
    });
    let trails = Signal::derive(move || if state.allowed.path_finder { state.view.with(trails) } else { Vec::new() });
    let steps = Memo::new(move |_| {
        let may_step = state.act.is_some() && state.task.get() == Task::Move;
        if may_step { state.view.with(|view| view.steps(view.hand()).collect()) } else { Vec::new() }
    });
    let target = move |square: Square| {
        let name = t!("step-on-board", square = square.to_string());
        view! {
            <button
                type="button"
                class="step-target"
                style=format!("--row:{};--column:{}", square.row, square.column)
                aria-label=name.clone()
                title=name
                on:click=move |_| state.submit(Action::Step { square })
            />
        }
    };
    let hands = Memo::new(move |_| {
        state.view.with(|view| {
            let seen = |seat: Seat| {
                view.hands[seat.index()].map(|hand| (seat, hand, view.needs(seat, hand), standing(view, seat)))
            };
            Vec::from_iter([state.me].into_iter().chain(view.partners()).filter_map(seen))
        })
    });
    let rows = move || {
        hands
            .get()
            .into_iter()
            .map(|(seat, chips, needs, standing)| {
                let lacks = match needs.steps {
                    0 => None,
                    _ if needs.is_dependent() => Some(illustrated(
                        "path-lacks",
                        vec![("chips", view! { <ChipRow chips=needs.need /> }.into_any())],
                    )),
                    _ => Some(t!("path-is-paid").into_any()),
                };
                let path = state.view.with(|view| view.setup.plan(view.pieces[seat.index()].square, chips).squares);
                view! {
                    <div
                        class=format!("holder {}", Side::of(seat, state.me).class())
                        role="group"
                        aria-label=t!("chips-of", name = state.name(seat))
                    >
                        <strong>{state.name(seat)}</strong>
                        <Hand chips />
                        {state
                            .allowed
                            .path_finder
                            .then(|| {
                                view! {
                                    <p>{lacks}" "<span class="soft">{standing}</span></p>
                                    <p class="unseen">{t!("planned-path", squares = Trail::spoken(&path))}</p>
                                }
                            })}
                    </div>
                }
            })
            .collect_view()
    };
    view! {
        <section class="card trail" aria-label=t!("path-finder")>
            <BoardView flags=Flag::goal(setup.goal) board=setup.board trails>
                <Pieces tokens />
                {move || steps.get().into_iter().map(target).collect_view()}
            </BoardView>
            {rows}
        </section>
    }
}
