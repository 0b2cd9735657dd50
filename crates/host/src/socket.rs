//! One WebSocket: who it is, its limits, and its signs of life.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use axum::extract::ws::{Message, WebSocket};
use axum::extract::{State, WebSocketUpgrade};
use axum::http::HeaderMap;
use axum::response::{IntoResponse, Response};
use counteroffer_agents::Remote;
use counteroffer_messages::player::RoomKind;
use counteroffer_messages::{FromHost, Goodbye, MOST_MESSAGE_BYTES, PING_MS, SILENCE_MS, ToHost, too_long};
use counteroffer_rooms::ConnectionId;
use serde::Serialize;
use tokio::time::{Instant, sleep_until, timeout};
use tokio_tungstenite::tungstenite;

use crate::directory::{self, RoomHandle};
use crate::limits::RateLimit;
use crate::outbox::{News, Outbox};
use crate::room_task::{Input, PlayerOutbox};
use crate::{Shared, api};

pub const SILENCE: Duration = Duration::from_millis(SILENCE_MS);
/// Closing with unread data resets a connection, which can lose the goodbye. So the client has this long to go first.
const LINGER: Duration = Duration::from_secs(1);
/// The library's own buffer of 128 KiB would be most of a host's memory.
const READ_BUFFER_BYTES: usize = 2_048;

/// Why a connection ends. Without a goodbye, the client has gone.
type End = Option<Goodbye>;

pub async fn upgrade(State(shared): State<Arc<Shared>>, headers: HeaderMap, upgrade: WebSocketUpgrade) -> Response {
    if let Err(refusal) = api::check_origin(&headers) {
        return refusal.into_response();
    }
    let place = shared.connections.clone().try_acquire_owned();
    let upgrade = upgrade.max_message_size(MOST_MESSAGE_BYTES).max_frame_size(MOST_MESSAGE_BYTES);
    upgrade.read_buffer_size(READ_BUFFER_BYTES).write_buffer_size(0).on_upgrade(async move |socket| {
        let mut connection =
            Connection { socket, rate: RateLimit::for_person(), heard_at: Instant::now(), pinged_at: Instant::now() };
        let end =
            if place.is_ok() { connection.serve(&shared).await.unwrap_or_else(|end| end) } else { Some(Goodbye::Busy) };
        if let Some(goodbye) = end {
            drop(connection.send_text(to_json(&FromHost::<()>::Goodbye(goodbye))).await);
            drop(timeout(LINGER, connection.socket.send(Message::Close(None))).await);
            tokio::time::sleep(LINGER).await;
        }
    })
}

struct Connection {
    socket: WebSocket,
    rate: RateLimit,
    heard_at: Instant,
    pinged_at: Instant,
}

fn out_of_place() -> End {
    Some(Goodbye::BadMessage("this connection takes no such message now".into()))
}

impl Connection {
    /// The first message says what kind of client it is. An error ends the connection before it is any.
    async fn serve(&mut self, shared: &Arc<Shared>) -> Result<End, End> {
        static CONNECTIONS: AtomicU64 = AtomicU64::new(0);
        let id = CONNECTIONS.fetch_add(1, Ordering::Relaxed);
        let outbox: PlayerOutbox = Outbox::new().into();
        let ask = |message| if let ToHost::Ask(ask) = message { Some(Input::Ask(id, ask)) } else { None };
        Ok(match timeout(SILENCE, self.receive()).await.map_err(|_| None)?? {
            ToHost::Join(join) => {
                let room = directory::find(shared, &join.room).await?;
                self.in_room(&room, id, Input::Join(id, outbox.clone(), join.into()), &outbox, ask).await
            }
            ToHost::Resume { room, token } => {
                let room = directory::find(shared, &room).await?;
                self.in_room(&room, id, Input::Resume(id, outbox.clone(), token), &outbox, ask).await
            }
            ToHost::Organize { key, .. } | ToHost::Connect { key, .. } if !shared.keys.admit(&key) => {
                Some(Goodbye::WrongKey)
            }
            ToHost::Organize { room, .. } => {
                let room = Some(directory::find(shared, &room).await?).filter(|room| room.kind != RoomKind::Friends);
                let outbox = Arc::new(Outbox::new());
                let command =
                    |message| if let ToHost::Command(it) = message { Some(Input::Command(id, it)) } else { None };
                let first = Input::Organize(id, outbox.clone());
                self.in_room(&room.ok_or(Goodbye::NoSuchRoom)?, id, first, &outbox, command).await
            }
            ToHost::Connect { name, .. } => {
                self.as_program(shared, &Remote::program_name(&name).map_err(Goodbye::BadMessage)?).await
            }
            ToHost::Ask(_) | ToHost::Command(_) | ToHost::Answer(_) | ToHost::Pong => out_of_place(),
        })
    }

    /// `input_of` gives nothing for a message that this kind of client may not send.
    async fn in_room<T: News>(
        &mut self,
        room: &RoomHandle,
        id: ConnectionId,
        first: Input,
        outbox: &Outbox<T>,
        input_of: impl Fn(ToHost) -> Option<Input>,
    ) -> End {
        let mut next = Ok(first);
        while let Ok(input) = next {
            next = match room.inputs.send(input).await {
                // A room that has crashed is loaded again when its people reconnect.
                Err(_) => Err(None),
                Ok(()) => tokio::select! {
                    message = self.next_message(outbox) => message.and_then(|it| input_of(it).ok_or_else(out_of_place)),
                    () = room.inputs.closed() => Err(None),
                },
            };
        }
        drop(room.inputs.send(Input::Disconnect(id)).await);
        next.err().flatten()
    }

    async fn as_program(&mut self, shared: &Shared, name: &str) -> End {
        self.rate = RateLimit::for_program();
        let program = shared.programs.connect(name);
        let end = loop {
            match self.next_message(&program.outbox).await {
                Ok(ToHost::Answer(answer)) => program.take(answer),
                Ok(_) => break out_of_place(),
                Err(end) => break end,
            }
        };
        shared.programs.disconnect(name, &program);
        end
    }

    /// Sends what the outbox has, until the client says something other than that it is there.
    async fn next_message<T: News>(&mut self, outbox: &Outbox<T>) -> Result<ToHost, End> {
        loop {
            let (silent_at, ping_at) = (self.heard_at + SILENCE, self.pinged_at + Duration::from_millis(PING_MS));
            tokio::select! {
                biased;
                message = outbox.next() => match message {
                    FromHost::Goodbye(goodbye) => return Err(Some(goodbye)),
                    message => self.send_text(to_json(&message)).await?,
                },
                message = self.receive() => match message? {
                    ToHost::Pong => {}
                    message => return Ok(message),
                },
                () = sleep_until(silent_at) => return Err(None),
                () = sleep_until(ping_at) => {
                    self.pinged_at = Instant::now();
                    self.send_text(to_json(&FromHost::<()>::Ping)).await?;
                }
            }
        }
    }

    async fn receive(&mut self) -> Result<ToHost, End> {
        loop {
            let message = self.socket.recv().await.ok_or(None)?.map_err(|fault| {
                let fault = fault.into_inner().downcast::<tungstenite::Error>().ok()?;
                match *fault {
                    tungstenite::Error::Capacity(_) => Some(Goodbye::BadMessage(too_long())),
                    tungstenite::Error::Utf8(_) => Some(Goodbye::BadMessage("it is not UTF-8".into())),
                    _ => None,
                }
            })?;
            self.heard_at = Instant::now();
            if !self.rate.allows_one() {
                return Err(Some(Goodbye::TooFast));
            }
            match message {
                Message::Text(text) => return ToHost::read(&text).map_err(|cause| Some(Goodbye::BadMessage(cause))),
                Message::Binary(_) => return Err(Some(Goodbye::BadMessage("it must be text".into()))),
                Message::Close(_) => return Err(None),
                Message::Ping(_) | Message::Pong(_) => {}
            }
        }
    }

    /// A client that takes nothing for as long as a silence has gone.
    async fn send_text(&mut self, text: String) -> Result<(), End> {
        timeout(SILENCE, self.socket.send(Message::text(text))).await.ok().and_then(Result::ok).ok_or(None)
    }
}

fn to_json(message: &impl Serialize) -> String {
    serde_json::to_string(message).expect("a message is plain data")
}
