//! The page that a friend's challenge opens. Their points show only after the game.

use counteroffer_driver::PlayLink;
use counteroffer_engine::Points;
use counteroffer_engine::talk::Mood;
use leptos::prelude::*;

use super::GameLoaders;
use crate::links::Route;
use crate::persona::Persona;
use crate::platform::history;
use crate::play::bad_link;
use crate::saving::archive;
use crate::saving::results::{self, GameResult};
use crate::widgets::{Button, Frame, when_loaded};
use crate::wording::game_name;
use crate::{cast, result};

pub fn page(link: PlayLink, friends_gain: Points, games: GameLoaders) -> AnyView {
    if link.seed.is_none() || link.needs_host() || !result::has_stars(&link) {
        return bad_link("a challenge needs a seed, and agents to play against");
    }
    when_loaded((games.game)(link.game), move |game| match game.check_link(&link) {
        Ok(()) => invitation(link.clone(), friends_gain),
        Err(cause) => bad_link(&cause),
    })
}

/// The session in which this challenge has been taken up, if it has.
fn session_of(link: &PlayLink, friends_gain: Points) -> Option<String> {
    let path = Route::Play(link.clone()).to_string();
    let taken = results::load_all().0.into_iter().filter(|result| result.friends_gain == Some(friends_gain));
    taken
        .map(|result| result.session)
        .find(|id| archive::header(id).is_some_and(|header| header.link.as_ref() == Some(&path)))
}

fn invitation(link: PlayLink, friends_gain: Points) -> AnyView {
    let (game, opponent) = (link.game, Persona::of(&link.agents[0].id));
    let label = t!(if session_of(&link, friends_gain).is_some() { "back-to-challenge" } else { "take-the-challenge" });
    let accept = move || match session_of(&link, friends_gain) {
        Some(id) => history::go(&Route::Continue(id)),
        None => super::begin(link.clone(), GameResult { friends_gain: Some(friends_gain), ..GameResult::default() }),
    };
    view! {
        <Frame class="page" title=game_name(game)>
            <section class="card bet">
                {cast::portrait(opponent, Mood::Happy.into())}
                <h2>{t!("challenged")}</h2>
                <p>{t!("challenged-words", name = opponent.name())}</p>
                <p class="soft">{t!(&format!("in-short-{game}"))}</p>
                <div class="buttons">
                    <Button class="primary" on_press=accept>{label}</Button>
                    <a class="button" href=Route::Play(PlayLink::tutorial(game)).href()>{t!("learn-first")}</a>
                </div>
            </section>
        </Frame>
    }
    .into_any()
}
