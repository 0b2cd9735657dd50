//! A first game begins with what its first move needs. `style/home/first-game.css` says what each stage holds back.

use counteroffer_engine::GameKind;
use leptos::prelude::*;

use crate::saving::results::GameResult;
use crate::widgets::{Button, focus_if_lost};

/// After so many of the player's moves, all shows.
const STAGES: usize = 3;

/// The aids of a session's first game, while some are held back.
#[derive(Clone, Copy)]
pub(super) struct Aids {
    session: StoredValue<String>,
    are_held_back: RwSignal<bool>,
}

impl Aids {
    /// What was decided when the session began holds through a reload.
    pub fn of(session: &str, is_first_game: bool) -> Option<Self> {
        let stored = GameResult::of(session, 0).holds_back_aids;
        if !stored.unwrap_or(is_first_game) {
            return None;
        }
        let aids = Self { session: StoredValue::new(session.into()), are_held_back: RwSignal::new(true) };
        aids.hold_back(true);
        Some(aids)
    }

    fn hold_back(self, are_held_back: bool) {
        GameResult { holds_back_aids: Some(are_held_back), ..GameResult::of(&self.session.read_value(), 0) }.save();
        self.are_held_back.set(are_held_back);
    }

    pub fn stage(self, moves: usize) -> Option<usize> {
        (self.are_held_back.get() && moves < STAGES).then_some(moves)
    }

    /// Says what to do first, and what has just been added.
    pub fn tip(self, game: GameKind, stage: Memo<Option<usize>>) -> AnyView {
        let words = move || match (game, stage.get()?) {
            (_, 0) => Some(t!("first-move", game = game.id())),
            (GameKind::HiddenGoals, 1) => Some(t!("second-move")),
            (GameKind::HiddenGoals, 2) => Some(t!("third-move")),
            _ => None,
        };
        let show_all = move || {
            self.hold_back(false);
            focus_if_lost("main");
        };
        view! {
            <div class="banner tip" hidden=move || words().is_none()>
                <p role="status">{words}</p>
                <Button class="quiet" on_press=show_all>{t!("show-everything")}</Button>
            </div>
        }
        .into_any()
    }
}
