//! The parts of the program that are downloaded only when they are needed.
//!
//! With the feature `split`, `cargo xtask site` cuts off whatever can be reached only through the functions that
//! `part!` defines. The rest of the page gets them as [`Deferred`] values, and knows nothing of parts. Code that a
//! player runs must not reach a part directly, as `with_game!` does, or it takes that part along.

use std::hint::black_box;
use std::sync::Arc;

use counteroffer_engine::{GameKind, list_games};
use leptos::prelude::*;
use wasm_split_helpers::SplitLoaderError;

use super::worker::{self, Answerer};
use crate::cast;
use crate::games::Screens;
use crate::home::{self, GameLoaders};
use crate::links::{Route, StudyLink};
use crate::platform::deferred::Deferred;
use crate::play::{AnyGame, GameCode, GameRules, ResultScreens, RevealScreen, reveal_screen};
use crate::result::{self, InAStudy};
use crate::room::{self, AnyRoomGame, RoomEntry, RoomGame};
use crate::study::{Ending, ProvideCast, StudyCode, StudyPage, StudyResult};
use crate::{story, wording};

type Loaded<T> = Result<T, SplitLoaderError>;

/// What plays a game, in the page and in a worker.
#[derive(Clone)]
pub struct Play {
    pub game: Arc<dyn AnyGame>,
    pub answer: Answerer,
}

#[derive(Clone, Copy)]
pub struct Tools {
    pub page: fn(&str, &Owner) -> AnyView,
    pub answer: Answerer,
}

pub fn deferred<T: 'static, F: Future<Output = Loaded<T>> + 'static>(
    part: impl Fn() -> F + Copy + Send + Sync + 'static,
) -> Deferred<T> {
    Deferred::new(move || async move { part().await.ok().inspect(|_| wording::add_arrived()) })
}

// Each entry refers to those that are loaded with it. That keeps their shared code in few modules, which are smaller.

fn play_entry<G: Screens>(reveal: Deferred<RevealScreen<G>>) -> Play {
    Play { game: Arc::new(GameCode { reveal }), answer: worker::answer_request::<G> }
}

fn reveal_entry<G: Screens>() -> RevealScreen<G> {
    black_box(play_entry::<G> as fn(_) -> _);
    reveal_screen::<G>
}

fn result_entry(options: InAStudy) -> ResultScreens {
    black_box(cast::provide as fn(_));
    result::in_a_study(options)
}

fn home_entry(route: Route) -> AnyView {
    black_box(result_entry as fn(_) -> _);
    home::page(route, GameLoaders { rules, game })
}

/// The story opens on One Shot, with a screen of its own.
fn story_entry() -> AnyView {
    black_box((home_entry as fn(_) -> _, play_entry::<OneShot> as fn(_) -> _));
    home::set_up();
    story::page(game)
}

fn study_entry(link: StudyLink) -> AnyView {
    let code = StudyCode {
        rules,
        game,
        prefetch_game,
        ending: || deferred(study_ending),
        cast: || deferred(cast),
        result: || deferred(result),
    };
    view! { <StudyPage link code /> }.into_any()
}

fn ending_entry() -> Ending {
    black_box(study_entry as fn(_) -> _);
    Ending::CODE
}

fn room_entry(entry: RoomEntry) -> AnyView {
    room::page(entry, room_game)
}

fn room_game_entry<G: Screens>() -> Arc<dyn AnyRoomGame> {
    black_box((room_entry as fn(_) -> _, reveal_entry::<G>()));
    Arc::new(RoomGame::<G>::default())
}

fn tools_entry() -> Tools {
    black_box((story_entry as fn() -> _, ending_entry()));
    for game in GameKind::ALL {
        counteroffer_engine::with_game!(game, G => _ = black_box(room_game_entry::<G>()));
    }
    Tools { page: crate::tools::page, answer: worker::answer_job }
}

macro_rules! part {
    ($name:ident: $kind:ty = $entry:expr) => {
        #[cfg(feature = "split")]
        #[wasm_split_helpers::wasm_split($name, fallible)]
        pub fn $name() -> Loaded<$kind> {
            Ok($entry)
        }

        #[cfg(not(feature = "split"))]
        pub async fn $name() -> Loaded<$kind> {
            Ok($entry)
        }
    };
}

/// Each game has four parts: its rules, what plays it, its reveal, and what shows it in a room on a host.
macro_rules! game_parts {
    ($($game:ident in $module:ident),+) => {
        pastey::paste! {
            $(
                use counteroffer_engine::$module::$game;

                part!($module: GameRules = GameRules::of::<$game>());
                part!([<$module _play>]: Play = play_entry::<$game>(deferred([<$module _play_reveal>])));
                part!([<$module _play_reveal>]: RevealScreen<$game> = reveal_entry::<$game>());
                part!([<$module _room>]: Arc<dyn AnyRoomGame> = room_game_entry::<$game>());
            )+

            fn rules(game: GameKind) -> Deferred<GameRules> {
                match game { $(GameKind::$game => deferred($module)),+ }
            }

            pub async fn play(game: GameKind) -> Loaded<Play> {
                match game { $(GameKind::$game => [<$module _play>]().await),+ }
            }

            fn room_game(game: GameKind) -> Deferred<Arc<dyn AnyRoomGame>> {
                match game { $(GameKind::$game => deferred([<$module _room>])),+ }
            }

            fn prefetch_game(game: GameKind) {
                match game { $(GameKind::$game => deferred([<$module _play_reveal>]).prefetch()),+ }
            }
        }
    };
}

list_games!(game_parts);
part!(cast: ProvideCast = cast::provide);
part!(result: StudyResult = result_entry);
part!(home: fn(Route) -> AnyView = home_entry);
part!(story: fn() -> AnyView = story_entry);
part!(study: fn(StudyLink) -> AnyView = study_entry);
part!(study_ending: Ending = ending_entry());
part!(room: fn(RoomEntry) -> AnyView = room_entry);
part!(tools: Tools = tools_entry());

fn game(kind: GameKind) -> Deferred<Arc<dyn AnyGame>> {
    deferred(move || async move { play(kind).await.map(|play| play.game) })
}
