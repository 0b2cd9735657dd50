//! The page on which a series is played.

use std::sync::Arc;

use counteroffer_study::{Header, Origin, Session};
use leptos::ev;
use leptos::prelude::*;

use super::reveal::Onward;
use super::screens::AnyLiveSession;
use super::{Phase, bad_link, no_such_session};
use crate::app::parts::{self, Opener};
use crate::links::{PlayLink, Route};
use crate::platform::{self, clock, history, listen, writer_lock};
use crate::saving::archive;
use crate::widgets::{Button, Problem};
use crate::wording::game_name;

/// The link that began a session, if it can be played on.
pub fn link_of(header: &Header) -> Option<PlayLink> {
    match Route::for_a_player(header.link.as_deref()?) {
        Ok(Some(Route::Play(link))) => Some(link),
        _ => None,
    }
}

pub fn continue_session(id: &str) -> AnyView {
    let Some(link) = archive::header(id).as_ref().and_then(link_of) else {
        return no_such_session();
    };
    history::remember(&Route::Play(link.clone()), id);
    view! { <PlayPage link /> }.into_any()
}

#[component]
pub fn PlayPage(link: PlayLink) -> impl IntoView {
    let game = link.game;
    parts::once_loaded(
        move || parts::play(game),
        move |part| match (part.check)(&link) {
            Ok(()) => session(link.clone(), part.open).into_any(),
            Err(cause) => bad_link(&cause),
        },
    )
}

/// A reload returns to this tab's session. Otherwise a link returns to the session that it began, if
/// that is unfinished, and else begins a new session.
fn session(mut link: PlayLink, open: Opener) -> impl IntoView {
    let seed = *link.seed.get_or_insert_with(platform::random_seed);
    let route = Route::Play(link.clone());
    let path = route.to_string();
    let id = history::remembered_session()
        .filter(|id| archive::has(id))
        .or_else(|| {
            Some(archive::newest(&|header| header.link.as_ref() == Some(&path))?.id)
                .filter(|id| archive::is_unfinished(id))
        })
        .unwrap_or_else(platform::random_id);
    history::remember(&route, &id);

    // Set again to reopen the session; `true` takes it from another tab.
    let insists = RwSignal::new(false);
    listen(ev::pageshow, move |event| {
        if event.persisted() {
            insists.set(false);
        }
    });
    let take_over = Callback::new(move |()| insists.set(true));

    move || {
        if !insists.get() && writer_lock::is_held_elsewhere(&id) {
            return view! { <OpenElsewhere take_over /> }.into_any();
        }
        let session = match archive::load(&id) {
            Some(archive::Stored { session: Some(session), damage, .. }) if damage.is_empty() => session,
            Some(stored) => return damaged(stored.damage.join(" "), link.clone()),
            None => {
                let origin = if link.tutorial { Origin::Tutorial } else { Origin::FreePlay };
                let mut header = Header::new(id.clone(), clock::now(), origin, seed);
                header.link = Some(path.clone());
                Session { header, games: Vec::new() }
            }
        };
        untrack(|| match open(session, link.clone(), None) {
            Ok(live) => phases(live, id.clone(), link.clone(), take_over),
            Err(cause) => damaged(cause, link.clone()),
        })
    }
}

fn phases(live: Arc<dyn AnyLiveSession>, id: String, link: PlayLink, take_over: Callback<()>) -> AnyView {
    let phase = move || {
        let phase = live.phase().get();
        untrack(|| match phase {
            Phase::Dealing => Some(live.dealing(game_name(link.game))),
            Phase::Playing(number, _) => live.table(title(&link, number, live.length()), None),
            Phase::Passing(player) => Some(live.passing(game_name(link.game), player)),
            Phase::Over(..) => Some(live.reveal(Onward::FreePlay)),
            Phase::StoodDown if !archive::has(&id) => Some(no_such_session()),
            Phase::StoodDown => Some(view! { <OpenElsewhere take_over /> }.into_any()),
        })
    };
    phase.into_any()
}

fn title(link: &PlayLink, number: u32, length: Option<u32>) -> String {
    let game = game_name(link.game);
    match length {
        _ if link.tutorial => t!("title-tutorial", game = game),
        Some(games) => t!("title-game-of", game = game, number = number + 1, count = games),
        None => t!("title-game", game = game, number = number + 1),
    }
}

#[component]
fn OpenElsewhere(take_over: Callback<()>) -> impl IntoView {
    view! {
        <Problem title=t!("elsewhere-title") explanation=t!("elsewhere")>
            <Button class="primary" on_press=take_over>{t!("continue-here")}</Button>
            <a class="button" href=Route::Home.href()>{t!("go-home")}</a>
        </Problem>
    }
}

/// The damaged entries stay as they are.
fn damaged(cause: String, link: PlayLink) -> AnyView {
    let afresh = link.afresh();
    view! {
        <Problem title=t!("damaged-title") explanation=t!("damaged") cause>
            <a class="button primary" href=Route::Play(afresh).href()>{t!("new-game")}</a>
            <a class="button" href=Route::Data.href()>{t!("go-to-data")}</a>
        </Problem>
    }
    .into_any()
}
