//! The home page, which is one screen on a laptop.

use counteroffer_driver::{PlayLink, first_board};
use counteroffer_engine::GameKind;
use counteroffer_engine::talk::Mood;
use counteroffer_study::Origin;
use leptos::prelude::*;

use super::{GameLoaders, art, best_stars, daily, game_page, is_new_to};
use crate::cast;
use crate::links::Route;
use crate::persona::Persona;
use crate::platform::{self, history, host};
use crate::play::link_of;
use crate::result::Stars;
use crate::saving::{archive, results};
use crate::widgets::{Button, Frame, manual_link};
use crate::wording::game_name;

const FIRST_GAME: GameKind = GameKind::HiddenGoals;

pub fn page(games: GameLoaders) -> AnyView {
    let ways = [
        (Route::Teach, t!("teach")),
        (Route::Drafts, t!("build-a-study")),
        (Route::Watch(None), t!("watch")),
        (Route::Lab, t!("lab")),
        (Route::MyGames, t!("my-games")),
    ];
    let ways = ways.map(|(route, label)| view! { <a href=route.href()>{label}</a> });
    let join =
        host::is_here().then(|| view! { <a href=Route::Join(String::new()).href()>{t!("join-with-a-code")}</a> });
    let opponent = Persona::of(&PlayLink::play_now(FIRST_GAME).agents[0].id);
    let (stored, _) = results::load_all();
    let results = results::counted_among(&stored);
    let card = |game: GameKind| {
        let count = best_stars(&results, game, None);
        view! {
            <li class="card opponent game-card">
                {art::of(game)}
                <div>
                    <h2><a href=Route::Game(game).href()>{game_name(game)}</a></h2>
                    <Stars count />
                    <p>{t!(&format!("in-short-{game}"))}</p>
                </div>
            </li>
        }
    };
    let cards = GameKind::ALL.map(card);
    let audiences = [
        (Route::Teach, t!("for-a-class"), t!("for-a-class-words")),
        (Route::Drafts, t!("for-a-study"), t!("for-a-study-words")),
        (Route::AgentAuthors, t!("for-an-agent"), t!("for-an-agent-words")),
    ];
    let audiences = audiences
        .map(|(route, title, words)| view! { <li><a href=route.href()>{title}</a><p class="soft">{words}</p></li> });
    let play = || {
        let first = is_new_to(FIRST_GAME).then(|| first_board::link(platform::random_seed()));
        history::go(&Route::Play(first.unwrap_or_else(|| PlayLink::play_now(FIRST_GAME))));
    };
    let learn = || history::go(&Route::Play(PlayLink::tutorial(FIRST_GAME)));
    view! {
        <Frame class="page home" tools=ways.into_any()>
            <div class="hero">
                <div>
                    <h1>{t!("headline")}</h1>
                    <p class="pitch">{t!("pitch")}</p>
                    <div class="buttons">
                        <Button class="primary" on_press=play>{t!("play-now")}</Button>
                        {super::story_link()}
                    </div>
                    <div class="other-ways">
                        <Button class="quiet" on_press=learn>{t!("learn")}</Button>
                        {game_page::spot_the_liar("quiet")}
                        {join}
                        {unfinished(games)}
                    </div>
                </div>
                <div class="greeting" aria-hidden="true">
                    <p class="speech">{t!("greeting")}</p>
                    {cast::portrait(opponent, Mood::Neutral.into())}
                </div>
                {daily::card(stored, false)}
            </div>
            <ul class="game-cards" aria-label=t!("the-games")>{cards}</ul>
            <ul class="audiences">{audiences}</ul>
            <p class="to-manual">{manual_link("")}</p>
        </Frame>
    }
    .into_any()
}

/// A session's rules are downloaded only to see whether it is unfinished, so only the latest few are looked at.
fn unfinished(games: GameLoaders) -> AnyView {
    const LOOKED_AT: usize = 3;
    let found = RwSignal::new(None);
    let mut headers = Vec::from_iter(archive::headers().filter(|it| it.link.is_some() && it.origin != Origin::Story));
    headers.sort_by_key(|header| std::cmp::Reverse(header.started));
    leptos::task::spawn_local(async move {
        for header in headers.into_iter().take(LOOKED_AT) {
            if let Some(link) = link_of(&header)
                && let Some(rules) = (games.rules)(link.game).load().await
                && archive::is_unfinished(&header.id, &|game| rules.reader_for(game))
            {
                found.try_set(Some(header.id));
                break;
            }
        }
    });
    (move || found.get().map(|id| view! { <a href=Route::Continue(id).href()>{t!("continue-unfinished")}</a> }))
        .into_any()
}
