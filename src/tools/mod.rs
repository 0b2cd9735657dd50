//! The pages of researchers, teachers and agent authors.

mod builder;
mod data;
mod host;
mod host_requests;
mod lab;
mod new_class;
mod open_room;
mod own_case;
mod own_table;
mod play_own;
mod scenario_file;
mod table_editor;
mod table_frame;
mod teach;
pub mod watch;

use counteroffer_engine::GameKind;
use leptos::prelude::*;

use self::data::{AnalysisChoices, DataPage, OpenedFiles, ReplayPage};
use self::own_case::OwnCasePage;
use self::own_table::OwnTablePage;
use self::watch::{WatchLink, WatchPage};
use crate::links::Route;
use crate::play::bad_link;
use crate::widgets::in_english;

/// What `site` owns lasts from page to page.
pub fn page(fragment: &str, site: &Owner) -> AnyView {
    if use_context::<OpenedFiles>().is_none() {
        site.with(|| {
            provide_context(OpenedFiles::default());
            provide_context(AnalysisChoices::default());
            provide_context(lab::Lab::default());
        });
    }
    match Route::parse(fragment) {
        Ok(Route::OwnTable) => view! { <OwnTablePage /> }.into_any(),
        Ok(Route::OwnCase) => view! { <OwnCasePage /> }.into_any(),
        Ok(Route::Data) => view! { <DataPage /> }.into_any(),
        Ok(Route::Replay(source)) => view! { <ReplayPage source /> }.into_any(),
        Ok(Route::Drafts) => view! { <builder::DraftsPage /> }.into_any(),
        Ok(Route::Draft(id)) => view! { <builder::EditorPage id /> }.into_any(),
        Ok(Route::Watch(link)) => {
            let link = link.map_or_else(
                || Ok(WatchLink::usual(GameKind::HiddenGoals)),
                |(game, query)| WatchLink::parse(game.id(), &query),
            );
            link.map_or_else(|cause| bad_link(&cause), |link| view! { <WatchPage link /> }.into_any())
        }
        Ok(Route::Lab) => view! { <lab::LabPage /> }.into_any(),
        Ok(Route::Teach) => view! { <teach::TeachPage /> }.into_any(),
        Ok(Route::Guide(lesson)) => view! { <teach::GuidePage lesson /> }.into_any(),
        Ok(Route::Class(link)) => view! { <teach::ClassPage link /> }.into_any(),
        Ok(Route::Host(key)) => host::rooms_page(key),
        Ok(Route::Monitor(code)) => in_english(host::monitor_page(code)),
        Ok(Route::GroupReplay(code, group)) => host::replay_page(code, group),
        // The other routes are a player's, and never come here.
        Ok(_) => ().into_any(),
        Err(cause) => bad_link(&cause),
    }
}
