//! Stores what the log of an unfinished game lacks: who has the device, and what each person has not yet sent.

use counteroffer_engine::Game;
use counteroffer_log::json::typed;
use leptos::prelude::*;
use serde_json::{Value, json};

use crate::games::{Draft, Unsent};
use crate::platform::storage;
use crate::saving::archive;

/// Gives the player who had the device, and what each person had not sent. A part that cannot be read starts afresh.
pub fn load<G: Game>(session: &str, people: u8) -> (u8, Vec<Unsent<G>>) {
    let text = storage::get(&archive::drafts_key(session)).unwrap_or_default();
    let stored: Value = serde_json::from_str(&text).unwrap_or_default();
    let viewer = (0..people).find(|&player| stored["viewer"] == player).unwrap_or(0);
    (viewer, (0..people).map(|player| read(&stored["people"][usize::from(player)])).collect())
}

fn read<G: Game>(person: &Value) -> Unsent<G> {
    let draft = person["stage"].as_u64().zip(typed(&person["draft"]).ok());
    Unsent {
        draft: RwSignal::new(draft.map(|(stage, action)| Draft { stage: stage as usize, action })),
        is_finishing: RwSignal::new(person["is_finishing"] == true),
    }
}

fn written<G: Game>(unsent: &Unsent<G>) -> Value {
    let (stage, draft) = unsent.draft.get().map(|draft| (draft.stage, draft.action)).unzip();
    json!({ "stage": stage, "draft": draft, "is_finishing": unsent.is_finishing.get() })
}

/// Keeps what a person has not sent in the game on a host that has this name, for as long as the tab is open.
pub fn kept_in_tab<G: Game>(game: &str) -> Unsent<G> {
    const KEY: &str = "counteroffer:room-draft";
    let tab = || window().session_storage().ok().flatten();
    let stored = tab().and_then(|tab| serde_json::from_str::<Value>(&tab.get_item(KEY).ok()??).ok());
    let unsent = read(&stored.filter(|stored| stored["game"] == game).unwrap_or_default()["unsent"]);
    let game = game.to_owned();
    Effect::new(move || {
        let text = json!({ "game": game, "unsent": written(&unsent) }).to_string();
        let _ = tab().map(|tab| tab.set_item(KEY, &text));
    });
    unsent
}

/// An effect that calls this runs again whenever what is unsent changes.
pub fn save<G: Game>(session: &str, viewer: u8, people: &[Unsent<G>]) {
    let text = json!({ "viewer": viewer, "people": Value::from_iter(people.iter().map(written)) }).to_string();
    let is_blank =
        viewer == 0 && people.iter().all(|unsent| unsent.draft.get().is_none() && !unsent.is_finishing.get());
    let key = archive::drafts_key(session);
    let is_news = storage::get(&key).map_or(!is_blank, |stored| stored != text);
    if is_news && archive::has(session) {
        storage::set(&key, &text);
    }
}

pub fn remove(session: &str) {
    let key = archive::drafts_key(session);
    if storage::get(&key).is_some() {
        storage::remove(&[key]);
    }
}
