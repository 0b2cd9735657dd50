//! A study, as its participant meets it.

mod arrival;
pub mod cards;
mod counter;
mod delivery;
mod ending;
mod games;
mod joining;
mod narrow_window;
mod preview;
pub mod questions;
mod run;
mod steps;

pub use arrival::StudyPage;
pub use delivery::deliver;
pub use ending::Ending;
pub use games::finder_control;
pub use preview::preview;

use std::sync::Arc;

use counteroffer_engine::GameKind;

use crate::cast::Features;
use crate::platform::deferred::Deferred;
use crate::play::{AnyGame, GameRules, ResultScreens};
use crate::result::InAStudy;

pub type ProvideCast = fn(Features);
pub type StudyResult = fn(InAStudy) -> ResultScreens;

/// The code that a study downloads only as it is needed.
#[derive(Clone, Copy)]
pub struct StudyCode {
    pub rules: fn(GameKind) -> Deferred<GameRules>,
    pub game: fn(GameKind) -> Deferred<Arc<dyn AnyGame>>,
    /// Downloads all that a game needs, with its reveal.
    pub prefetch_game: fn(GameKind),
    pub ending: fn() -> Deferred<Ending>,
    /// These two are for steps that switch on features of free play.
    pub cast: fn() -> Deferred<ProvideCast>,
    pub result: fn() -> Deferred<StudyResult>,
}
