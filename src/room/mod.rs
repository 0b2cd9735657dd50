//! A room on a host, as a friend, a student or a participant meets it. The host says what is on screen.

mod banners;
mod chat;
mod ending;
mod game;
mod invitation;
mod joining;
mod live;
mod screens;
mod waiting;

use std::sync::Arc;

use counteroffer_driver::PlayLink;
use counteroffer_engine::GameKind;
pub use game::{AnyRoomGame, RoomGame};
use leptos::prelude::*;

use crate::links::Route;
use crate::platform::deferred::Deferred;
use crate::platform::host;
use crate::widgets::NeedsHost;

#[derive(Clone, Debug)]
pub enum RoomEntry {
    /// This link has a remote seat, so it opens a room of its own.
    Invite(PlayLink),
    /// See [`Route::Join`].
    Join(String),
}

/// Downloads what shows a game.
pub type GameLoader = fn(GameKind) -> Deferred<Arc<dyn AnyRoomGame>>;

pub fn page(entry: RoomEntry, games: GameLoader) -> AnyView {
    match entry {
        RoomEntry::Invite(link) if host::is_here() => invitation::page(link, games),
        RoomEntry::Join(link) if host::is_here() => joining::page(&link, games),
        RoomEntry::Invite(link) => {
            let shared = Route::Play(PlayLink::against(link.game, counteroffer_driver::PERSON));
            view! {
                <NeedsHost>
                    <a class="button primary" href=shared.href()>{t!("share-this-device")}</a>
                    <a class="button" href=Route::Home.href()>{t!("go-home")}</a>
                </NeedsHost>
            }
            .into_any()
        }
        RoomEntry::Join(_) => {
            view! { <NeedsHost><a class="button primary" href=Route::Home.href()>{t!("go-home")}</a></NeedsHost> }
                .into_any()
        }
    }
}
