//! The page on which a link's series is played.

use std::sync::Arc;

use counteroffer_driver::PlayLink;
use counteroffer_log::AnyRecord;
use counteroffer_study::{Header, Origin, Session};
use leptos::ev;
use leptos::prelude::*;

use super::{AnyGame, AnyLiveSession, Looks, Onward, Phase, SeriesSetup, SeriesStore, bad_link, no_such_session};
use crate::links::Route;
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

/// Keeps a session of free play in local storage, and holds its lock.
struct DeviceStore(Header);

impl SeriesStore for DeviceStore {
    fn session_id(&self) -> &str {
        &self.0.id
    }

    fn save(&self, latest: usize, record_at: &dyn Fn(usize) -> AnyRecord) {
        // The header is missing at first, and again if another tab has cleared storage.
        let first_unsaved = if archive::has(&self.0.id) {
            latest
        } else {
            archive::save_header(&self.0);
            0
        };
        for game in first_unsaved..=latest {
            archive::save_game(&self.0.id, game, &record_at(game));
        }
    }

    fn session(&self, games: Vec<AnyRecord>) -> Option<Session> {
        Some(Session { header: self.0.clone(), games })
    }

    fn close(&self) {
        writer_lock::release();
    }
}

#[component]
pub fn PlayPage(link: PlayLink, game: Arc<dyn AnyGame>) -> impl IntoView {
    match game.check_link(&link) {
        Ok(()) => session(link, game).into_any(),
        Err(cause) => bad_link(&cause),
    }
}

/// A reload returns to this tab's session. Otherwise a link returns to the session that it began, if
/// that is unfinished, and else begins a new session.
fn session(mut link: PlayLink, game: Arc<dyn AnyGame>) -> impl IntoView {
    let seed = *link.seed.get_or_insert_with(platform::random_seed);
    let route = Route::Play(link.clone());
    let path = route.to_string();
    let rules = game.rules();
    let readers = move |game| rules.reader_for(game);
    let id = history::remembered_session()
        .filter(|id| archive::has(id))
        .or_else(|| {
            Some(archive::newest(&|header| header.link.as_ref() == Some(&path))?.id)
                .filter(|id| archive::is_unfinished(id, &readers))
        })
        .unwrap_or_else(platform::random_id);
    history::remember(&route, &id);

    // Setting this opens the session again, and `true` takes it from another tab.
    let takes_over = RwSignal::new(false);
    listen(ev::pageshow, move |event| {
        if event.persisted() {
            takes_over.set(false);
        }
    });
    let take_over = Callback::new(move |()| takes_over.set(true));

    move || {
        if !takes_over.get() && writer_lock::is_held_elsewhere(&id) {
            return view! { <OpenElsewhere take_over /> }.into_any();
        }
        let session = match archive::load(&id, &readers) {
            Some(archive::Stored { session: Some(session), damage, .. }) if damage.is_empty() => session,
            Some(stored) => return damaged(stored.damage.join(" "), &link),
            None => {
                let origin = if link.tutorial { Origin::Tutorial } else { Origin::FreePlay };
                let mut header = Header::new(id.clone(), clock::now(), origin, seed);
                header.link = Some(path.clone());
                Session { header, games: Vec::new() }
            }
        };
        untrack(|| open(&*game, session, link.clone(), take_over))
    }
}

fn open(game: &dyn AnyGame, Session { header, games }: Session, link: PlayLink, take_over: Callback<()>) -> AnyView {
    let id = header.id.clone();
    let plan = game.plan_link(&link, header.seed);
    let length = plan.games;
    let looks = Looks::of_link(&link);
    let store = Box::new(DeviceStore(header));
    writer_lock::take(&id);
    match game.open(SeriesSetup { plan, games, looks, is_tutorial: link.tutorial, pauses_when_away: true, store }) {
        Ok(live) => phases(live, id, link, length, take_over),
        Err(fault) => {
            writer_lock::release();
            damaged(fault.to_string(), &link)
        }
    }
}

fn phases(
    live: Arc<dyn AnyLiveSession>,
    id: String,
    link: PlayLink,
    length: Option<u32>,
    take_over: Callback<()>,
) -> AnyView {
    let screen = move || {
        let phase = live.phase().get();
        untrack(|| match phase {
            Phase::Dealing => Some(live.dealing_screen(game_name(link.game))),
            Phase::Playing { game, .. } => live.game_screen(title(&link, game, length), None),
            Phase::Passing { to } => Some(live.passing_screen(game_name(link.game), to)),
            Phase::Over { .. } => Some(live.reveal_screen(Onward::FreePlay(link.clone()))),
            Phase::StoodDown if !archive::has(&id) => Some(no_such_session()),
            Phase::StoodDown => Some(view! { <OpenElsewhere take_over /> }.into_any()),
        })
    };
    screen.into_any()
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
fn damaged(cause: String, link: &PlayLink) -> AnyView {
    let afresh = link.afresh();
    view! {
        <Problem title=t!("damaged-title") explanation=t!("damaged") cause>
            <a class="button primary" href=Route::Play(afresh).href()>{t!("new-game")}</a>
            <a class="button" href=Route::Data.href()>{t!("go-to-data")}</a>
        </Problem>
    }
    .into_any()
}
