//! The database's thread. All the commits that have queued up during one write to disk share the next.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::Duration;

use counteroffer_rooms::Write;
use rusqlite::{Connection, Transaction, params};
use tokio::sync::oneshot;

/// A journal that a reader has kept from being emptied is tried again after this long without other work.
const RETRY: Duration = Duration::from_secs(1);

pub(super) enum Order {
    Commit(Commit),
    Call(Box<dyn FnOnce(&mut Writer) + Send>),
}

pub(super) struct Commit {
    pub room: i64,
    pub writes: Arc<Vec<Write>>,
    pub done: oneshot::Sender<Result<(), String>>,
}

pub(super) struct Writer {
    pub connection: Connection,
    /// The journal may still hold data that has been deleted.
    must_empty_journal: bool,
}

impl Writer {
    pub fn new(connection: Connection) -> Self {
        // A crash may have come between a withdrawal and the emptying of the journal.
        Self { connection, must_empty_journal: true }
    }

    pub fn run(mut self, orders: &Receiver<Order>) {
        loop {
            let first = match orders.recv_timeout(RETRY) {
                Ok(order) => order,
                Err(RecvTimeoutError::Disconnected) => return,
                Err(RecvTimeoutError::Timeout) => {
                    if self.must_empty_journal {
                        self.empty_journal();
                    }
                    continue;
                }
            };
            let mut commits = Vec::new();
            for order in Vec::from_iter([first].into_iter().chain(orders.try_iter())) {
                match order {
                    Order::Commit(commit) => commits.push(commit),
                    Order::Call(call) => call(&mut self),
                }
            }
            self.commit(commits);
        }
    }

    fn commit(&mut self, commits: Vec<Commit>) {
        if commits.is_empty() {
            return;
        }
        let result = self.connection.transaction().and_then(|transaction| {
            commits.iter().try_for_each(|commit| write(&transaction, commit.room, &commit.writes))?;
            transaction.commit()
        });
        // One room's writes may be too large for the space that is left, where the others' fit.
        if result.is_err() && commits.len() > 1 {
            return commits.into_iter().for_each(|commit| self.commit(vec![commit]));
        }
        if commits.iter().any(|commit| commit.writes.contains(&Write::Erase)) {
            self.empty_journal();
        }
        let result = result.map_err(|fault| fault.to_string());
        commits.into_iter().for_each(|commit| drop(commit.done.send(result.clone())));
    }

    /// The journal keeps earlier states of the file's pages until it is emptied.
    pub fn empty_journal(&mut self) {
        let is_blocked = self.connection.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get(0));
        self.must_empty_journal = is_blocked.unwrap_or(true);
    }
}

pub(super) fn write(transaction: &Transaction, room: i64, writes: &[Write]) -> rusqlite::Result<()> {
    let mut put = transaction
        .prepare_cached("INSERT INTO entries VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET json = excluded.json")?;
    // A key holds only letters, digits and slashes, all of which sort before a tilde.
    let mut delete =
        transaction.prepare_cached("DELETE FROM entries WHERE room = ?1 AND key >= ?2 AND key < ?2 || '~'")?;
    writes.iter().try_for_each(|write| match write {
        Write::Put { key, json } => put.execute(params![room, key, json]).map(drop),
        Write::DeleteUnder(start) => delete.execute(params![room, start]).map(drop),
        Write::Erase => Ok(()),
    })
}
