//! The page on which a link's series is played.

use std::sync::Arc;

use counteroffer_driver::PlayLink;
use counteroffer_engine::GameKind;
use counteroffer_log::AnyRecord;
use counteroffer_study::{Header, Origin, Session};
use leptos::prelude::*;
use web_sys::Element;

use super::first_game::Aids;
use super::{
    AnyGame, AnyLiveSession, AroundGame, Looks, Onward, Phase, ResultScreens, SeriesSetup, SeriesStore, bad_link,
    no_such_session,
};
use crate::cast::{Sound, sound_switch};
use crate::links::Route;
use crate::platform::{self, history, writer_lock};
use crate::saving::archive;
use crate::saving::results::GameResult;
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

/// How a session is shown.
#[derive(Clone, Default)]
pub struct PlayOptions {
    /// Without it, a game leads straight to its reveal.
    pub result: Option<ResultScreens>,
    /// The aids come in as the first game goes on.
    pub is_first_game: bool,
    /// The tutorial's guide is beside the player.
    pub has_guide: bool,
    /// This line stands above the game.
    pub tip: Option<String>,
    /// This is the story's title for the game, and what its button after the reveal does.
    pub in_story: Option<(String, Callback<()>)>,
}

/// A reload returns to this tab's session. Otherwise a link returns to the session that it began, if
/// that is unfinished, and else begins a new session.
pub fn play_link(mut link: PlayLink, game: Arc<dyn AnyGame>, options: PlayOptions) -> AnyView {
    if let Err(cause) = game.check_link(&link) {
        return bad_link(&cause);
    }
    link.seed.get_or_insert_with(platform::random_seed);
    let route = Route::Play(link.clone());
    let path = route.to_string();
    let id = history::remembered_session()
        .filter(|id| archive::has(id))
        .or_else(|| {
            Some(archive::newest(&|header| header.link.as_ref() == Some(&path) && header.origin != Origin::Story)?.id)
                .filter(|id| archive::is_unfinished(id, &|kind| game.rules().reader_for(kind)))
        })
        .unwrap_or_else(platform::random_id);
    history::remember(&route, &id);
    play_session(id, link, game, options)
}

/// Goes on with the session of this id, or begins it. The link has been checked, and has a seed.
pub fn play_session(id: String, link: PlayLink, game: Arc<dyn AnyGame>, options: PlayOptions) -> AnyView {
    let rules = game.rules();
    let readers = move |game| rules.reader_for(game);
    let takes_over = writer_lock::take_over_signal();
    let take_over = Callback::new(move |()| takes_over.set(true));

    let screen = move || {
        if !takes_over.get() && writer_lock::is_held_elsewhere(&id) {
            return view! { <OpenElsewhere take_over /> }.into_any();
        }
        let session = match archive::load(&id, &readers) {
            Some(archive::Stored { session: Some(session), damage, .. }) if damage.is_empty() => session,
            Some(stored) => return damaged(stored.damage.join(" "), &link),
            None => {
                let origin = match (&options.in_story, link.tutorial) {
                    (Some(_), _) => Origin::Story,
                    (None, true) => Origin::Tutorial,
                    (None, false) => Origin::FreePlay,
                };
                let address = Route::Play(link.clone()).to_string();
                let header = archive::new_header(&id, origin, link.seed.unwrap_or_default(), Some(address));
                Session { header, games: Vec::new() }
            }
        };
        untrack(|| open(&*game, session, link.clone(), options.clone(), take_over))
    };
    screen.into_any()
}

fn open(
    game: &dyn AnyGame,
    Session { header, games }: Session,
    link: PlayLink,
    options: PlayOptions,
    take_over: Callback<()>,
) -> AnyView {
    let id = header.id.clone();
    let mut plan = game.plan_link(&link, header.seed);
    plan.allowed.hints &= !options.has_guide;
    let length = plan.games;
    let looks = Looks::of_link(&link);
    let store = Box::new(DeviceStore(header));
    let is_tutorial = link.tutorial || options.has_guide;
    writer_lock::take(&id);
    match game.open(SeriesSetup { plan, games, looks, is_tutorial, pauses_when_away: true, store }) {
        Ok(live) => phases(live, id, link, length, options, take_over),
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
    options: PlayOptions,
    take_over: Callback<()>,
) -> AnyView {
    let (story_title, go_on) = options.in_story.clone().unzip();
    let screen = move || {
        let phase = live.phase().get();
        let titled = |title| story_title.clone().unwrap_or(title);
        untrack(|| match phase {
            Phase::Dealing => Some(live.dealing_screen(titled(game_name(link.game)))),
            Phase::Playing { game, .. } => {
                let aids = (game == 0).then(|| Aids::of(&id, options.is_first_game)).flatten();
                let GameResult { day, first_gain, .. } = GameResult::of(&id, game);
                let title = day.map_or_else(|| title(&link, game, length), |day| t!("daily-number", number = day));
                let tip = options.tip.clone().or_else(|| first_gain.map(|_| t!("another-try")));
                playing(live.clone(), titled(title), link.game, aids, &PlayOptions { tip, ..options.clone() })
            }
            Phase::Passing { to } => Some(live.passing_screen(game_name(link.game), to)),
            Phase::Over { .. } => {
                let onward = go_on.map_or_else(|| Onward::FreePlay(link.clone()), Onward::Continue);
                Some(live.reveal_screen(onward, options.result))
            }
            Phase::TakenOver if !archive::has(&id) => Some(no_such_session()),
            Phase::TakenOver => Some(view! { <OpenElsewhere take_over /> }.into_any()),
        })
    };
    screen.into_any()
}

/// Adds the sounds to a game's screen, and in a first game holds back its aids.
fn playing(
    live: Arc<dyn AnyLiveSession>,
    title: String,
    game: GameKind,
    aids: Option<Aids>,
    options: &PlayOptions,
) -> Option<AnyView> {
    let counter = live.clone();
    let moves = Memo::new(move |_| counter.moves());
    let sound_of = |&[own, _]: &[usize; 2], &[before, _]: &[usize; 2]| {
        if own > before { Sound::OwnMove } else { Sound::TheirMove }
    };
    Effect::watch(move || moves.get(), move |now, before, _| before.map(|before| sound_of(now, before).play()), false);
    let click = |event: web_sys::MouseEvent| {
        if event_target::<Element>(&event).closest(".handle, .counter, .goods").is_ok_and(|found| found.is_some()) {
            Sound::Chip.play();
        }
    };
    let stage = Memo::new(move |_| aids?.stage(moves.get()[0]));
    let own_tip = options.tip.clone().map(|tip| view! { <p class="banner tip">{tip}</p> }.into_any());
    let tip = own_tip.or_else(|| Some(aids.filter(|_| !options.has_guide)?.tip(game, stage)));
    let screen = live.game_screen(AroundGame { title, on_move: None, tools: Some(sound_switch()), tip })?;
    Some(view! { <div data-first-game=move || stage.get() on:click=click>{screen}</div> }.into_any())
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
