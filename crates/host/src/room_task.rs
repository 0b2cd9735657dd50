//! The task that owns one room. It takes all the inputs that are waiting, commits what follows, and only then tells.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use counteroffer_messages::organizer::{Command, Monitor};
use counteroffer_messages::player::{Ask, Join, Update};
use counteroffer_messages::{Goodbye, RoomCode};
use counteroffer_rooms::{ConnectionId, Done, Job, Message, Room, Write};
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, sleep, sleep_until};

use crate::Shared;
use crate::clock::RoomClock;
use crate::outbox::Outbox;

/// One commit takes this many inputs at most, which bounds how long the first of them waits.
const MOST_IN_A_BATCH: usize = 256;
/// While the host cannot save, this many inputs are kept. Past that, connections wait.
const MOST_KEPT: usize = 20_000;
const MONITOR_EVERY: Duration = Duration::from_secs(1);
const SAVE_AGAIN_AFTER: Duration = Duration::from_secs(1);
const PUT_AWAY_AFTER: Duration = Duration::from_secs(60);

pub type PlayerOutbox = Arc<Outbox<Box<Update>>>;
pub type OrganizerOutbox = Arc<Outbox<Box<Monitor>>>;
type Reply<T> = oneshot::Sender<Result<T, String>>;

pub enum Input {
    Join(ConnectionId, PlayerOutbox, Box<Join>),
    Resume(ConnectionId, PlayerOutbox, String),
    Ask(ConnectionId, Ask),
    Organize(ConnectionId, OrganizerOutbox),
    Command(ConnectionId, Command),
    Disconnect(ConnectionId),
    /// Asks for something of the room, as JSON.
    Read(Box<dyn FnOnce(&Room) -> String + Send>, Reply<String>),
    Delete(Reply<()>),
}

struct RoomTask {
    shared: Arc<Shared>,
    code: RoomCode,
    /// This is the room's number in the database.
    id: i64,
    /// No other task has had this number, so none finds this one's agents.
    number: u64,
    room: Room,
    clock: RoomClock,
    players: BTreeMap<ConnectionId, PlayerOutbox>,
    organizers: BTreeMap<ConnectionId, OrganizerOutbox>,
    next_monitor: Instant,
    results: mpsc::UnboundedSender<(u32, Done)>,
    /// These came while the host could not save.
    kept: VecDeque<Input>,
    is_deleted: bool,
}

pub async fn run(shared: Arc<Shared>, code: RoomCode, id: i64, mut inputs: mpsc::Receiver<Input>) {
    static TASKS: AtomicU64 = AtomicU64::new(0);
    let clock = RoomClock::start();
    let room = match load(&shared, &code, id, &clock).await {
        Ok(room) => room,
        Err(cause) => {
            eprintln!("error: room {code} cannot be opened: {cause}");
            shared.directory.remove(&code);
            return refuse_all(&shared, id, inputs, Goodbye::Damaged(cause)).await;
        }
    };
    let (results, mut finished) = mpsc::unbounded_channel();
    let mut task = RoomTask {
        shared,
        code,
        id,
        number: TASKS.fetch_add(1, Ordering::Relaxed),
        room,
        clock,
        players: BTreeMap::new(),
        organizers: BTreeMap::new(),
        next_monitor: Instant::now(),
        results,
        kept: VecDeque::new(),
        is_deleted: false,
    };
    task.serve(&mut inputs, &mut finished).await;
    // Jobs that a deleted room had queued are dropped, since their group is gone.
    task.room.take_jobs();
    task.room.release();
    task.start_jobs();
    if task.is_deleted {
        task.shared.directory.remove(&task.code);
        task.players.values().for_each(|outbox| outbox.goodbye(Goodbye::NoSuchRoom));
        task.organizers.values().for_each(|outbox| outbox.goodbye(Goodbye::NoSuchRoom));
        refuse_all(&task.shared, id, inputs, Goodbye::NoSuchRoom).await;
    }
}

async fn load(shared: &Shared, code: &RoomCode, id: i64, clock: &RoomClock) -> Result<Room, String> {
    let entries = shared.database.entries(id).await.map_err(|fault| fault.to_string())?;
    let (code, now) = (code.clone(), clock.now());
    let loading = tokio::task::spawn_blocking(move || Room::load(code, entries, crate::random(), now));
    loading.await.map_err(|fault| fault.to_string())?
}

/// Answers those who still have hold of a room that is gone or damaged. A damaged one can be deleted.
async fn refuse_all(shared: &Shared, id: i64, mut inputs: mpsc::Receiver<Input>, goodbye: Goodbye) {
    while let Some(input) = inputs.recv().await {
        match input {
            Input::Join(_, outbox, _) | Input::Resume(_, outbox, _) => outbox.goodbye(goodbye.clone()),
            Input::Organize(_, outbox) => outbox.goodbye(goodbye.clone()),
            Input::Read(_, reply) => {
                let cause = if let Goodbye::Damaged(cause) = &goodbye { cause } else { "it has been deleted" };
                drop(reply.send(Err(format!("the room cannot be opened: {cause}"))));
            }
            Input::Delete(reply) => {
                drop(reply.send(shared.database.delete_room(id).await.map_err(|it| it.to_string())))
            }
            Input::Ask(..) | Input::Command(..) | Input::Disconnect(_) => {}
        }
    }
}

impl RoomTask {
    async fn serve(&mut self, inputs: &mut mpsc::Receiver<Input>, finished: &mut mpsc::UnboundedReceiver<(u32, Done)>) {
        let mut last_used = Instant::now();
        while !self.is_deleted {
            let (mut batch, mut results) = (Vec::from(std::mem::take(&mut self.kept)), Vec::new());
            if batch.is_empty() {
                tokio::select! {
                    _ = inputs.recv_many(&mut batch, MOST_IN_A_BATCH) => {}
                    _ = finished.recv_many(&mut results, MOST_IN_A_BATCH) => {}
                    () = sleep_until(self.next_wake()) => {}
                }
            }
            if !(batch.is_empty() && self.players.is_empty() && self.organizers.is_empty()) {
                last_used = Instant::now();
            }
            self.room.advance(self.clock.now());
            results.into_iter().for_each(|(group, done)| self.room.finish(group, done));
            for input in batch {
                self.take(input).await;
            }
            self.room.settle();
            self.save(inputs).await;
            if !self.is_deleted {
                self.tell();
                self.start_jobs();
            }
            if last_used.elapsed() >= PUT_AWAY_AFTER && self.shared.directory.put_away(&self.code, inputs) {
                return;
            }
        }
    }

    fn next_wake(&self) -> Instant {
        let room = self.room.due().map_or(PUT_AWAY_AFTER, |due| self.clock.until(due).min(PUT_AWAY_AFTER));
        let room = Instant::now() + room;
        if self.organizers.is_empty() { room } else { room.min(self.next_monitor) }
    }

    async fn take(&mut self, input: Input) {
        match input {
            Input::Join(connection, outbox, join) => {
                self.players.insert(connection, outbox);
                self.room.join(connection, &join);
            }
            Input::Resume(connection, outbox, token) => {
                self.players.insert(connection, outbox);
                self.room.resume(connection, &token);
            }
            Input::Ask(connection, ask) => self.room.ask(connection, ask),
            Input::Organize(connection, outbox) => {
                self.organizers.insert(connection, outbox);
                self.next_monitor = Instant::now();
            }
            Input::Command(connection, command) => {
                if let (Err(cause), Some(outbox)) = (self.room.command(command), self.organizers.get(&connection)) {
                    outbox.goodbye(Goodbye::BadMessage(cause));
                }
                self.next_monitor = Instant::now();
            }
            Input::Disconnect(connection) => {
                self.players.remove(&connection);
                self.organizers.remove(&connection);
                self.room.disconnect(connection);
            }
            Input::Read(read, reply) => drop(reply.send(Ok(read(&self.room)))),
            Input::Delete(reply) => {
                let result = self.shared.database.delete_room(self.id).await;
                self.is_deleted |= result.is_ok();
                drop(reply.send(result.map_err(|fault| fault.to_string())));
            }
        }
    }

    /// Returns once the room's writes are on disk, or the room is deleted. Until then its clock stands still.
    async fn save(&mut self, inputs: &mut mpsc::Receiver<Input>) {
        let writes: Arc<Vec<Write>> = self.room.take_writes().into();
        let began = Instant::now();
        let mut has_failed = false;
        while !writes.is_empty() && !self.is_deleted {
            let Err(cause) = self.shared.database.commit(self.id, writes.clone()).await else { break };
            if !std::mem::replace(&mut has_failed, true) {
                eprintln!("error: room {} waits, because it cannot be saved: {cause}", self.code);
                self.players.values().for_each(|outbox| outbox.cannot_save());
                self.organizers.values().for_each(|outbox| outbox.cannot_save());
            }
            self.keep_inputs(inputs).await;
        }
        if has_failed && !self.is_deleted {
            eprintln!("Room {} is saved, and goes on.", self.code);
            self.clock.leave_out(began.elapsed());
            self.room.advance(self.clock.now());
            self.room.note_downtime();
            self.next_monitor = Instant::now();
        }
    }

    /// Passes the time until the next try. The organizer can still download the room's data, or delete it.
    async fn keep_inputs(&mut self, inputs: &mut mpsc::Receiver<Input>) {
        let mut time_is_up = std::pin::pin!(sleep(SAVE_AGAIN_AFTER));
        loop {
            let input = tokio::select! {
                Some(input) = inputs.recv(), if self.kept.len() < MOST_KEPT => input,
                () = &mut time_is_up => return,
            };
            match &input {
                Input::Read(..) | Input::Delete(_) => {
                    self.take(input).await;
                    continue;
                }
                Input::Join(_, outbox, _) | Input::Resume(_, outbox, _) => outbox.cannot_save(),
                Input::Organize(_, outbox) => outbox.cannot_save(),
                Input::Ask(..) | Input::Command(..) | Input::Disconnect(_) => {}
            }
            self.kept.push_back(input);
        }
    }

    fn tell(&mut self) {
        for (connection, message) in self.room.take_messages() {
            match (self.players.get(&connection), message) {
                (Some(outbox), Message::Update(update)) => outbox.send(update),
                (Some(outbox), Message::Goodbye(goodbye)) => outbox.goodbye(goodbye),
                (None, _) => {}
            }
        }
        if !self.organizers.is_empty() && self.next_monitor <= Instant::now() {
            let monitor = Box::new(self.room.monitor());
            self.organizers.values().for_each(|outbox| outbox.send(monitor.clone()));
            self.next_monitor = Instant::now() + MONITOR_EVERY;
        }
    }

    fn start_jobs(&mut self) {
        for (group, job) in self.room.take_jobs() {
            let results = self.results.clone();
            match job {
                Job::Think(work) => {
                    self.shared
                        .agent_threads
                        .think((self.number, group), move |agents| drop(results.send((group, work(agents)))));
                }
                Job::Forget => self.shared.agent_threads.forget((self.number, group)),
                Job::Program { name, task, ticket: None } => self.shared.programs.tell(&name, task),
                Job::Program { name, task, ticket: Some(ticket) } => {
                    let reply = self.shared.programs.ask(&name, task);
                    tokio::spawn(async move { results.send((group, Done::Program(ticket, reply.await))).is_ok() });
                }
            }
        }
    }
}
