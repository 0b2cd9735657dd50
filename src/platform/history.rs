//! The address bar. A history entry remembers its session, so that a reload returns to it.
//!
//! A `route` is anything that displays as the part of an address after `#`.

use std::fmt::Display;

use leptos::prelude::{on_cleanup, window};
use wasm_bindgen::JsValue;

/// This follows the session in the entry of a screen that has no address of its own.
const INNER_SCREEN: &str = " inner";

pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

pub fn query_pairs(query: &str) -> Vec<(String, String)> {
    form_urlencoded::parse(query.as_bytes()).into_owned().collect()
}

/// Gives the parameters that stand before the `#`, where recruiters put theirs.
pub fn search_pairs() -> Vec<(String, String)> {
    query_pairs(window().location().search().unwrap_or_default().trim_start_matches('?'))
}

pub fn go(route: &impl Display) {
    let _ = window().location().set_hash(&route.to_string());
}

/// The address of the page, with nothing after it.
pub fn site() -> String {
    window().location().href().unwrap_or_default().split(['?', '#']).next().unwrap_or_default().into()
}

/// A whole address that others can open.
pub fn address(route: &impl Display) -> String {
    format!("{}#{route}", site())
}

/// Changes the session that the current entry remembers.
pub fn remember_here(session: Option<&str>) {
    replace_entry(session.map(state_of), None);
}

/// Rewrites the current entry, without changing the page.
pub fn remember(route: &impl Display, session: &str) {
    replace_entry(Some(state_of(session)), Some(&format!("#{route}")));
}

/// Goes to a page that takes the current one's place, so that Back does not return here.
pub fn replace(route: &impl Display) {
    let _ = window().location().replace(&format!("#{route}"));
}

/// Rewrites the current entry for a page that has no session.
pub fn rewrite(route: &impl Display) {
    replace_entry(None, Some(&format!("#{route}")));
}

/// With no `address` the entry keeps its own.
fn replace_entry(state: Option<String>, address: Option<&str>) {
    if let Ok(history) = window().history() {
        let _ = history.replace_state_with_url(&state.map_or(JsValue::NULL, JsValue::from), "", address);
    }
}

/// An entry that is at an inner screen of this session stays there.
fn state_of(session: &str) -> String {
    state().filter(|state| state.strip_suffix(INNER_SCREEN) == Some(session)).unwrap_or(session.into())
}

fn state() -> Option<String> {
    window().history().ok()?.state().ok()?.as_string()
}

pub fn remembered_session() -> Option<String> {
    state().map(|state| state.strip_suffix(INNER_SCREEN).unwrap_or(&state).into())
}

/// Says whether the current entry is one that [`close_on_back`] made. That holds through a reload.
pub fn is_at_inner_screen() -> bool {
    state().is_some_and(|state| state.ends_with(INNER_SCREEN))
}

/// Gives the current component an entry of its own at the same address, so that Back closes it and stays on the page.
pub fn close_on_back(close: impl Fn() + 'static) {
    let push = |history: web_sys::History| history.push_state(&(state().unwrap_or_default() + INNER_SCREEN).into(), "");
    let has_pushed = !is_at_inner_screen() && window().history().and_then(push).is_ok();
    let page = fragment();
    super::listen(leptos::ev::popstate, move |_| {
        if !is_at_inner_screen() && fragment() == page {
            close();
        }
    });
    // After a reload nothing is known of the entry before this one, which may be another site's.
    on_cleanup(move || match (is_at_inner_screen(), has_pushed) {
        (true, true) => _ = window().history().and_then(|history| history.back()),
        (true, false) => replace_entry(remembered_session().filter(|session| !session.is_empty()), None),
        (false, _) => {}
    });
}
