//! The browser's services, behind plain Rust.

pub mod archive;
pub mod clicks;
pub mod clock;
pub mod files;
pub mod history;
pub mod rescue;
pub mod storage;
pub mod worker;
pub mod writer_lock;

use leptos::prelude::*;

/// For fresh seeds and ids. Nothing else in the app is left to chance.
pub fn random() -> u64 {
    getrandom::u64().unwrap_or_else(|_| (js_sys::Math::random() * u64::MAX as f64) as u64)
}

pub fn random_id() -> String {
    format!("{:016x}", random())
}

/// Listens on the window until the current component goes away.
pub fn listen<E>(event: E, handler: impl Fn(E::EventType) + 'static)
where
    E: leptos::ev::EventDescriptor + 'static,
    E::EventType: wasm_bindgen::JsCast,
{
    let listener = window_event_listener(event, handler);
    on_cleanup(|| listener.remove());
}
