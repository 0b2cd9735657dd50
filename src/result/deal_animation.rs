//! The moment in which a deal lands: the goods cross the table, and a stamp comes down.

use counteroffer_engine::GameKind;
use counteroffer_engine::talk::Mood;
use leptos::prelude::*;

use crate::cast::{self, Sound};
use crate::play::FinishedGame;
use crate::widgets::{Cue, Face};

/// It lies over the page for two seconds, or until it is pressed. Without a deal there is only a sound.
pub fn deal_animation(game: &FinishedGame) -> AnyView {
    // Promises makes its deals during the game, so its end has no deal to show.
    if game.kind == GameKind::Promises {
        return ().into_any();
    }
    if !game.is_deal {
        Sound::NoDeal.play();
        return ().into_any();
    }
    Sound::Deal.play();
    let persona = game.partners[0].face;
    let line = cast::line(persona, &Cue::After("says-deal"), game.number as usize);
    let goods = game
        .live
        .exchange()
        .map(|[given, got]| view! { <span class="given">{given}</span><span class="got">{got}</span> });
    let is_dismissed = RwSignal::new(false);
    view! {
        <div class="deal-animation" aria-hidden="true" hidden=is_dismissed on:click=move |_| is_dismissed.set(true)>
            <p class="speech">{line}</p>
            <div class="crossing"><b>{t!("you")}</b><div>{goods}</div><Face mood=Mood::Happy persona /></div>
            <strong>{t!("deal-stamp")}</strong>
        </div>
    }
    .into_any()
}
