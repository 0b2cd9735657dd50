//! Moves the focus, and scrolls an element into view.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition};

/// Scrolls as little as will show it. Only a small screen has any need to.
pub fn bring_into_view(element: &Element) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}

/// Once the page has been redrawn: if the control that had the focus is gone, gives it to this one.
pub fn focus_if_lost(selector: &'static str) {
    let had_focus = document().active_element().filter(|element| element.matches("button").unwrap_or(false));
    request_animation_frame(move || {
        let is_lost = had_focus.is_some_and(|element| !element.is_connected());
        if let (true, Ok(Some(control))) = (is_lost, document().query_selector(selector)) {
            let _ = control.unchecked_into::<HtmlElement>().focus();
        }
    });
}

/// Gives the focus to a control once the page has been redrawn.
pub fn focus_soon(selector: String) {
    request_animation_frame(move || {
        if let Ok(Some(control)) = document().query_selector(&selector) {
            let _ = control.unchecked_into::<HtmlElement>().focus();
        }
    });
}
