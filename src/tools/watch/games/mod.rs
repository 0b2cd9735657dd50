//! What each game shows on the Watch page.

mod hidden_goals;
mod multi_issue;
mod one_shot;
mod promises;

use counteroffer_engine::Seat;
use counteroffer_engine::trails::{Chips, Square};
use leptos::prelude::*;

use super::moment::{Moment, tint};
use crate::games::Screens;
use crate::widgets::{Hand, Token};

pub trait Watchable: Screens {
    /// Who plays, and with which settings, unless a link says otherwise.
    const CAST: &'static [&'static str];
    const STAGING: &'static [(&'static str, &'static str)];
    /// Says whom to seat, when "Find me a lie" has no liar.
    const NO_LIAR: &'static str;

    fn is_worth_a_step(action: &Self::Action) -> bool {
        !Self::is_aside(action)
    }

    /// The board or the goods, with nothing hidden.
    fn scene(moment: &Moment<Self>) -> AnyView;
    fn beliefs(moment: &Moment<Self>, seat: Seat, thought: &Self::Thought) -> AnyView;
}

fn hands<G: Watchable>(moment: &Moment<G>, hands: &[Chips]) -> AnyView {
    let row = |(seat, &chips): (Seat, &Chips)| view! { <li class=tint(seat)><strong>{moment.name(seat)}</strong><Hand chips /></li> };
    view! { <ul class="holdings">{Seat::all(hands.len()).zip(hands).map(row).collect_view()}</ul> }.into_any()
}

fn token<G: Watchable>(moment: &Moment<G>, seat: Seat, square: Square) -> Token {
    Token { square, name: moment.name(seat), face: Some(moment.cast[seat.index()].face), is_frozen: false }
}
