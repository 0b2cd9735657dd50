//! Promises on the Watch page.

use counteroffer_agents::promises::Opinion;
use counteroffer_engine::Seat;
use counteroffer_engine::promises::{Action, Promises};
use leptos::prelude::*;

use crate::games::watch::{Moment, Watchable, hands, token};
use crate::widgets::{BoardView, Flag, Pieces, Token};
use crate::wording;

impl Watchable for Promises {
    const DEFAULT_AGENTS: &'static [&'static str] =
        &["multi-personality", "personality-lm", "personality-hh", "peer-d"];
    const NO_LIAR: &'static str =
        "A lie here is a broken promise. Under \"Agents and rules\", seat personality-ll, -lm, -mm or -hm.";

    fn is_worth_a_step(action: &Action) -> bool {
        !matches!(action, Action::Mood { .. } | Action::Done)
    }

    fn scene(moment: &Moment<Self>) -> AnyView {
        let views = Vec::from_iter(Seat::all(moment.players.len()).map(|seat| moment.referee.view(seat)));
        let setup = &views[0].setup;
        let tokens = Vec::from_iter(views.iter().map(|view| Token {
            is_frozen: setup.is_frozen(view.piece()),
            ..token(moment, view.seat, view.piece().square)
        }));
        view! {
            <h2>{t!("round", number = views[0].round)}</h2>
            <BoardView board=setup.board.clone() flags=Flag::goal(setup.goal) trails=Vec::new()>
                <Pieces tokens />
            </BoardView>
            {hands(moment, &Vec::from_iter(views.iter().map(|view| view.hand())))}
        }
        .into_any()
    }

    fn beliefs(moment: &Moment<Self>, _: Seat, opinions: &Vec<Opinion>) -> AnyView {
        let row = |opinion: &Opinion| {
            let types = opinion
                .read_as
                .zip(opinion.shown)
                .map(|(read, shown)| format!("{} → {}", read.id(), shown.id()).to_uppercase());
            let cells = [opinion.cooperation.map(wording::percent), Some(wording::percent(opinion.reliability)), types];
            view! {
                <tr>
                    <th scope="row">{moment.name(opinion.of)}</th>
                    {cells.map(|cell| view! { <td>{cell.unwrap_or_else(|| "–".into())}</td> })}
                </tr>
            }
        };
        let headings =
            ["It thinks", "Helps", "Pays", "Type → reply"].map(|heading| view! { <th scope="col">{heading}</th> });
        view! {
            <table class="working">
                <thead><tr>{headings}</tr></thead>
                <tbody>{opinions.iter().map(row).collect_view()}</tbody>
            </table>
        }
        .into_any()
    }
}
