//! What a person has begun in a game and not yet sent. It outlasts their screen, so a hand-over or a reload loses nothing.

use counteroffer_engine::Game;
use leptos::prelude::*;

/// A move that is being put together.
#[derive(Clone, Debug, PartialEq)]
pub struct Draft<A> {
    /// A count that grows whenever the game leaves a draft behind, such as that of the player's offers.
    pub stage: usize,
    pub action: A,
}

pub struct Unsent<G: Game> {
    pub draft: RwSignal<Option<Draft<G::Action>>>,
    /// The person has left the rest of the game to a shortcut.
    pub is_finishing: RwSignal<bool>,
}

impl<G: Game> Clone for Unsent<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Game> Copy for Unsent<G> {}

impl<G: Game> Default for Unsent<G> {
    fn default() -> Self {
        Self { draft: RwSignal::new(None), is_finishing: RwSignal::new(false) }
    }
}

impl<G: Game> Unsent<G> {
    /// Gives a new screen the draft of this `stage` to `restore`, and from then on keeps the `current` one. Call it
    /// after the effects that set the screen up, so that they do not undo the draft.
    ///
    /// A draft may come from storage, so `restore` must not trust it to fit the game.
    pub fn keep_draft(
        self,
        stage: impl Fn() -> usize + 'static,
        restore: impl Fn(G::Action) + 'static,
        current: impl Fn() -> Option<G::Action> + 'static,
    ) {
        Effect::new(move |earlier_run: Option<()>| {
            let stage = stage();
            let kept = self.draft.get_untracked();
            if let (None, Some(kept)) = (earlier_run, &kept)
                && kept.stage == stage
            {
                untrack(|| restore(kept.action.clone()));
            }
            let draft = current().map(|action| Draft { stage, action });
            if draft != kept {
                self.draft.set(draft);
            }
        });
    }

    pub fn clear(self) {
        self.draft.maybe_update(|draft| draft.take().is_some());
        self.is_finishing.maybe_update(std::mem::take);
    }
}
