//! One module for each page.

mod coaching;
mod data;
mod fitting;
mod gallery;
mod home;
mod next_steps;
mod own_table;
mod play;
mod replay;
pub mod review;
mod session_row;
pub mod stage;
mod warnings;

pub use data::DataPage;
pub use gallery::GalleryChoices;
pub use home::HomePage;
pub use own_table::OwnTablePage;
pub use play::{PlayPage, continue_session};
pub use replay::ReplayPage;
pub use warnings::StorageWarning;

use counteroffer_engine::GameKind;
use leptos::prelude::*;

use crate::route::Route;
use crate::widgets::Problem;

pub fn bad_link(cause: &str) -> AnyView {
    view! {
        <Problem title=t!("bad-link-title") explanation=t!("bad-link") cause=cause.to_owned()>
            <a class="button primary" href=Route::Home.href()>{t!("go-home")}</a>
        </Problem>
    }
    .into_any()
}

fn no_such_session() -> AnyView {
    view! {
        <Problem title=t!("no-session-title") explanation=t!("no-session")>
            <a class="button primary" href=Route::Data.href()>{t!("go-to-data")}</a>
        </Problem>
    }
    .into_any()
}

pub fn game_name(game: GameKind) -> String {
    t!(&format!("game-{game}"))
}
