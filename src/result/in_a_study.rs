//! The bet and the stars in a study that switches them on. Nothing goes into the player's own record.

use counteroffer_log::BET;
use leptos::prelude::*;

use super::screen::standing;
use super::{bet_screen, end_of};
use crate::play::{FinishedGame, ResultScreens};
use crate::saving::results::{BetResult, GameResult};
use crate::widgets::{Button, Frame};

#[derive(Clone)]
pub struct InAStudy {
    pub title: String,
    pub has_bet: bool,
    pub has_stars: bool,
    pub on_done: Callback<()>,
}

pub fn in_a_study(options: InAStudy) -> ResultScreens {
    // A finished game puts its bet into words, so they must be there before it is made.
    Callback::new(move |game| screens(game, options.clone()))
}

/// The participant is not told whether the bet was right, since that would give away what a study may hide.
fn screens(game: FinishedGame, InAStudy { title, has_bet, has_stars, on_done }: InAStudy) -> AnyView {
    let is_betting = RwSignal::new(has_bet && game.bet.is_some() && !game.answers.contains_key(BET));
    let live = game.live.clone();
    let settle = Callback::new(move |bet| {
        let answer = match bet {
            BetResult::Skipped => "skipped",
            BetResult::Made { is_right: true, .. } => "right",
            BetResult::Made { is_right: false, .. } => "wrong",
        };
        live.note_answer(BET, answer);
        is_betting.set(false);
    });
    Effect::new(move || {
        if !is_betting.get() && !has_stars {
            on_done.run(());
        }
    });
    let screen = move || match is_betting.get() {
        true => Some(untrack(|| bet_screen(&game, title.clone(), settle, None))),
        false => has_stars.then(|| untrack(|| stars(game.clone(), title.clone(), on_done))),
    };
    screen.into_any()
}

fn stars(game: FinishedGame, title: String, on_done: Callback<()>) -> AnyView {
    let (par, banner, search) = (RwSignal::new(None), game.live.banner(), game.live.find_par());
    leptos::task::spawn_local(async move { _ = par.try_set(Some(search.await)) });
    let standing = move || {
        let result = GameResult { end: Some(end_of(&game)), par: par.get().flatten(), ..GameResult::default() };
        standing(&game, &result, par.get() == Some(None))
    };
    view! {
        <Frame class="page study" title banner>
            <section class="card" aria-label=t!("how-you-did")>
                <div class="standing-now" aria-live="polite">{standing}</div>
                <div class="buttons"><Button class="primary" enabled=Signal::derive(move || par.read().is_some()) on_press=on_done>{t!("continue")}</Button></div>
            </section>
        </Frame>
    }
    .into_any()
}
