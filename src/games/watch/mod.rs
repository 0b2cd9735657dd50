//! What a game must supply for the Watch page, and the views that several games use there.

mod moment;

pub use moment::Moment;

use counteroffer_engine::Seat;
use counteroffer_engine::trails::{Chips, Square};
use leptos::prelude::*;

use super::Screens;
use crate::widgets::{Hand, Token};
use crate::wording;

pub trait Watchable: Screens {
    /// These agents play, with these settings, unless a link says otherwise.
    const DEFAULT_AGENTS: &'static [&'static str];
    const DEFAULT_SETTINGS: &'static [(&'static str, &'static str)] = Self::USUAL_SETTINGS;
    /// Says whom to seat, when "Find me a lie" has no liar.
    const NO_LIAR: &'static str;

    fn is_worth_a_step(action: &Self::Action) -> bool {
        !Self::is_aside(action)
    }

    /// Shows the board or the goods, with nothing hidden.
    fn scene(moment: &Moment<Self>) -> AnyView;
    fn beliefs(moment: &Moment<Self>, seat: Seat, thought: &Self::Thought) -> AnyView;
}

/// Tells the seats apart by color.
pub fn tint(seat: Seat) -> &'static str {
    ["you", "them", "gold", "nash"][seat.index() % 4]
}

/// Shows a share from 0 to 1 as a bar.
pub fn gauge(label: String, share: f64) -> AnyView {
    view! {
        <label class="gauge"><span>{label}</span><meter value=share /><span>{wording::percent(share)}</span></label>
    }
    .into_any()
}

pub fn hands<G: Watchable>(moment: &Moment<G>, hands: &[Chips]) -> AnyView {
    let row = |(seat, &chips): (Seat, &Chips)| {
        view! {
            <li class=tint(seat)><strong>{moment.name(seat)}</strong><Hand chips /></li>
        }
    };
    view! { <ul class="holdings">{Seat::all(hands.len()).zip(hands).map(row).collect_view()}</ul> }.into_any()
}

pub fn token<G: Watchable>(moment: &Moment<G>, seat: Seat, square: Square) -> Token {
    Token { square, name: moment.name(seat), face: Some(moment.players[seat.index()].face), is_frozen: false }
}
