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
    let unsent = |player: u8| {
        let person = &stored["people"][usize::from(player)];
        let draft = person["stage"].as_u64().zip(typed(&person["draft"]).ok());
        Unsent {
            draft: RwSignal::new(draft.map(|(stage, action)| Draft { stage: stage as usize, action })),
            is_finishing: RwSignal::new(person["is_finishing"] == true),
        }
    };
    (viewer, (0..people).map(unsent).collect())
}

/// An effect that calls this runs again whenever what is unsent changes.
pub fn save<G: Game>(session: &str, viewer: u8, people: &[Unsent<G>]) {
    let person = |unsent: &Unsent<G>| {
        let (stage, draft) = unsent.draft.get().map(|draft| (draft.stage, draft.action)).unzip();
        json!({ "stage": stage, "draft": draft, "is_finishing": unsent.is_finishing.get() })
    };
    let text = json!({ "viewer": viewer, "people": Value::from_iter(people.iter().map(person)) }).to_string();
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
