//! Local storage that never refuses. What the browser will not take waits in memory, and nothing
//! is ever evicted to make room.

use std::collections::BTreeSet;
use std::sync::Once;

use js_sys::futures::JsFuture;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::Storage;

use super::rescue::unsaved;

/// The margin is in characters, and is a tenth of what Chromium and Firefox allow.
const MARGIN: i32 = 500_000;
const PROBE_KEY: &str = "counteroffer:probe";

#[wasm_bindgen]
extern "C" {
    /// It throws on a plain `http://` page, which has no `navigator.storage`.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"])]
    fn persist() -> Result<js_sys::Promise, JsValue>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Health {
    Saved,
    /// All is saved, but less than [`MARGIN`] is left.
    NearlyFull,
    Full,
    Blocked,
}

thread_local! {
    static HEALTH: ArcRwSignal<Health> = ArcRwSignal::new(local().map_or(Health::Blocked, |storage| room_in(&storage)));
}

/// Reading it in a view redraws the view when it changes.
pub fn health() -> Health {
    HEALTH.with(ArcRwSignal::get)
}

/// `None` where the browser blocks it.
pub(super) fn local() -> Option<Storage> {
    window().local_storage().ok().flatten()
}

pub fn get(key: &str) -> Option<String> {
    unsaved().get(&key.into()).as_string().or_else(|| local()?.get_item(key).ok()?)
}

pub fn set(key: &str, value: &str) {
    let is_new = local().is_some_and(|storage| storage.get_item(key) == Ok(None));
    unsaved().set(&key.into(), &value.into());
    flush(is_new);
}

pub fn remove(keys: &[String]) {
    for key in keys {
        unsaved().delete(&key.into());
        if let Some(storage) = local() {
            let _ = storage.remove_item(key);
        }
    }
    flush(true);
}

/// Asks the browser, once a visit, not to delete what is stored. It may refuse, so pages also say to download.
///
/// Firefox puts the question to the person, so only the tools ask, and never a game or a study.
pub fn ask_to_keep() {
    static ASKED: Once = Once::new();
    ASKED.call_once(|| {
        if let Ok(answer) = persist() {
            leptos::task::spawn_local(async { drop(JsFuture::from(answer).await) });
        }
    });
}

pub fn keys_under(prefix: &str) -> BTreeSet<String> {
    let stored = local().into_iter().flat_map(|storage| js_sys::Object::keys(&storage));
    let keys = stored.chain(unsaved().keys().into_iter().flatten());
    keys.filter_map(|key| key.as_string()).filter(|key| key.starts_with(prefix)).collect()
}

/// No browser tells its limit, so this tries whether more would fit.
fn room_in(storage: &Storage) -> Health {
    let filler = js_sys::JsString::from("x").repeat(MARGIN);
    let fits = js_sys::Reflect::set(storage, &PROBE_KEY.into(), &filler).unwrap_or(false);
    let _ = storage.remove_item(PROBE_KEY);
    if fits { Health::Saved } else { Health::NearlyFull }
}

/// Writes in order and stops at the first failure, so that what is stored has no gaps.
fn flush(measures_room: bool) {
    let waiting = unsaved();
    let write = |storage: &Storage, key: JsValue| {
        storage.set_item(&key.as_string()?, &waiting.get(&key).as_string()?).ok().map(|()| waiting.delete(&key))
    };
    let health = match local() {
        None => Health::Blocked,
        Some(storage) if waiting.keys().into_iter().flatten().all(|key| write(&storage, key).is_some()) => {
            match HEALTH.with(ArcRwSignal::get_untracked) {
                known @ (Health::Saved | Health::NearlyFull) if !measures_room => known,
                _ => room_in(&storage),
            }
        }
        Some(_) => Health::Full,
    };
    HEALTH.with(|signal| signal.maybe_update(|known| std::mem::replace(known, health) != health));
}
