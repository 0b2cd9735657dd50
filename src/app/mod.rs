//! The program's entries: the page with its routes, and the worker. Only this folder knows of download parts.

#[cfg(test)]
mod fuzz;
mod parts;
mod worker;

use leptos::prelude::*;

use self::parts::deferred;
use crate::home::GalleryChoices;
use crate::links::{Route, StudyLink};
use crate::platform::{clicks, history, rescue};
use crate::play::bad_link;
use crate::room::RoomEntry;
use crate::widgets::{SiteLinks, when_loaded};

/// The page and its workers run the same program.
pub fn start() {
    if web_sys::window().is_none() {
        return;
    }
    rescue::catch_panics();
    clicks::guard_double_clicks();
    leptos::mount::mount_to_body(App);
    rescue::report_started();
}

#[component]
fn App() -> impl IntoView {
    let site = Owner::current().unwrap_or_default();
    provide_context(GalleryChoices::default());
    provide_context(SiteLinks { home: Route::Home.href(), data: Route::Data.href() });
    let (fragment, set_fragment) = signal(history::fragment());
    window_event_listener(leptos::ev::hashchange, move |_| {
        set_fragment.set(history::fragment());
    });

    move || {
        let fragment = fragment.get();
        let site = site.clone();
        match Route::for_a_player(&fragment) {
            Ok(Some(Route::Play(link))) if link.needs_host() => room(RoomEntry::Invite(link)),
            Ok(Some(Route::Join(link))) => room(RoomEntry::Join(link)),
            Ok(Some(Route::Study(link))) => study(link),
            Ok(Some(Route::Story)) => when_loaded(deferred(parts::story), |page| page()),
            Ok(Some(route)) => home(route),
            Ok(None) => when_loaded(deferred(parts::tools), move |tools| (tools.page)(&fragment, &site)),
            Err(cause) => bad_link(&cause),
        }
    }
}

fn room(entry: RoomEntry) -> AnyView {
    when_loaded(deferred(parts::room), move |page| page(entry.clone()))
}

fn study(link: StudyLink) -> AnyView {
    when_loaded(deferred(parts::study), move |page| page(link.clone()))
}

/// A site that was packed with a study opens on that study.
fn home(route: Route) -> AnyView {
    match history::packed_study().filter(|_| route == Route::Home) {
        Some(file) => study(StudyLink { packed: None, query: format!("file={file}") }),
        None => when_loaded(deferred(parts::home), move |page| page(route.clone())),
    }
}
