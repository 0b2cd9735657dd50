//! Simulated people and organizers. Each wait ends as soon as what it waits for holds.

use std::ops::{Deref, DerefMut};
use std::time::Duration;

use counteroffer_agents::{AgentSpec, Playable, Start};
use counteroffer_engine::{Rng, with_game};
use counteroffer_host::client::{Client, Player};
use counteroffer_messages::organizer::{Command, Monitor};
use counteroffer_messages::player::{Join, Refused, Request};
use counteroffer_messages::screen::{Ended, Page, Seated};
use counteroffer_messages::{FromHost, Goodbye, ToHost};
use rand::SeedableRng;
use serde_json::{Value, json};
use tokio::time::{sleep, timeout};

use crate::process::Host;

/// A test fails after waiting this long, which only a fault should make it do.
pub const PATIENCE: Duration = Duration::from_secs(90);
/// A simulated person makes fewer requests than a host allows.
pub const PACE: Duration = Duration::from_millis(40);

pub struct Person {
    player: Player,
    /// This is every message that they have been sent.
    pub heard: Vec<String>,
    rng: Rng,
}

impl Deref for Person {
    type Target = Player;

    fn deref(&self) -> &Player {
        &self.player
    }
}

impl DerefMut for Person {
    fn deref_mut(&mut self) -> &mut Player {
        &mut self.player
    }
}

pub fn act(action: Value) -> Request {
    Request::Act { action, by_shortcut: false, heard: None }
}

/// An offer of the used car, at the price with this number.
pub fn offer(price: u16) -> Request {
    act(json!({ "type": "offer", "package": [price] }))
}

pub fn accept(offer: u16) -> Request {
    act(json!({ "type": "accept", "offer": offer }))
}

impl Person {
    /// Returns once the host has let them in or turned them away.
    pub async fn arrive(address: &str, join: Join) -> Self {
        let seed = join
            .id
            .iter()
            .flat_map(|id| id.bytes())
            .fold(7_u64, |seed, byte| seed.wrapping_mul(31).wrapping_add(byte.into()));
        let mut person = Self {
            player: Player::join(address, join).await.unwrap(),
            heard: Vec::new(),
            rng: Rng::seed_from_u64(seed),
        };
        person.until("an answer", |it| it.screen.is_some() || it.goodbye.is_some()).await;
        person
    }

    pub async fn join(host: &Host, room: &str, id: &str) -> Self {
        Self::arrive(&host.address, Player::newcomer(room, Some(id))).await
    }

    /// Two people who play each other, with the one in the first seat first.
    pub async fn pair(host: &Host, room: &str, ids: [&str; 2]) -> [Self; 2] {
        let mut pair = [Self::join(host, room, ids[0]).await, Self::join(host, room, ids[1]).await];
        if pair[0].playing().await.seat > pair[1].playing().await.seat {
            pair.reverse();
        }
        pair
    }

    pub async fn until(&mut self, what: &str, holds: impl Fn(&Player) -> bool) {
        let waiting = async {
            while !holds(&self.player) {
                match self.player.receive().await {
                    Ok(text) => self.heard.push(text),
                    Err(fault) => {
                        panic!("waiting for {what}, the host is lost: {fault:#}, after {:?}", self.player.goodbye)
                    }
                }
            }
        };
        let has_come = timeout(PATIENCE, waiting).await.is_ok();
        assert!(has_come, "{what} did not come; the page is {:?}, with {:?}", self.page(), self.status);
    }

    /// Stays online, and gives up nothing, while something else is waited for.
    pub async fn stay_while<T>(&mut self, other: impl Future<Output = T>) -> T {
        tokio::select! {
            result = other => result,
            () = self.until("the other", |_| false) => unreachable!(),
        }
    }

    pub async fn playing(&mut self) -> Seated {
        self.until("a game", |it| matches!(it.page(), Some(Page::Playing { .. }))).await;
        let Some(Page::Playing { game, .. }) = self.page() else { unreachable!() };
        game.clone()
    }

    pub async fn over(&mut self) {
        self.until("the game's end", |it| matches!(it.page(), Some(Page::Over { .. } | Page::Questions(_)))).await;
    }

    pub async fn ended(&mut self) -> Ended {
        self.until("the ending", |it| matches!(it.page(), Some(Page::Ended(_)))).await;
        let Some(Page::Ended(ended)) = self.page() else { unreachable!() };
        ended.clone()
    }

    pub async fn turned_away(&mut self) -> Goodbye {
        self.until("a goodbye", |it| it.goodbye.is_some()).await;
        self.goodbye.clone().unwrap()
    }

    pub fn is_waiting(&self) -> bool {
        matches!(self.page(), Some(Page::Waiting { .. }))
    }

    pub async fn try_to(&mut self, request: Request) -> Result<(), Refused> {
        let number = self.send(request).await.unwrap();
        self.until("an acknowledgement", |it| it.pending.is_none()).await;
        self.refusal_of(number).map_or(Ok(()), Err)
    }

    pub async fn ask(&mut self, request: Request) {
        assert_eq!(self.try_to(request.clone()).await, Ok(()), "{request:?}");
    }

    /// What they would do now: a move of the agent `random`, or going on. `None` is waiting.
    pub fn next_request(&mut self) -> Option<Request> {
        match self.player.page()? {
            Page::Playing { game, .. } => {
                let view = &self.player.view.as_ref()?.view;
                with_game!(game.kind, G => random_move::<G>(view, &mut self.rng)).map(act)
            }
            Page::Over { .. } if self.status.is_ready => None,
            Page::Over { .. } | Page::Reading { .. } | Page::Consent { .. } => Some(Request::Continue),
            _ => None,
        }
    }

    /// Plays at random and goes on, until this holds.
    pub async fn play_until(&mut self, holds: impl Fn(&Player) -> bool) {
        let playing = async {
            while !holds(&self.player) {
                match self.next_request() {
                    Some(request) => drop(tokio::join!(self.try_to(request), sleep(PACE))),
                    None => self.heard.push(self.player.receive().await.unwrap()),
                }
            }
        };
        let has_come = timeout(PATIENCE, playing).await.is_ok();
        assert!(has_come, "play has stalled at {:?}, with {:?}", self.page(), self.status);
    }

    pub async fn play_to_the_end(&mut self) -> Ended {
        self.play_until(|it| matches!(it.page(), Some(Page::Ended(_)))).await;
        self.ended().await
    }
}

fn random_move<G: Playable>(view: &Value, rng: &mut Rng) -> Option<Value> {
    // In Multi-Issue the agent opens only once some time has passed.
    const LATE: u64 = 60_000;
    let agent = G::agent(&AgentSpec::plain("random"), Start::Trained).unwrap();
    let decision = agent.decide(LATE, &serde_json::from_value(view.clone()).unwrap(), rng);
    decision.actions.first().map(|action| json!(action))
}

pub struct Organizer(Client<Monitor>);

impl Organizer {
    pub async fn of(host: &Host, room: &str) -> Self {
        Self(
            Client::connect(&host.address, &ToHost::Organize { room: room.into(), key: host.key.clone() })
                .await
                .unwrap(),
        )
    }

    pub async fn command(&mut self, command: Command) {
        self.0.send(&ToHost::Command(command)).await.unwrap();
    }

    pub async fn until(&mut self, what: &str, holds: impl Fn(&Monitor) -> bool) -> Monitor {
        let mut latest = None;
        let waiting = async {
            loop {
                match self.0.receive().await.unwrap().0 {
                    FromHost::News(monitor) if holds(&monitor) => return monitor,
                    other => latest = Some(other),
                }
            }
        };
        timeout(PATIENCE, waiting).await.unwrap_or_else(|_| panic!("{what} did not come; the monitor has {latest:?}"))
    }
}
