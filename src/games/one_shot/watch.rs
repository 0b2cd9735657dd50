//! One Shot on the Watch page.

use counteroffer_agents::one_shot::{Model, ResponderType};
use counteroffer_engine::Seat;
use counteroffer_engine::one_shot::{self, OneShot};
use leptos::prelude::*;

use crate::games::watch::{Moment, Watchable, gauge, hands, token};
use crate::widgets::{BoardView, Flag, Pieces, Trail};

impl Watchable for OneShot {
    const DEFAULT_AGENTS: &'static [&'static str] = &["social", "social"];
    const NO_LIAR: &'static str = "Nothing is hidden in One Shot, so nobody can lie. Try one of the other games.";

    fn scene(moment: &Moment<Self>) -> AnyView {
        let scenario = moment.scenario();
        let held = scenario.hands(moment.referee.finished().map_or(one_shot::Trade::NONE, OneShot::result));
        let trail = |seat: Seat, class| Trail { squares: scenario.walk(seat, held[seat.index()]).squares, class };
        let trails = vec![trail(Seat::SECOND, "them beside"), trail(Seat::FIRST, "you")];
        let tokens = Vec::from(Seat::BOTH.map(|seat| token(moment, seat, scenario.starts[seat.index()])));
        view! {
            <BoardView board=scenario.board.clone() flags=Flag::goal(scenario.goal) trails><Pieces tokens /></BoardView>
            {hands(moment, &held)}
        }
        .into_any()
    }

    fn beliefs(moment: &Moment<Self>, _: Seat, model: &Model) -> AnyView {
        let offer = moment.referee.view(Seat::FIRST).offer.map(|trade| moment.scenario().offer(trade));
        let all: f64 = model.types.iter().map(|kind| kind.prior).sum();
        let of_type = |(number, kind): (u8, &ResponderType)| {
            let accepts =
                offer.map(|offer| gauge(format!("Type {number} accepts this"), model.chance_of(kind, (&offer).into())));
            (gauge(format!("People of type {number}"), kind.prior / all), accepts)
        };
        view! { <h3>"Its model of responders"</h3>{(1..).zip(&model.types).map(of_type).collect_view()} }.into_any()
    }
}
