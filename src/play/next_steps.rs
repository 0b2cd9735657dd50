//! What a player can do after a game: play on, start afresh or share the board.

use counteroffer_driver::PlayLink;
use counteroffer_engine::Points;
use counteroffer_log::Record;
use leptos::prelude::*;

use super::LiveSession;
use super::state::State;
use crate::games::Screens;
use crate::links::Route;
use crate::platform::history;
use crate::widgets::{Button, Share};
use crate::wording;

/// A player's points over the finished games.
fn total<G: Screens>(state: &State<G>, player: u8) -> String {
    let score = |record: &Record<G>| Some(record.outcome.as_ref()?.scores[record.seat_of(player)?.index()]);
    state.notation().points(state.series.records().filter_map(score).fold(0, Points::saturating_add))
}

fn partners_totals<G: Screens>(state: &State<G>) -> String {
    match state.partners().unwrap_or_default().as_slice() {
        [only] => t!("total-to-them", points = total(state, only.player)),
        several => wording::list(
            several.iter().map(|partner| t!("total-to", points = total(state, partner.player), name = &partner.name)),
        ),
    }
}

#[component]
pub fn NextSteps<G: Screens>(live: LiveSession<G>, link: PlayLink, may_share: bool) -> impl IntoView {
    let (played, has_more, yours, theirs) = live.read(|state| {
        let series = &state.series;
        (series.games_begun(), series.has_more_games(), total(state, state.device.viewer()), partners_totals(state))
    })?;
    let standing = if link.tutorial {
        Some(t!("tutorial-done"))
    } else {
        let id = if has_more { "series-so-far" } else { "series-over" };
        (played > 1).then(|| t!(id, count = played, yours = yours, theirs = theirs))
    };
    let board = history::address(&Route::Play(link.to_board::<G>(played - 1)));
    let afresh = Route::Play(link.afresh());
    let onward = if has_more {
        view! {
            <Button class="primary" on_press=move || live.next_game()>
                {t!("next-game")}
            </Button>
        }
        .into_any()
    } else {
        let label = if link.tutorial { t!("play-now") } else { t!("play-again") };
        view! {
            <Button class="primary" on_press=move || history::go(&afresh)>
                {label}
            </Button>
        }
        .into_any()
    };
    Some(view! {
        {standing.map(|standing| view! { <p class="standing">{standing}</p> })}
        {onward}
        {may_share.then(|| view! { <Share label=t!("copy-link") copied=t!("link-copied") text=board /> })}
    })
}
