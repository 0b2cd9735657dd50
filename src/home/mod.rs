//! A player's pages: the home page, each game's page, today's deal, a challenge, their record, and free play.

mod agent_authors;
mod art;
mod challenge;
mod daily;
mod front;
pub mod gallery;
mod game_page;
mod my_games;

use std::cell::Cell;
use std::sync::Arc;

use counteroffer_driver::PlayLink;
use counteroffer_engine::GameKind;
use counteroffer_study::Origin;
pub use gallery::GalleryChoices;
use leptos::prelude::*;

use crate::cast::{self, Features};
use crate::links::Route;
use crate::platform::deferred::Deferred;
use crate::platform::{self, history};
use crate::play::{AnyGame, GameRules, PlayOptions, link_of, no_such_session, play_link};
use crate::result;
use crate::saving::results::{self, GameResult};
use crate::saving::{archive, story};
use crate::widgets::when_loaded;

/// A game's code is downloaded only when one of these is loaded.
#[derive(Clone, Copy)]
pub struct GameLoaders {
    pub rules: fn(GameKind) -> Deferred<GameRules>,
    pub game: fn(GameKind) -> Deferred<Arc<dyn AnyGame>>,
}

thread_local! {
    /// Whoever opens a play link directly gets the whole screen, as its sender meant.
    static HAS_SEEN_OUR_PAGES: Cell<bool> = const { Cell::new(false) };
}

/// Gives the pages below the caller the cast of free play.
pub fn set_up() {
    cast::provide(Features::ALL);
}

pub fn page(route: Route, games: GameLoaders) -> AnyView {
    set_up();
    if !matches!(route, Route::Play(_) | Route::Continue(_)) {
        HAS_SEEN_OUR_PAGES.set(true);
    }
    match route {
        Route::Play(link) => play(link, games),
        Route::Continue(session) => continue_session(&session, games),
        Route::Game(game) => game_page::page(game),
        Route::Daily => daily::page(),
        Route::Challenge(link, gain) => challenge::page(link, gain, games),
        Route::MyGames => my_games::page(),
        Route::AgentAuthors => agent_authors::page(),
        _ => front::page(games),
    }
}

fn play(link: PlayLink, games: GameLoaders) -> AnyView {
    let is_first_game = HAS_SEEN_OUR_PAGES.get() && result::has_stars(&link) && is_new_to(link.game);
    let options = PlayOptions { result: result::screens_for(&link), is_first_game, ..PlayOptions::default() };
    when_loaded((games.game)(link.game), move |game| play_link(link.clone(), game, options.clone()))
}

fn is_new_to(game: GameKind) -> bool {
    let tutorial = Route::Play(PlayLink::tutorial(game)).to_string();
    archive::newest(&|header| header.link.as_ref() == Some(&tutorial)).is_none()
        && !results::counted().iter().any(|result| result.end.as_ref().is_some_and(|end| end.game == game))
}

fn continue_session(id: &str, games: GameLoaders) -> AnyView {
    let Some(link) = archive::header(id).as_ref().and_then(link_of) else {
        return no_such_session();
    };
    history::remember(&Route::Play(link.clone()), id);
    play(link, games)
}

/// Begins a session of a link that has a seed. `first` says what is special about its first game.
fn begin(link: PlayLink, first: GameResult) {
    let id = platform::random_id();
    let seed = link.seed.unwrap_or_else(platform::random_seed);
    archive::save_header(&archive::new_header(&id, Origin::FreePlay, seed, Some(Route::Play(link).to_string())));
    GameResult { session: id.clone(), number: 0, ..first }.save();
    history::go(&Route::Continue(id));
}

/// The most stars that the player has had in a game, or against one of its opponents.
fn best_stars(results: &[GameResult], game: GameKind, opponent: Option<&str>) -> u8 {
    let fits = |result: &&GameResult| {
        result.end.as_ref().is_some_and(|end| end.game == game && opponent.is_none_or(|id| id == end.opponent))
    };
    results.iter().filter(fits).filter_map(GameResult::stars).max().unwrap_or(0)
}

/// Its words say how far the player has come.
fn story_link() -> impl IntoView {
    let label = t!(match story::scenes_done() {
        0 => "start-the-story",
        story::SCENES.. => "see-your-style",
        _ => "go-on-with-the-story",
    });
    view! { <a class="button" href=Route::Story.href()>{label}</a> }
}
