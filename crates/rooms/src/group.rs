//! The players who share a series.

use std::collections::BTreeMap;
use std::sync::Arc;

use counteroffer_engine::Seed;
use counteroffer_log::AnyRecord;
use counteroffer_messages::organizer::GroupRow;
use serde::{Deserialize, Serialize};

use crate::Now;
use crate::entries::Entries;
use crate::plans::{GroupPlan, StepKey};
use crate::series::{self, AnySeries, Mover, SeriesSetup};

/// Who was given a player's seat when the group was formed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Holder {
    Member(u32),
    Agent,
    Program(String),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum PlayerState {
    #[default]
    Seated,
    /// They have asked for the next game.
    Ready,
    /// An agent has their seat.
    Replaced,
    /// They left before the series' end, and nobody has their seat.
    Left,
    /// They have gone on after the series' end.
    Finished,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct SavedPlayer {
    pub holder: Holder,
    pub standing: PlayerState,
    /// These are their answers on each game's own screens, by the game's number in the series.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub answers: Vec<BTreeMap<String, String>>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct SavedGroup {
    /// Friends are in no step.
    pub step: Option<StepKey>,
    /// The group plays `count` of the step's games, from the one with this number.
    pub first_game: u32,
    pub count: Option<u32>,
    /// It plays no further game, whatever its count.
    pub is_cut_short: bool,
    pub agents_seed: Seed,
    pub players: Vec<SavedPlayer>,
    pub is_paused: bool,
    pub announcement: Option<(u32, String)>,
    /// Once its people have all gone on, they hold its games, and this is all that the group keeps.
    pub summary: Option<GroupRow>,
}

pub(crate) struct Group {
    pub saved: SavedGroup,
    /// It is gone once the group has a summary.
    pub live: Option<LiveGroup>,
}

pub(crate) struct LiveGroup {
    pub plan: Arc<GroupPlan>,
    pub series: Box<dyn AnySeries>,
    /// How long each player has kept the others waiting, by player.
    pub delays: Vec<Delay>,
    /// Anybody's latest action or line made the count so large, at this time.
    pub activity: (usize, u64),
    pub settled_at: u64,
    pub due: u64,
    /// The members have their copies of the finished game with this number, with the lines of this version.
    pub copied: Option<(u32, u64)>,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Delay {
    pub offline_ms: u64,
    pub idle_ms: u64,
    /// These say which of the two is growing.
    pub is_offline: bool,
    pub is_idle: bool,
    /// The count of their actions and lines, which ends their idleness when it grows.
    pub activity: usize,
    /// Nobody has acted or typed since they did.
    pub was_last: bool,
}

impl SavedPlayer {
    pub fn is_seated(&self) -> bool {
        matches!(self.standing, PlayerState::Seated | PlayerState::Ready)
    }

    pub fn member(&self) -> Option<u32> {
        if let Holder::Member(member) = self.holder { Some(member) } else { None }
    }

    fn mover(&self) -> Mover {
        match &self.holder {
            _ if self.standing == PlayerState::Replaced => Mover::Agent,
            Holder::Member(_) => Mover::Person,
            Holder::Agent => Mover::Agent,
            Holder::Program(name) => Mover::Program(name.clone()),
        }
    }
}

impl SavedGroup {
    /// Lists the people who still have their seats, each as a player and a member.
    pub fn seated(&self) -> impl Iterator<Item = (u8, u32)> {
        let seated = (0..).zip(&self.players).filter(|(_, own)| own.is_seated());
        seated.filter_map(|(player, own)| Some((player, own.member()?)))
    }

    pub fn player(&mut self, player: u8) -> &mut SavedPlayer {
        &mut self.players[usize::from(player)]
    }

    pub fn answers(&self, player: u8, game: u32) -> BTreeMap<String, String> {
        self.players[usize::from(player)].answers.get(game as usize).cloned().unwrap_or_default()
    }
}

impl LiveGroup {
    pub fn open(
        number: u32,
        name: String,
        saved: &SavedGroup,
        plan: Arc<GroupPlan>,
        entries: &Entries,
        now: Now,
    ) -> Result<Self, String> {
        if saved.players.len() != usize::from(plan.players()) {
            return Err(format!("group/{number}: it must have {} players", plan.players()));
        }
        let series = plan.series_from(saved.first_game, saved.count, saved.agents_seed);
        let movers = saved.players.iter().map(SavedPlayer::mover).collect();
        let series =
            series::open(SeriesSetup { group: number, name, plan: plan.clone(), series, movers }, entries, now)?;
        Ok(Self {
            plan,
            activity: (series.activity(None), now.millis),
            series,
            delays: vec![Delay::default(); saved.players.len()],
            settled_at: now.millis,
            due: now.millis,
            copied: None,
        })
    }

    pub fn has_more_games(&self, saved: &SavedGroup) -> bool {
        !saved.is_cut_short && !self.plan.is_played_out(self.series.games_begun(), saved.count)
    }

    /// The number in the series of the latest game, if one has begun.
    pub fn latest_game(&self) -> Option<u32> {
        self.series.games_begun().checked_sub(1)
    }

    pub fn latest_copy(&self, saved: &SavedGroup, player: u8) -> Option<AnyRecord> {
        let game = self.latest_game()?;
        self.series.copy(game, player, saved.answers(player, game))
    }
}
