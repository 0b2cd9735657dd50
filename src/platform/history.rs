//! The address bar. A history entry remembers its session, so that a reload returns to it.
//!
//! A `route` is anything that displays as the part of an address after `#`.

use std::fmt::Display;

use counteroffer_study::pack;
use leptos::prelude::{document, window};
use wasm_bindgen::JsValue;

pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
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

/// `counteroffer.html` holds its code, where a hosted site links to it.
pub fn is_single_file() -> bool {
    document().query_selector("link[data-parts][href^='data:']").is_ok_and(|link| link.is_some())
}

/// The file of the study that this site was packed with.
pub fn packed_study() -> Option<String> {
    document().query_selector(&format!("meta[name={}]", pack::MARKER)).ok()??.get_attribute("content")
}

/// Changes the session that the current entry remembers.
pub fn remember_here(session: Option<&str>) {
    if let Ok(history) = window().history() {
        let _ = history.replace_state(&session.into(), "");
    }
}

/// Rewrites the current entry, without changing the page.
pub fn remember(route: &impl Display, session: &str) {
    if let Ok(history) = window().history() {
        let _ = history.replace_state_with_url(&session.into(), "", Some(&format!("#{route}")));
    }
}

/// Goes to a page that takes the current one's place, so that Back does not return here.
pub fn replace(route: &impl Display) {
    let _ = window().location().replace(&format!("#{route}"));
}

/// Rewrites the current entry for a page that has no session.
pub fn rewrite(route: &impl Display) {
    if let Ok(history) = window().history() {
        let _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&format!("#{route}")));
    }
}

pub fn remembered_session() -> Option<String> {
    window().history().ok()?.state().ok()?.as_string()
}
