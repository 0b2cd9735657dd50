//! What the organizer's pages ask of the host, with the key that this browser keeps.

use counteroffer_messages::organizer::{Opened, Rooms};
use counteroffer_study::design::Study;
use counteroffer_study::{Session, read};
use serde_json::Value;

use crate::platform::host::{self, Refusal};
use crate::platform::storage;

const KEY_ENTRY: &str = "counteroffer:host-key";
pub const UNAUTHORIZED: u16 = 401;

pub fn key() -> Option<String> {
    storage::get(KEY_ENTRY)
}

/// Takes a key, or the whole link that holds one. Anything else in it could not be sent in a header.
pub fn keep_key(pasted: &str) {
    let key = pasted.rsplit("key=").next().unwrap_or_default();
    storage::set(KEY_ENTRY, &key.replace(|letter: char| !letter.is_ascii_graphic(), ""));
}

pub fn forget_key() {
    storage::remove(&[KEY_ENTRY.into()]);
}

async fn request(method: &str, path: &str, body: Option<String>) -> Result<String, Refusal> {
    host::request(method, path, key().as_deref(), body).await
}

fn unreadable(cause: impl ToString) -> Refusal {
    Refusal { status: None, cause: format!("The host’s answer cannot be read: {}", cause.to_string()) }
}

pub async fn rooms() -> Result<Rooms, Refusal> {
    host::read(&request("GET", "rooms", None).await?).ok_or_else(|| unreadable("it is of another version"))
}

/// Gives the new room's code.
pub async fn open(study: &Value) -> Result<String, Refusal> {
    let opened: Option<Opened> = host::read(&request("POST", "rooms", Some(study.to_string())).await?);
    opened.map(|opened| opened.room).ok_or_else(|| unreadable("it is of another version"))
}

pub async fn delete(room: &str) -> Result<(), Refusal> {
    request("DELETE", &format!("rooms/{room}"), None).await.map(drop)
}

pub async fn study(room: &str) -> Result<Study, Refusal> {
    Study::read(&request("GET", &format!("rooms/{room}/study"), None).await?)
        .map_err(|problems| unreadable(&problems[0]))
}

/// Gives a file of all the room's sessions, or of one group's.
async fn sessions_file(room: &str, group: Option<u32>) -> Result<String, Refusal> {
    let query = group.map(|group| format!("?group={group}")).unwrap_or_default();
    request("GET", &format!("rooms/{room}/sessions{query}"), None).await
}

pub async fn sessions(room: &str, group: Option<u32>) -> Result<Vec<Session>, Refusal> {
    match &*sessions_file(room, group).await? {
        "[]" => Ok(Vec::new()),
        file => read::each_session(file).into_iter().collect::<Result<_, _>>().map_err(unreadable),
    }
}
