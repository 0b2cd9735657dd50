//! One person in a room.

use std::sync::Arc;

use counteroffer_fieldwork::StudyRun;
use counteroffer_messages::player::{Refused, Status};
use counteroffer_messages::screen::Company;
use counteroffer_study::Header;
use counteroffer_study::design::ExitReason;
use serde::{Deserialize, Serialize};

use crate::ConnectionId;
use crate::plans::{GroupPlan, StepKey};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct SavedMember {
    /// These are the hashes of the tokens of their latest tabs and devices.
    pub tokens: Vec<String>,
    /// Their link asked for this arm.
    pub arm: Option<String>,
    pub is_own_link: bool,
    /// They sit in this group, as this player.
    pub seat: Option<(u32, u8)>,
    pub is_removed: bool,
    pub is_banned: bool,
    /// They have shared a group with these members.
    pub partners: Vec<u32>,
    /// They are not to be grouped with these members again.
    pub avoided: Vec<u32>,
    /// They have been player 0 so many times, which the next group takes into account to balance the roles.
    pub times_first: u32,
    /// They last sat in this step's game with this number, as this player.
    pub last_sat: Option<(StepKey, u32, u8)>,
    /// This is whom they had played when a withdrawal erased their games.
    pub company: Vec<Company>,
}

/// A member's entry. The header is without the study's file, which the room holds once.
#[derive(Serialize, Deserialize)]
pub(crate) struct MemberEntry<H> {
    #[serde(flatten)]
    pub saved: SavedMember,
    pub header: Option<H>,
}

pub(crate) struct Member {
    pub saved: SavedMember,
    /// Friends have none.
    pub run: Option<StudyRun>,
    pub taken: u64,
    pub refused: Option<(u64, Refused)>,
    pub connection: Option<Connection>,
    /// They went offline, or the room was loaded, at this time.
    pub offline_since: u64,
    pub wait: Option<Wait>,
}

/// What one connection has been sent, so that only changes follow.
pub(crate) struct Connection {
    pub id: ConnectionId,
    pub screen: Option<String>,
    pub heard: Option<usize>,
    /// This is a group, and the version of its lines.
    pub lines: Option<(u32, u64)>,
    pub status: Option<Status>,
}

/// A member's wait for a group.
pub(crate) struct Wait {
    pub step: Option<StepKey>,
    pub plan: Arc<GroupPlan>,
    /// This is the number in its step of the game that they wait for.
    pub game: u32,
    /// Of those who wait, the lowest came first.
    pub turn: u64,
    /// This time counts toward the longest wait.
    pub counted_ms: u64,
    /// This time is to be paid, and is not in their session yet.
    pub unlogged_ms: u64,
}

impl Connection {
    pub fn new(id: ConnectionId) -> Self {
        Self { id, screen: None, heard: None, lines: None, status: None }
    }
}

impl Member {
    /// Somebody who waits to play a dropped game again has seen one player's secrets, and must be that player.
    pub fn kept_player(&self) -> Option<u8> {
        let (wait, (step, game, player)) = self.wait.as_ref().zip(self.saved.last_sat)?;
        ((wait.step, wait.game) == (Some(step), game)).then_some(player)
    }

    pub fn new(saved: SavedMember, run: Option<StudyRun>, now: u64) -> Self {
        Self { saved, run, taken: 0, refused: None, connection: None, offline_since: now, wait: None }
    }

    pub fn is_online(&self) -> bool {
        self.connection.is_some()
    }

    pub fn offline_ms(&self, now: u64) -> Option<u64> {
        (!self.is_online()).then(|| now.saturating_sub(self.offline_since))
    }

    pub fn ending(&self) -> Option<ExitReason> {
        self.run.as_ref()?.participation().ending
    }

    /// The host forgets the id of somebody who has withdrawn, or has left without consenting.
    pub fn is_forgotten(&self) -> bool {
        let has_consented = self.run.as_ref().is_some_and(|run| run.participation().has_consented());
        self.ending().is_some_and(|ending| ending == ExitReason::Withdrawn || !has_consented)
    }

    pub fn id(&self) -> Option<&str> {
        self.run.as_ref()?.participation().participant.as_deref().filter(|_| !self.is_forgotten())
    }

    /// The header as it is stored and exported. A forgotten id stays in memory alone, for the last screen's link.
    pub fn header(&self) -> Option<Header> {
        let mut header = self.run.as_ref()?.session().header.clone();
        if let Some(participation) = header.study.as_mut().filter(|_| self.is_forgotten()) {
            participation.participant = None;
            participation.parameters.clear();
        }
        Some(header)
    }
}
