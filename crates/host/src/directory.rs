//! Finds a room's task by its code. A room is loaded when somebody comes, and put away when everybody has gone.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use anyhow::Result;
use counteroffer_messages::player::RoomKind;
use counteroffer_messages::{Goodbye, RoomCode};
use tokio::sync::{mpsc, oneshot};

use crate::room_task::{self, Input};
use crate::{Shared, clock, locked};

/// A connection waits while this many inputs are ahead of it.
const MOST_INPUTS: usize = 4_096;
/// A game among friends is deleted this long after it was opened. Its players have their own copies.
const FRIENDLY_GAMES_KEPT_MS: u64 = 7 * 24 * 60 * 60 * 1_000;
const SWEEP_EVERY: Duration = Duration::from_secs(60 * 60);

#[derive(Clone)]
pub struct RoomHandle {
    pub kind: RoomKind,
    pub inputs: mpsc::Sender<Input>,
}

#[derive(Default)]
pub struct Directory(Mutex<BTreeMap<RoomCode, RoomHandle>>);

impl Directory {
    /// Takes a room out, unless somebody has got hold of it, and says whether it did.
    pub fn put_away(&self, code: &RoomCode, inputs: &mpsc::Receiver<Input>) -> bool {
        let mut rooms = locked(&self.0);
        inputs.sender_strong_count() == 1 && inputs.is_empty() && rooms.remove(code).is_some()
    }

    pub fn remove(&self, code: &RoomCode) {
        locked(&self.0).remove(code);
    }
}

/// `code` is as a client sent it.
pub async fn find(shared: &Arc<Shared>, code: &str) -> Result<RoomHandle, Goodbye> {
    let code: RoomCode = code.parse().map_err(|_| Goodbye::NoSuchRoom)?;
    // A task that has crashed is started again, from what is on disk.
    let running = |rooms: &BTreeMap<_, RoomHandle>| rooms.get(&code).filter(|room| !room.inputs.is_closed()).cloned();
    if let Some(room) = running(&locked(&shared.directory.0)) {
        return Ok(room);
    }
    let found = shared.database.find_room(&code).await.map_err(|fault| Goodbye::Damaged(fault.to_string()))?;
    let (id, kind) = found.ok_or(Goodbye::NoSuchRoom)?;
    let mut rooms = locked(&shared.directory.0);
    Ok(running(&rooms).unwrap_or_else(|| {
        let (inputs, received) = mpsc::channel(MOST_INPUTS);
        tokio::spawn(room_task::run(shared.clone(), code.clone(), id, received));
        let room = RoomHandle { kind, inputs };
        rooms.insert(code.clone(), room.clone());
        room
    }))
}

impl RoomHandle {
    /// Sends an input that has an answer. The error says why the room has none.
    pub async fn ask<T>(&self, input: impl FnOnce(oneshot::Sender<Result<T, String>>) -> Input) -> Result<T, String> {
        let (sender, answer) = oneshot::channel();
        drop(self.inputs.send(input(sender)).await);
        answer.await.unwrap_or_else(|_| Err("the room has closed".into()))
    }
}

pub async fn delete_old_friendly_games(shared: Arc<Shared>) {
    loop {
        let oldest_kept = clock::wall().unix_millis().saturating_sub(FRIENDLY_GAMES_KEPT_MS);
        let games = shared.database.rooms(true).await.unwrap_or_default();
        for game in games.iter().filter(|game| game.opened.unix_millis() < oldest_kept) {
            if let Ok(room) = find(&shared, &game.room).await {
                drop(room.ask(Input::Delete).await);
            }
        }
        tokio::time::sleep(SWEEP_EVERY).await;
    }
}
