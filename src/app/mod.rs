//! The program's entries: the page with its routes, and the worker. Only this folder knows of download parts.

#[cfg(test)]
mod fuzz;
mod parts;
mod worker;

use std::collections::BTreeMap;

use counteroffer_study::design::PageLanguage;
use leptos::prelude::*;

use self::parts::deferred;
use crate::home::GalleryChoices;
use crate::links::{Route, StudyLink};
use crate::platform::{clicks, history, packaging, rescue};
use crate::play::bad_link;
use crate::room::RoomEntry;
use crate::widgets::{SiteLinks, in_language, when_loaded};
use crate::wording;
use crate::wording::language::{self, Extent};

/// The page and its workers run the same program.
pub fn start() {
    if web_sys::window().is_none() {
        return;
    }
    rescue::catch_panics();
    clicks::guard_double_clicks();
    let first = language::catalogue_on_screen();
    wording::show(&PageLanguage { tag: first.clone(), catalogue: first, may_choose: false }, &BTreeMap::new());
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
        // A site that was packed with a study opens on that study.
        let route = match (Route::for_a_player(&fragment), packaging::packed_study()) {
            (Ok(Some(Route::Home)), Some(file)) => {
                return study(StudyLink { packed: None, query: format!("file={file}") });
            }
            (Ok(Some(Route::Study(link))), _) => return study(link),
            (route, _) => route,
        };
        let is_english = route == Ok(None) && Route::stays_english(&fragment);
        let language = if is_english { PageLanguage::english() } else { language::reader().language() };
        let site = site.clone();
        in_language(language, Extent::Parts, move || page(route.clone(), fragment.clone(), site.clone()))
    }
}

fn page(route: Result<Option<Route>, String>, fragment: String, site: Owner) -> AnyView {
    match route {
        Ok(Some(Route::Play(link))) if link.needs_host() => room(RoomEntry::Invite(link)),
        Ok(Some(Route::Join(link))) => room(RoomEntry::Join(link)),
        Ok(Some(Route::Story)) => when_loaded(deferred(parts::story), |page| page()),
        Ok(Some(route)) => when_loaded(deferred(parts::home), move |page| page(route.clone())),
        Ok(None) => when_loaded(deferred(parts::tools), move |tools| (tools.page)(&fragment, &site)),
        Err(cause) => bad_link(&cause),
    }
}

fn room(entry: RoomEntry) -> AnyView {
    when_loaded(deferred(parts::room), move |page| page(entry.clone()))
}

/// A study chooses its own language.
fn study(link: StudyLink) -> AnyView {
    when_loaded(deferred(parts::study), move |page| page(link.clone()))
}
