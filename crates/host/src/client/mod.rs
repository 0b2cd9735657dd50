//! The other end of a host's WebSocket, for `counteroffer connect` and for programs that play as people do.

mod player;

use std::marker::PhantomData;

use anyhow::{Context, Result, bail};
use counteroffer_messages::{FromHost, SOCKET_PATH, ToHost};
use futures::{SinkExt, StreamExt};

use crate::socket::SILENCE;
pub use player::Player;
use serde::de::DeserializeOwned;
use tokio::net::TcpStream;
use tokio::time::{Instant, timeout, timeout_at};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

/// Turns a host's address, or any link to its page, into the address of its socket.
pub fn socket_address(link: &str) -> Result<String> {
    let page =
        link.trim().split(['#', '?']).next().unwrap_or_default().trim_end_matches(counteroffer_study::pack::PAGE);
    let (scheme, rest) = page.split_once("://").context("the host's address must begin with http:// or https://")?;
    let scheme = match scheme.to_ascii_lowercase().as_str() {
        "http" => "ws",
        "https" => "wss",
        _ => bail!("the host's address must begin with http:// or https://"),
    };
    Ok(format!("{scheme}://{}/{SOCKET_PATH}", rest.trim_end_matches('/')))
}

/// `T` is the kind of news that follows from the first message.
pub struct Client<T> {
    socket: WebSocketStream<MaybeTlsStream<TcpStream>>,
    heard_at: Instant,
    news: PhantomData<fn() -> T>,
}

impl<T: DeserializeOwned> Client<T> {
    pub async fn connect(link: &str, first: &ToHost) -> Result<Self> {
        let config = WebSocketConfig::default().read_buffer_size(8_192);
        let connecting = connect_async_with_config(socket_address(link)?, Some(config), true);
        let (socket, _) = timeout(SILENCE, connecting).await.context("it does not answer")??;
        let mut client = Self { socket, heard_at: Instant::now(), news: PhantomData };
        client.send(first).await?;
        Ok(client)
    }

    pub async fn send(&mut self, message: &ToHost) -> Result<()> {
        self.send_text(message.to_json()).await
    }

    pub async fn send_text(&mut self, text: String) -> Result<()> {
        Ok(timeout(SILENCE, self.socket.send(Message::text(text))).await.context("it takes nothing")??)
    }

    /// Gives the next message that is no ping, with its text. Nothing is lost if the wait is given up.
    pub async fn receive(&mut self) -> Result<(FromHost<T>, String)> {
        loop {
            let message =
                timeout_at(self.heard_at + SILENCE, self.socket.next()).await.context("it has fallen silent")?;
            self.heard_at = Instant::now();
            let Message::Text(text) = message.context("it has closed the connection")?? else { continue };
            match serde_json::from_str(&text).context("it is of another version")? {
                FromHost::Ping => self.send(&ToHost::Pong).await?,
                message => return Ok((message, text.to_string())),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_link_to_a_host_leads_to_its_socket() {
        for (link, socket) in [
            ("http://127.0.0.1:8080", "ws://127.0.0.1:8080/socket"),
            (" HTTPS://games.example.edu/lab/index.html?id=3#/host?key=abc", "wss://games.example.edu/lab/socket"),
        ] {
            assert_eq!(socket_address(link).unwrap(), socket);
        }
        assert!(socket_address("games.example.edu").is_err());
    }
}
