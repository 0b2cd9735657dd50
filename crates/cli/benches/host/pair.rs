//! Two simulated players who make offers to each other in turn.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use counteroffer_host::client::Player;
use counteroffer_messages::player::Request;
use serde_json::json;

/// The one whose turn it is comes first.
pub struct Pair([Player; 2]);

async fn until(player: &mut Player, holds: impl Fn(&Player) -> bool) -> Result<()> {
    while !holds(player) {
        player.receive().await?;
        ensure!(player.goodbye.is_none(), "the host has turned a player away: {:?}", player.goodbye);
    }
    Ok(())
}

fn heard(player: &Player) -> Option<usize> {
    player.view.as_ref().map(|view| view.heard)
}

impl Pair {
    pub async fn seat(address: &str, room: &str, number: u32) -> Result<Self> {
        let join = |letter: char| Player::join(address, Player::newcomer(room, Some(&format!("{letter}{number}"))));
        let mut players = [join('a').await?, join('b').await?];
        for player in &mut players {
            until(player, |it| it.view.is_some()).await?;
        }
        players.sort_by_key(|player| player.view.as_ref().and_then(|it| it.view["seat"].as_u64()));
        Ok(Self(players))
    }

    /// Answers the host's pings while it waits.
    pub async fn stay_until(&mut self, moment: impl Future<Output = ()>) -> Result<()> {
        let [first, second] = &mut self.0;
        tokio::select! {
            () = moment => Ok(()),
            lost = until(first, |_| false) => lost,
            lost = until(second, |_| false) => lost,
        }
    }

    /// Gives the time until the partner had the offer. It returns when the offer is acknowledged too.
    pub async fn offer(&mut self) -> Result<Duration> {
        let [mover, partner] = &mut self.0;
        let action = json!({ "type": "offer", "keep": [0, 0, 0, 0, 0], "message": null });
        let (before, began) = (heard(partner), Instant::now());
        let number = mover.send(Request::Act { action, by_shortcut: false, heard: None }).await?;
        let arrival = async { until(partner, |it| heard(it) > before).await.map(|()| began.elapsed()) };
        let acknowledgement = async {
            until(mover, |it| it.pending.is_none()).await?;
            ensure!(mover.refusal_of(number).is_none(), "an offer was refused: {:?}", mover.status.refused);
            Ok(())
        };
        let (delay, ()) = tokio::try_join!(arrival, acknowledgement)?;
        self.0.reverse();
        Ok(delay)
    }
}
