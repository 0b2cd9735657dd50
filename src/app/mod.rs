//! The program's entries: the page with its routes, and the worker. Only this folder knows of download parts.

#[cfg(test)]
mod fuzz;
pub mod parts;
mod worker;

use leptos::prelude::*;

use crate::home::GalleryChoices;
use crate::links::Route;
use crate::platform::{history, rescue};
use crate::play::{PlayPage, bad_link, continue_session};

/// The page and its workers run the same program.
pub fn start() {
    if web_sys::window().is_none() {
        return;
    }
    rescue::catch_panics();
    crate::platform::clicks::guard_double_clicks();
    leptos::mount::mount_to_body(App);
    rescue::report_started();
}

#[component]
fn App() -> impl IntoView {
    let site = Owner::current().unwrap_or_default();
    provide_context(GalleryChoices::default());
    let (fragment, set_fragment) = signal(history::fragment());
    window_event_listener(leptos::ev::hashchange, move |_| {
        set_fragment.set(history::fragment());
    });

    move || {
        let (fragment, site) = (fragment.get(), site.clone());
        match Route::for_a_player(&fragment).map(|route| route.map(Route::or_packed_study)) {
            Ok(Some(Route::Play(link))) => view! { <PlayPage link /> }.into_any(),
            Ok(Some(Route::Continue(session))) => continue_session(&session),
            Ok(Some(Route::Study(link))) => parts::once_loaded(parts::study, move |page| page(link.clone())),
            Ok(Some(_)) => parts::once_loaded(parts::home, |page| page()),
            Ok(None) => parts::once_loaded(parts::tools, move |tools| (tools.page)(&fragment, &site)),
            Err(cause) => bad_link(&cause),
        }
    }
}
