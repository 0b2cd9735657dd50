//! The second press of a double click counts only on the control that got the first. Otherwise it
//! would land on whatever the first press brought up, such as "Walk away" or a confirmation.

use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use web_sys::{Element, MouseEvent};

pub fn guard_double_clicks() {
    let mut first: Option<(Element, Option<String>)> = None;
    let guard = Closure::<dyn FnMut(MouseEvent)>::new(move |event: MouseEvent| {
        let control = event.target().and_then(|target| target.dyn_into::<Element>().ok()?.closest("a, button").ok()?);
        // A button that has taken on other words is another control.
        let control = control.map(|control| (control.clone(), control.text_content()));
        if event.detail() <= 1 {
            first = control;
        } else if control.is_some() && control != first {
            event.stop_propagation();
            event.prevent_default();
        }
    });
    let _ = window().add_event_listener_with_callback_and_bool("click", guard.into_js_value().unchecked_ref(), true);
}
