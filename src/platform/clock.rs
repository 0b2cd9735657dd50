//! The wall clock, and game time.

use std::cell::Cell;

use counteroffer_engine::Millis;
use counteroffer_log::Timestamp;
use leptos::prelude::{document, window};
use wasm_bindgen::JsValue;

pub fn now() -> Timestamp {
    Timestamp::from_unix_millis(js_sys::Date::now() as u64)
}

/// Counts the days since 1 January 1970, by the device's own date.
pub fn local_day() -> i64 {
    let date = js_sys::Date::new_0();
    ((date.get_time() - 60_000.0 * date.get_timezone_offset()) / 86_400_000.0).floor() as i64
}

/// Writes a time in the reader's own time zone. English is written in many ways, so there the browser's habits decide.
pub fn local_time(timestamp: Timestamp, language: &str) -> String {
    let date = js_sys::Date::new(&JsValue::from_f64(timestamp.unix_millis() as f64));
    let style = js_sys::JSON::parse(r#"{"dateStyle":"medium","timeStyle":"short"}"#).unwrap_or_default();
    date.to_locale_string(if language == "en" { "default" } else { language }, &style).into()
}

/// Reads a monotonic clock, so that changing the device's time does not move it.
#[derive(Clone, Copy, Debug)]
pub struct GameClock {
    elapsed: Millis,
    running_since: Option<f64>,
}

impl GameClock {
    pub fn stopped_at(elapsed: Millis) -> Self {
        Self { elapsed, running_since: None }
    }

    pub fn running_from(elapsed: Millis) -> Self {
        Self { elapsed, running_since: Some(monotonic_ms()) }
    }

    pub fn now(self) -> Millis {
        self.elapsed.saturating_add(self.running_since.map_or(0, |since| (monotonic_ms() - since) as Millis))
    }

    pub fn set_running(&mut self, running: bool) {
        *self = Self { elapsed: self.now(), running_since: running.then(monotonic_ms) };
    }
}

/// Reports each change of the tab's visibility, with the time away if it has just come back.
pub fn on_visibility_change(report: impl Fn(Option<Millis>) + 'static) {
    let hidden = Cell::new(None);
    super::listen(leptos::ev::visibilitychange, move |_| {
        report(hidden.replace(document().hidden().then(|| GameClock::running_from(0))).map(GameClock::now));
    });
}

fn monotonic_ms() -> f64 {
    window().performance().map_or_else(js_sys::Date::now, |performance| performance.now())
}
