//! The bridge to `boot.js`, the plain JavaScript that outlives a panic.

use leptos::prelude::window_event_listener_untyped;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = counteroffer)]
extern "C" {
    /// Takes the loading screen away.
    #[wasm_bindgen(js_name = started)]
    pub fn report_started();

    /// From now on a crash offers only this session, and nobody else's.
    #[wasm_bindgen(js_name = confine)]
    pub fn confine_to(session: &str);

    fn crashed(cause: &str);

    /// Entries that local storage has not taken yet, oldest first.
    pub fn unsaved() -> js_sys::Map;
}

pub fn catch_panics() {
    std::panic::set_hook(Box::new(|panic| {
        super::writer_lock::release();
        crashed(&panic.to_string());
    }));
    window_event_listener_untyped("counteroffer-drill", |_| panic!("this is a drill"));
}
