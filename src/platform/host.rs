//! The host that serves this page, if one does: its requests, and a socket that mends itself.

use counteroffer_log::json::typed;
use counteroffer_messages::{FromHost, Goodbye, PAGE_MARKER, SILENCE_MS, SOCKET_PATH, ToHost};
use futures::channel::mpsc::{self, UnboundedReceiver};
use futures::future::select;
use futures::{FutureExt, StreamExt};
use leptos::prelude::*;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent, WebSocket};

use super::{back_off, history, listen, network, within};

const FIRST_RETRY_MS: u32 = 400;
const LONGEST_RETRY_MS: u32 = 4_000;

pub fn is_here() -> bool {
    document().query_selector(&format!("meta[name={PAGE_MARKER}]")).is_ok_and(|marker| marker.is_some())
}

/// Why a request has no result. Without a status, the host could not be reached.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal {
    pub status: Option<u16>,
    pub cause: String,
}

/// Gives the text of the reply.
pub async fn request(method: &str, path: &str, key: Option<&str>, body: Option<String>) -> Result<String, Refusal> {
    let headers = key.map_or_else(|| json!({}), |key| json!({ "Authorization": format!("Bearer {key}") }));
    let options = json!({ "method": method, "headers": headers, "body": body, "cache": "no-store" });
    match network::request(&format!("./api/{path}"), options, network::PATIENCE_MS).await {
        Ok((200..300, bytes)) => Ok(String::from_utf8_lossy(&bytes).into()),
        Ok((status, bytes)) => Err(Refusal { status: Some(status), cause: String::from_utf8_lossy(&bytes).into() }),
        Err(_) => Err(Refusal { status: None, cause: t!("host-unreachable") }),
    }
}

/// Reads what a host has sent.
pub fn read<T: DeserializeOwned>(text: &str) -> Option<T> {
    typed(&serde_json::from_str::<Value>(text).ok()?).ok()
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Connection {
    /// It has had no news yet, or has been lost and is being mended.
    Connecting,
    Live,
    CannotSave,
    /// The host has ended it, and it stays so until [`Socket::reopen`].
    Ended(Goodbye),
}

/// It closes with its page.
#[derive(Clone, Copy)]
pub struct Socket {
    pub connection: RwSignal<Connection>,
    open: StoredValue<Option<OpenSocket>, LocalStorage>,
    /// It cuts short the wait before the next attempt.
    hurry: StoredValue<mpsc::UnboundedSender<()>>,
}

/// Dropping it closes the socket, and ends the stream of its events.
struct OpenSocket {
    socket: WebSocket,
    _on_event: Closure<dyn Fn(Event)>,
}

impl Drop for OpenSocket {
    fn drop(&mut self) {
        self.socket.set_onopen(None);
        self.socket.set_onmessage(None);
        self.socket.set_onclose(None);
        let _ = self.socket.close();
    }
}

impl Socket {
    /// Each connection opens with what `first` gives. `on_news` is told whether the news is the connection's first.
    pub fn open<T: DeserializeOwned + 'static>(
        first: impl Fn() -> Option<ToHost> + 'static,
        on_news: impl Fn(Self, T, bool) + 'static,
    ) -> Self {
        let (hurry, mut hurried) = mpsc::unbounded();
        let socket = Self {
            connection: RwSignal::new(Connection::Connecting),
            open: StoredValue::new_local(None),
            hurry: StoredValue::new(hurry),
        };
        listen(leptos::ev::online, move |_| socket.hurry());
        listen(leptos::ev::visibilitychange, move |_| socket.hurry());
        listen(leptos::ev::offline, move |_| socket.open.set_value(None));
        leptos::task::spawn_local(async move {
            let mut retry_ms = FIRST_RETRY_MS;
            while let Some(connection) = socket.connection.try_get_untracked() {
                while hurried.next().now_or_never().flatten().is_some() {}
                if let Connection::Ended(_) = connection {
                    hurried.next().await;
                    continue;
                }
                let was_live = socket.serve(&first, &on_news).await;
                socket.open.try_set_value(None);
                if socket
                    .connection
                    .try_get_untracked()
                    .is_some_and(|connection| !matches!(connection, Connection::Ended(_)))
                {
                    socket.set_connection(Connection::Connecting);
                    retry_ms = if was_live { FIRST_RETRY_MS } else { LONGEST_RETRY_MS.min(2 * retry_ms) };
                    select(std::pin::pin!(back_off(retry_ms)), hurried.next()).await;
                }
            }
        });
        socket
    }

    fn hurry(self) {
        self.hurry.try_with_value(|hurry| hurry.unbounded_send(()));
    }

    /// Connects again, after the host has ended the connection.
    pub fn reopen(self) {
        self.set_connection(Connection::Connecting);
        self.hurry();
    }

    fn set_connection(self, connection: Connection) {
        super::set_if_changed(self.connection, connection);
    }

    /// A message is dropped while there is no connection.
    pub fn send(self, message: &ToHost) {
        self.open.try_with_value(|open| {
            let open = open.as_ref().filter(|open| open.socket.ready_state() == WebSocket::OPEN)?;
            open.socket.send_with_str(&message.to_json()).ok()
        });
    }

    fn connect(self) -> Option<UnboundedReceiver<Event>> {
        let folder = history::site();
        let folder = folder.rsplit_once('/').map_or(&*folder, |(folder, _)| folder);
        let socket = WebSocket::new(&format!("{}/{SOCKET_PATH}", folder.replacen("http", "ws", 1))).ok()?;
        let (sender, events) = mpsc::unbounded();
        let on_event = Closure::<dyn Fn(Event)>::new(move |event| drop(sender.unbounded_send(event)));
        let callback = Some(on_event.as_ref().unchecked_ref());
        socket.set_onopen(callback);
        socket.set_onmessage(callback);
        socket.set_onclose(callback);
        self.open.try_set_value(Some(OpenSocket { socket, _on_event: on_event }));
        Some(events)
    }

    /// Runs one connection to its end, and says whether it had any news.
    async fn serve<T: DeserializeOwned>(
        self,
        first: &dyn Fn() -> Option<ToHost>,
        on_news: &dyn Fn(Self, T, bool),
    ) -> bool {
        let Some(mut events) = self.connect() else { return false };
        let mut has_news = false;
        while let Some(event) = within(SILENCE_MS as u32, events.next()).await.flatten() {
            let text = event.dyn_ref::<MessageEvent>().and_then(|message| message.data().as_string());
            match text.map(|text| read::<FromHost<T>>(&text)) {
                _ if self.connection.is_disposed() => break,
                None if event.type_() == "open" => first().iter().for_each(|message| self.send(message)),
                None | Some(Some(FromHost::Goodbye(Goodbye::Busy | Goodbye::TooFast))) => break,
                Some(Some(FromHost::Ping)) => self.send(&ToHost::Pong),
                Some(Some(FromHost::CannotSave)) => self.set_connection(Connection::CannotSave),
                Some(Some(FromHost::News(news))) => {
                    on_news(self, news, !std::mem::replace(&mut has_news, true));
                    self.set_connection(Connection::Live);
                }
                Some(Some(FromHost::Goodbye(goodbye))) => {
                    self.set_connection(Connection::Ended(goodbye));
                    break;
                }
                Some(None) => {
                    self.set_connection(Connection::Ended(Goodbye::BadMessage(t!("host-of-another-version"))));
                    break;
                }
            }
        }
        has_news
    }
}
