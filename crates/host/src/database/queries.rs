//! What a host asks of its database, besides its rooms' commits.

use std::collections::BTreeMap;

use anyhow::Result;
use counteroffer_log::Timestamp;
use counteroffer_messages::RoomCode;
use counteroffer_messages::organizer::RoomSummary;
use counteroffer_messages::player::RoomKind;
use counteroffer_rooms::Write;
use rusqlite::{OptionalExtension, params};

use super::{Database, writer};

const KINDS: [(RoomKind, &str); 3] =
    [(RoomKind::Friends, "friends"), (RoomKind::Class, "class"), (RoomKind::Study, "study")];

fn word_for(kind: RoomKind) -> &'static str {
    KINDS.into_iter().find(|&(known, _)| known == kind).map_or("", |(_, word)| word)
}

fn kind_called(word: &str) -> RoomKind {
    KINDS.into_iter().find(|&(_, known)| known == word).map_or(RoomKind::Study, |(kind, _)| kind)
}

impl Database {
    pub async fn keys(&self) -> Result<Vec<String>> {
        self.call(false, |file| file.prepare("SELECT hash FROM keys")?.query_map([], |row| row.get(0))?.collect()).await
    }

    pub async fn add_key(&self, hash: String, replaces_others: bool) -> Result<()> {
        self.call(false, move |file| {
            let transaction = file.transaction()?;
            transaction.execute("DELETE FROM keys WHERE ?1", [replaces_others])?;
            transaction.execute("INSERT INTO keys VALUES (?1)", [hash])?;
            transaction.commit()
        })
        .await
    }

    /// Stores a new room with its first entries.
    pub async fn add_room(&self, summary: RoomSummary, writes: Vec<Write>) -> Result<()> {
        self.call(false, move |file| {
            let RoomSummary { room, kind, title, opened } = summary;
            let transaction = file.transaction()?;
            transaction.execute(
                "INSERT INTO rooms (code, kind, title, opened) VALUES (?1, ?2, ?3, ?4)",
                params![room, word_for(kind), title, opened.unix_millis() as i64],
            )?;
            writer::write(&transaction, transaction.last_insert_rowid(), &writes)?;
            transaction.commit()
        })
        .await
    }

    /// Gives a room's number in the file, and its kind.
    pub async fn find_room(&self, code: &RoomCode) -> Result<Option<(i64, RoomKind)>> {
        let code = code.to_string();
        self.call(false, move |file| {
            let mut query = file.prepare_cached("SELECT id, kind FROM rooms WHERE code = ?1")?;
            query.query_row([code], |row| Ok((row.get(0)?, kind_called(&row.get::<_, String>(1)?)))).optional()
        })
        .await
    }

    pub async fn entries(&self, room: i64) -> Result<BTreeMap<String, String>> {
        self.call(false, move |file| {
            let mut query = file.prepare_cached("SELECT key, json FROM entries WHERE room = ?1")?;
            query.query_map([room], |row| Ok((row.get(0)?, row.get(1)?)))?.collect()
        })
        .await
    }

    /// Lists the games among friends or else all other rooms, the newest first.
    pub async fn rooms(&self, among_friends: bool) -> Result<Vec<RoomSummary>> {
        self.call(false, move |file| {
            let mut query = file.prepare_cached(
                "SELECT code, kind, title, opened FROM rooms WHERE (kind = 'friends') = ?1 ORDER BY id DESC",
            )?;
            let rows = query.query_map([among_friends], |row| {
                Ok(RoomSummary {
                    room: row.get(0)?,
                    kind: kind_called(&row.get::<_, String>(1)?),
                    title: row.get(2)?,
                    opened: Timestamp::from_unix_millis(row.get::<_, i64>(3)? as u64),
                })
            });
            rows?.collect()
        })
        .await
    }

    pub async fn count_rooms(&self, among_friends: bool) -> Result<u32> {
        let query = "SELECT count(*) FROM rooms WHERE (kind = 'friends') = ?1";
        self.call(false, move |file| file.query_row(query, [among_friends], |row| row.get(0))).await
    }

    pub async fn bytes_in_use(&self) -> Result<u64> {
        let query = "SELECT (page_count - freelist_count) * page_size \
                     FROM pragma_page_count, pragma_freelist_count, pragma_page_size";
        self.call(false, |file| file.query_row(query, [], |row| row.get::<_, i64>(0))).await.map(|bytes| bytes as u64)
    }

    pub async fn delete_room(&self, room: i64) -> Result<()> {
        self.call(true, move |file| file.execute("DELETE FROM rooms WHERE id = ?1", [room]).map(drop)).await
    }
}
