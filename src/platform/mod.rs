//! The browser's services, behind plain Rust.

pub mod camera;
pub mod clicks;
pub mod clock;
pub mod database;
pub mod deferred;
pub mod device;
pub mod dropped;
pub mod embedding;
pub mod files;
pub mod fullscreen;
pub mod history;
pub mod host;
pub mod jatos;
pub mod network;
pub mod packaging;
pub mod pasted;
pub mod rescue;
pub mod storage;
pub mod worker;
pub mod writer_lock;

use counteroffer_engine::Seed;
use futures::future::{Either, select};
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use wasm_bindgen::JsCast;

/// Fresh seeds and ids come from here. Nothing else in the app is left to chance.
pub fn random() -> u64 {
    getrandom::u64().unwrap_or_else(|_| (js_sys::Math::random() * u64::MAX as f64) as u64)
}

/// The seed is short, so that it reads well in a link.
pub fn random_seed() -> Seed {
    Seed(random() >> 32)
}

/// `None` if it takes longer.
pub async fn within<T>(millis: u32, work: impl Future<Output = T>) -> Option<T> {
    match select(std::pin::pin!(work), TimeoutFuture::new(millis)).await {
        Either::Left((result, _)) => Some(result),
        Either::Right(_) => None,
    }
}

/// Waits for between half the time and all of it, so that a class that was turned away together does not come back
/// together.
pub async fn back_off(millis: u32) {
    TimeoutFuture::new(millis - (random() % u64::from(millis / 2 + 1)) as u32).await;
}

pub fn random_id() -> String {
    format!("{:016x}", random())
}

/// Listens on the window until the current component goes away.
pub fn listen<E>(event: E, handler: impl Fn(E::EventType) + 'static)
where
    E: leptos::ev::EventDescriptor + 'static,
    E::EventType: JsCast,
{
    let listener = window_event_listener(event, handler);
    on_cleanup(|| listener.remove());
}

/// Sets a signal without waking its readers for nothing. A signal that is gone is left alone.
pub fn set_if_changed<T: PartialEq + Send + Sync + 'static>(signal: RwSignal<T>, value: T) {
    signal.try_maybe_update(|known| (std::mem::replace(known, value) != *known, ()));
}
