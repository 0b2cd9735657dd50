//! The database's tables, and how an older file is brought up to date.

use std::path::Path;

use anyhow::{Result, bail};
use rusqlite::Connection;

/// A file's `user_version` is the count of these that it has had. A released one is never changed, only followed.
const MIGRATIONS: [&str; 1] = ["
    CREATE TABLE keys (hash TEXT PRIMARY KEY) STRICT;
    CREATE TABLE rooms (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        code TEXT NOT NULL UNIQUE,
        kind TEXT NOT NULL,
        title TEXT NOT NULL,
        opened INTEGER NOT NULL
    ) STRICT;
    CREATE TABLE entries (
        room INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
        key TEXT NOT NULL,
        json TEXT NOT NULL,
        PRIMARY KEY (room, key)
    ) STRICT;
"];

pub(super) fn open(file: &Path, most_mb: u64) -> Result<Connection> {
    let mut connection = Connection::open(file)?;
    let found: i64 = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
    let Some(missing) = usize::try_from(found).ok().and_then(|found| MIGRATIONS.get(found..)) else {
        bail!("it has version {found}, and this program knows version {}; use a newer one", MIGRATIONS.len());
    };
    // `synchronous` makes a commit outlast a loss of power, and `secure_delete` overwrites what is deleted.
    for (name, value) in
        [("journal_mode", "WAL"), ("synchronous", "FULL"), ("secure_delete", "ON"), ("foreign_keys", "ON")]
    {
        connection.pragma_update(None, name, value)?;
    }
    for (version, migration) in (found + 1..).zip(missing) {
        let transaction = connection.transaction()?;
        transaction.execute_batch(migration)?;
        transaction.pragma_update(None, "user_version", version)?;
        transaction.commit()?;
    }
    let page_bytes: i64 = connection.pragma_query_value(None, "page_size", |row| row.get(0))?;
    connection.pragma_update(None, "max_page_count", (most_mb << 20) as i64 / page_bytes)?;
    // A backup's reader must not hold up the rooms' commits.
    connection.busy_timeout(std::time::Duration::from_millis(100))?;
    Ok(connection)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_from_a_newer_program_is_refused() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("host.sqlite");
        open(&file, 10).unwrap().pragma_update(None, "user_version", 99).unwrap();
        assert!(open(&file, 10).unwrap_err().to_string().starts_with("it has version 99"));
    }
}
