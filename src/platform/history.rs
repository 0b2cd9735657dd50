//! The address bar. A history entry remembers its session, so that a reload returns to it.

use leptos::prelude::window;

use crate::route::Route;

pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

pub fn go(route: &Route) {
    let _ = window().location().set_hash(&route.to_string());
}

/// A whole address that others can open.
pub fn address(route: &Route) -> String {
    let here = window().location().href().unwrap_or_default();
    format!("{}{}", here.split(['?', '#']).next().unwrap_or_default(), route.href())
}

/// Rewrites the current entry, without changing the page.
pub fn remember(route: &Route, session: &str) {
    if let Ok(history) = window().history() {
        let _ = history.replace_state_with_url(&session.into(), "", Some(&route.href()));
    }
}

pub fn remembered_session() -> Option<String> {
    window().history().ok()?.state().ok()?.as_string()
}
