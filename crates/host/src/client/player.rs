//! A client that takes a person's seat, as a page does. Tests and benchmarks simulate people with it.

use anyhow::Result;
use counteroffer_messages::player::{Ask, Join, Refused, Request, SeatView, Status, TypedLine, Update};
use counteroffer_messages::screen::{Page, Screen};
use counteroffer_messages::{FromHost, Goodbye, ToHost};
use data_encoding::HEXLOWER;

use super::Client;

/// It holds all that it has been told.
pub struct Player {
    pub client: Client<Update>,
    pub room: String,
    pub token: String,
    pub screen: Option<Screen>,
    pub view: Option<SeatView>,
    pub lines: Vec<TypedLine>,
    pub status: Status,
    pub cannot_save: bool,
    pub goodbye: Option<Goodbye>,
    /// This is the request that has yet to be acknowledged.
    pub pending: Option<Ask>,
}

impl Player {
    /// Makes a request to join a room, with a new token.
    pub fn newcomer(room: &str, id: Option<&str>) -> Join {
        let token = HEXLOWER.encode(&crate::random::<16>());
        Join { room: room.into(), token, id: id.map(String::from), ..Join::default() }
    }

    /// Sends the request to join. The host's answer is yet to be received.
    pub async fn join(address: &str, join: Join) -> Result<Self> {
        let (room, token) = (join.room.clone(), join.token.clone());
        Ok(Self {
            client: Client::connect(address, &ToHost::Join(join)).await?,
            room,
            token,
            screen: None,
            view: None,
            lines: Vec::new(),
            status: Status::default(),
            cannot_save: false,
            goodbye: None,
            pending: None,
        })
    }

    /// Opens a new connection with the same token, and sends again whatever was not acknowledged.
    pub async fn resume(&mut self, address: &str) -> Result<()> {
        self.client =
            Client::connect(address, &ToHost::Resume { room: self.room.clone(), token: self.token.clone() }).await?;
        self.goodbye = None;
        match self.pending.clone() {
            Some(ask) => self.client.send(&ToHost::Ask(ask)).await,
            None => Ok(()),
        }
    }

    pub fn page(&self) -> Option<&Page> {
        self.screen.as_ref().map(|screen| &screen.page)
    }

    /// Takes in one message, and gives its text.
    pub async fn receive(&mut self) -> Result<String> {
        let (message, text) = self.client.receive().await?;
        self.cannot_save = matches!(message, FromHost::CannotSave);
        match message {
            FromHost::News(Update { screen, view, lines, status, .. }) => {
                if let Some(screen) = screen {
                    (self.screen, self.view) = (Some(*screen), None);
                }
                self.view = view.or(self.view.take());
                self.lines = lines.unwrap_or(std::mem::take(&mut self.lines));
                self.pending.take_if(|ask| ask.number <= status.taken);
                self.status = status;
            }
            FromHost::Goodbye(goodbye) => self.goodbye = Some(goodbye),
            FromHost::Ping | FromHost::CannotSave => {}
        }
        Ok(text)
    }

    /// Sends a request from the screen that it has, and gives the request's number. Any earlier one must be acknowledged.
    pub async fn send(&mut self, request: Request) -> Result<u64> {
        let screen = self.screen.as_ref().map(|screen| screen.id.clone()).unwrap_or_default();
        let ask = self.pending.insert(Ask { number: self.status.taken + 1, screen, request }).clone();
        let number = ask.number;
        self.client.send(&ToHost::Ask(ask)).await.map(|()| number)
    }

    /// Says why an acknowledged request was refused, if it was the latest to be.
    pub fn refusal_of(&self, number: u64) -> Option<Refused> {
        self.status.refused.clone().filter(|(own, _)| *own == number).map(|(_, refused)| refused)
    }
}
