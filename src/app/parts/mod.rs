//! The parts of the program that are downloaded only when they are needed.
//!
//! With the feature `split`, `cargo xtask site` cuts off whatever can be reached only through these functions. So code
//! that a player runs must not call into a part directly, as `with_game!` does, or it takes that part along. A part
//! whose name extends another's is loaded together with it, and `tools` with all the rest.

mod waiting;

pub use waiting::{loading, once_loaded};

use std::any::Any;
use std::cell::Cell;
use std::hint::black_box;
use std::io::Read;
use std::sync::Arc;

use counteroffer_engine::GameKind;
use counteroffer_engine::hidden_goals::HiddenGoals;
use counteroffer_engine::multi_issue::MultiIssue;
use counteroffer_engine::one_shot::OneShot;
use counteroffer_engine::promises::Promises;
use counteroffer_fieldwork::StepPlan;
use counteroffer_log::read::RecordReader;
use counteroffer_study::design::{Problem, ScheduledStep};
use counteroffer_study::{Session, read};
use leptos::prelude::*;
use lzma_rust2::LzmaReader;
use wasm_bindgen::prelude::*;
use wasm_split_helpers::SplitLoaderError;

use crate::app::worker::{self, Answerer};
use crate::games::Screens;
use crate::home::HomePage;
use crate::links::PlayLink;
use crate::play::screens::{self, AnyLiveSession};
use crate::play::{Part, reveal};
use crate::study::{Ending, StudyLink, StudyPage};

const MOST_UNPACKING_KB: u32 = 16 << 10;

type Loaded<T> = Result<T, SplitLoaderError>;

/// What checks a game's logs, and a study's steps of it.
#[derive(Clone, Copy)]
pub struct Rules {
    pub read_record: RecordReader,
    pub plan_at: fn(&ScheduledStep) -> Option<Result<StepPlan, Problem>>,
}

/// What plays it.
#[derive(Clone, Copy)]
pub struct Play {
    pub check: fn(&PlayLink) -> Result<(), String>,
    pub open: Opener,
    pub answer: Answerer,
}

/// Replays a session and takes it up. The error says why it cannot go on.
pub type Opener = fn(Session, PlayLink, Option<Part>) -> Result<Arc<dyn AnyLiveSession>, String>;

/// The reveal of a [`crate::play::LiveSession`] of the same game.
type Reveal = fn(&dyn Any, reveal::Onward) -> Option<AnyView>;

#[derive(Clone, Copy)]
pub struct Tools {
    pub page: fn(&str, &Owner) -> AnyView,
    pub answer: Answerer,
}

thread_local! {
    static RULES: [Cell<Option<Rules>>; GameKind::ALL.len()] = Default::default();
}

// Each entry refers to those that are loaded with it. That keeps their shared code in few modules, which are smaller.

fn rules_entry<G: Screens>() -> Rules {
    let rules = Rules { read_record: counteroffer_log::read::record_of::<G>, plan_at: StepPlan::of::<G> };
    RULES.with(|all| all[G::play_now().game as usize].set(Some(rules)));
    rules
}

fn play_entry<G: Screens>() -> Play {
    rules_entry::<G>();
    Play { check: PlayLink::check::<G>, open: screens::open::<G>, answer: worker::answer_request::<G> }
}

fn reveal_entry<G: Screens>() -> Reveal {
    black_box(play_entry::<G>());
    reveal::screen::<G>
}

fn home_entry() -> AnyView {
    view! { <HomePage /> }.into_any()
}

fn study_entry(link: StudyLink) -> AnyView {
    view! { <StudyPage link /> }.into_any()
}

fn ending_entry() -> Ending {
    black_box(study_entry as fn(_) -> _);
    Ending::PART
}

fn tools_entry() -> Tools {
    black_box((home_entry as fn() -> _, ending_entry()));
    black_box(GameKind::ALL.map(|game| counteroffer_engine::with_game!(game, G => reveal_entry::<G>())));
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

macro_rules! games {
    ($($game:ident: $rules:ident, $play:ident, $reveal:ident;)*) => {
        $(
            part!($rules: Rules = rules_entry::<$game>());
            part!($play: Play = play_entry::<$game>());
            part!($reveal: Reveal = reveal_entry::<$game>());
        )*

        /// After this, [`rules_if_loaded`] has them.
        pub async fn rules_of(games: Vec<GameKind>) -> Loaded<()> {
            for game in games {
                match game { $(GameKind::$game => $rules().await?,)* };
            }
            Ok(())
        }

        pub async fn play(game: GameKind) -> Loaded<Play> {
            match game { $(GameKind::$game => $play().await,)* }
        }

        pub async fn reveal(game: GameKind) -> Loaded<Reveal> {
            match game { $(GameKind::$game => $reveal().await,)* }
        }
    };
}

games! {
    HiddenGoals: hidden_goals, hidden_goals_play, hidden_goals_play_reveal;
    OneShot: one_shot, one_shot_play, one_shot_play_reveal;
    Promises: promises, promises_play, promises_play_reveal;
    MultiIssue: multi_issue, multi_issue_play, multi_issue_play_reveal;
}
part!(home: fn() -> AnyView = home_entry);
part!(study: fn(StudyLink) -> AnyView = study_entry);
part!(study_ending: Ending = ending_entry());
part!(tools: Tools = tools_entry());

/// For `loader.js`: a part's file is compressed with LZMA, which a browser cannot undo by itself.
#[wasm_bindgen]
pub fn unpack(file: &[u8]) -> Result<Vec<u8>, JsError> {
    let mut modules = Vec::new();
    LzmaReader::new_mem_limit(file, MOST_UNPACKING_KB, None)?.read_to_end(&mut modules)?;
    Ok(modules)
}

pub fn rules_if_loaded(game: GameKind) -> Option<Rules> {
    RULES.with(|all| all[game as usize].get())
}

/// Fetches a part before it is needed. If that fails, it is tried again then.
pub fn prepare<T>(load: impl Future<Output = Loaded<T>> + 'static) {
    leptos::task::spawn_local(async { drop(load.await) });
}
