//! Keeps the second press of a double click or a double tap from landing on whatever the first brought up.
//!
//! A `.primary` button commits a step, so no repeat counts after one. Any other link or `.button` takes a repeat only
//! if it also got the first press. Piles, chips and squares are never guarded, and count every press.

use std::cell::RefCell;

use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use web_sys::{Element, MouseEvent, PointerEvent};

/// Two taps that are this close in time and in CSS pixels are one double tap.
const DOUBLE_TAP_MS: f64 = 300.0;
const DOUBLE_TAP_PIXELS: f64 = 30.0;

/// A button that has taken on other words is another control.
#[derive(PartialEq)]
struct Control {
    element: Element,
    words: Option<String>,
}

#[derive(Default)]
struct Presses {
    /// The control that got the last press that was no repeat.
    first: Option<Control>,
    /// The page may give the same element to the next screen, so this is noted at the press.
    was_first_primary: bool,
    last_tap: Option<PointerEvent>,
    /// Safari on a phone counts no taps in a click's `detail`, so they are counted here.
    is_double_tap: bool,
}

thread_local! {
    static PRESSES: RefCell<Presses> = RefCell::default();
}

impl Presses {
    fn note_pointer(&mut self, pointer: PointerEvent) {
        let tap = (pointer.pointer_type() == "touch").then_some(pointer);
        self.is_double_tap = self.last_tap.as_ref().zip(tap.as_ref()).is_some_and(|(last, tap)| {
            let is_near = |before: f64, now: f64| (now - before).abs() < DOUBLE_TAP_PIXELS;
            tap.time_stamp() - last.time_stamp() < DOUBLE_TAP_MS
                && is_near(last.screen_x().into(), tap.screen_x().into())
                && is_near(last.screen_y().into(), tap.screen_y().into())
        });
        self.last_tap = tap;
    }

    /// Notes a click, and says whether it counts. A key's click has a `detail` of 0, and is never a repeat.
    fn counts(&mut self, click: &MouseEvent) -> bool {
        let element =
            click.target().and_then(|target| target.dyn_into::<Element>().ok()?.closest("a, .button").ok()?);
        let control = element.map(|element| Control { words: element.text_content(), element });
        if click.detail() > 1 || (click.detail() == 1 && self.is_double_tap) {
            return !self.was_first_primary && (control.is_none() || control == self.first);
        }
        self.was_first_primary = control.as_ref().is_some_and(|first| first.element.matches(".primary") == Ok(true));
        self.first = control;
        true
    }
}

pub fn guard_double_clicks() {
    capture("pointerup", |event| PRESSES.with_borrow_mut(|presses| presses.note_pointer(event.unchecked_into())));
    capture("click", |event| {
        if !PRESSES.with_borrow_mut(|presses| presses.counts(&event)) {
            event.stop_propagation();
            event.prevent_default();
        }
    });
}

/// Hears an event before any control does.
fn capture(kind: &str, listener: fn(MouseEvent)) {
    let listener = Closure::<dyn FnMut(MouseEvent)>::new(listener).into_js_value();
    let _ = window().add_event_listener_with_callback_and_bool(kind, listener.unchecked_ref(), true);
}
