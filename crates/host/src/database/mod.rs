//! The SQLite file. One thread owns it, and commits the writes of all rooms together.

mod queries;
mod schema;
mod writer;

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::{Arc, mpsc};

use anyhow::{Context, Result, anyhow};
use counteroffer_rooms::Write;
use rusqlite::Connection;
use tokio::sync::oneshot;

use self::writer::{Commit, Order, Writer};

const FILE: &str = "counteroffer.sqlite";
const LOCK_FILE: &str = "host.lock";

pub struct Database {
    orders: mpsc::Sender<Order>,
    /// Two hosts on one file would each take its rooms for their own.
    _lock: File,
}

impl Database {
    /// Makes the folder and the file if they are missing. It also gives the file's path.
    pub fn open(folder: &Path, most_mb: u64) -> Result<(Self, PathBuf)> {
        let mut builder = fs::DirBuilder::new();
        // The folder holds participants' data, so other users of the computer may not read it.
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        let lock = builder.recursive(true).create(folder).and_then(|()| File::create(folder.join(LOCK_FILE)));
        let lock = lock.with_context(|| format!("cannot write in the folder {}", folder.display()))?;
        lock.try_lock()
            .map_err(|_| anyhow!("another host is using {}; give this one its own --data", folder.display()))?;

        let file = folder.join(FILE);
        let connection = schema::open(&file, most_mb).with_context(|| format!("cannot open {}", file.display()))?;
        let (orders, received) = mpsc::channel();
        std::thread::Builder::new().name("database".into()).spawn(move || Writer::new(connection).run(&received))?;
        Ok((Self { orders, _lock: lock }, file))
    }

    /// Makes a room's writes together. They are on disk when it returns.
    pub async fn commit(&self, room: i64, writes: Arc<Vec<Write>>) -> Result<(), String> {
        let (done, result) = oneshot::channel();
        let _ = self.orders.send(Order::Commit(Commit { room, writes, done }));
        result.await.unwrap_or_else(|_| Err("the database has closed".into()))
    }

    /// Runs work of its own on the database's thread. `erases` says that it deletes people's data.
    async fn call<T: Send + 'static>(
        &self,
        erases: bool,
        work: impl FnOnce(&mut Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T> {
        let (done, result) = oneshot::channel();
        let _ = self.orders.send(Order::Call(Box::new(move |writer| {
            let result = work(&mut writer.connection);
            if erases {
                writer.empty_journal();
            }
            drop(done.send(result));
        })));
        Ok(result.await.context("the database has closed")??)
    }
}
