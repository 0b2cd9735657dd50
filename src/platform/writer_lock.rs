//! One tab writes a session at a time.
//!
//! The lock is an entry in local storage, because a classroom on plain `http://` has no Web Locks.
//! It never expires: the person takes it over, and the tab that held it stops writing.

use std::cell::Cell;

use leptos::prelude::*;

use super::storage::local;

const PREFIX: &str = "counteroffer:writer:";

thread_local! {
    static THIS_TAB: String = super::random_id();
    static HELD: Cell<Option<String>> = const { Cell::new(None) };
}

fn holder(session: &str) -> Option<String> {
    local()?.get_item(&format!("{PREFIX}{session}")).ok()?
}

pub fn is_held_elsewhere(session: &str) -> bool {
    holder(session).is_some_and(|tab| THIS_TAB.with(|this| tab != *this))
}

pub fn take(session: &str) {
    release();
    if let Some(storage) = local() {
        let _ = THIS_TAB.with(|this| storage.set_item(&format!("{PREFIX}{session}"), this));
    }
    HELD.set(Some(session.into()));
}

/// Gives up the lock that this tab holds, if it still does.
pub fn release() {
    if let Some(session) = HELD.take().filter(|session| !is_held_elsewhere(session)) {
        remove(&session);
    }
}

pub fn remove(session: &str) {
    if let Some(storage) = local() {
        let _ = storage.remove_item(&format!("{PREFIX}{session}"));
    }
}

/// Whether a change to storage that another tab made was that tab taking this session.
pub fn was_taken(session: &str, change: &web_sys::StorageEvent) -> bool {
    change.key() == Some(format!("{PREFIX}{session}")) && change.new_value().is_some()
}

/// Setting this signal opens a session again, and `true` takes it from another tab. A page that the browser has kept
/// for Back sets it too, since its lock is gone.
pub fn take_over_signal() -> RwSignal<bool> {
    let takes_over = RwSignal::new(false);
    super::listen(leptos::ev::pageshow, move |event| {
        if event.persisted() {
            takes_over.set(false);
        }
    });
    takes_over
}
