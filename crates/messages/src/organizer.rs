//! What a teacher or a researcher sees of a room, and can do in it.
//!
//! These requests carry the host's key as `Authorization: Bearer KEY`. A refusal's body says why, as plain text.
//!
//! | Request | Body | Reply |
//! |---|---|---|
//! | `GET api/rooms` | | [`Rooms`] |
//! | `POST api/rooms` | A study file | [`Opened`] |
//! | `GET api/rooms/CODE/sessions` | | A list of sessions |
//! | `GET api/rooms/CODE/sessions?group=N` | | The sessions of one group's people |
//! | `GET api/rooms/CODE/study` | | The study file |
//! | `DELETE api/rooms/CODE` | | |

use counteroffer_engine::{Ending, Points};
use counteroffer_log::Timestamp;
use counteroffer_study::design::ExitReason;
use serde::{Deserialize, Serialize};

use crate::player::RoomKind;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Opened {
    pub room: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rooms {
    /// The newest is first. Games among friends are not listed.
    pub rooms: Vec<RoomSummary>,
    /// These are the names of the agents that are connected now.
    pub programs: Vec<String>,
    /// Other devices reach the host at this address. There is none if it listens only on loopback.
    pub address: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomSummary {
    pub room: String,
    pub kind: RoomKind,
    pub title: String,
    pub opened: Timestamp,
}

/// A `group` of `None` means the whole room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Command {
    Pause {
        group: Option<u32>,
        is_paused: bool,
    },
    MoreTime {
        group: Option<u32>,
        seconds: u32,
    },
    /// An empty text takes the message down.
    Announce {
        group: Option<u32>,
        text: String,
    },
    /// Gives an agent the seat of this player.
    Replace {
        group: u32,
        player: u8,
    },
    /// Starts a waiting person's game now, with agents in the empty seats.
    StartWithAgents {
        member: u32,
    },
    /// Drops a group's unfinished game, and sends its people back to wait for other partners.
    PairAgain {
        group: u32,
    },
    /// Someone who is removed can come back, unless they are banned. Removing them again lifts a ban.
    Remove {
        member: u32,
        is_banned: bool,
    },
    /// While people are held, no game begins. Letting them go pairs all who wait, at random.
    Hold(bool),
    AllowTyping(bool),
    Close(bool),
    /// Sets the ids or the nicknames of those who are expected.
    Roster(Vec<String>),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Controls {
    pub is_paused: bool,
    pub is_holding: bool,
    pub is_typing_off: bool,
    /// The room takes no newcomers.
    pub is_closed: bool,
    pub roster: Vec<String>,
    /// This is the message to the whole room, with its number.
    pub announcement: Option<(u32, String)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Monitor {
    pub kind: RoomKind,
    pub title: String,
    pub controls: Controls,
    /// Some step seats people with each other.
    pub has_groups: bool,
    pub members: Vec<MemberRow>,
    pub groups: Vec<GroupRow>,
    pub arms: Vec<ArmRow>,
    /// These say what the host does otherwise than the study asks, and what has gone wrong.
    pub notes: Vec<String>,
    /// It grows whenever the room's finished games or endings change, so that results are fetched only then.
    pub results_version: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MemberRow {
    pub number: u32,
    /// This is their id or nickname, or else a name made of their number.
    pub name: String,
    pub arm: Option<String>,
    pub state: MemberState,
    /// They have been offline for so long.
    pub offline_s: Option<u64>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum MemberState {
    /// They are at the step with this id, which has no game.
    AtStep(String),
    Waiting {
        seconds: u64,
    },
    InGroup(u32),
    Removed {
        is_banned: bool,
    },
    Ended(ExitReason),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GroupRow {
    pub number: u32,
    /// Every copy of the group's games has this as its `hosted.group`.
    pub name: String,
    pub step: String,
    /// The seats are those of the latest game, in order.
    pub seats: Vec<SeatRow>,
    /// The latest game's number in its step, from 1, and the step's count of games.
    pub game: [u32; 2],
    pub offers: usize,
    pub lines: usize,
    pub state: GroupState,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatRow {
    pub player: u8,
    pub role: String,
    /// The person who was given the seat. Otherwise it was an agent's.
    pub member: Option<u32>,
    /// The agent that has the seat now.
    pub agent: Option<String>,
    pub offline_s: Option<u64>,
    pub score: Option<Points>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum GroupState {
    /// Nobody has moved for `quiet_s`.
    Playing {
        quiet_s: u64,
    },
    Paused,
    BetweenGames,
    /// The group's last game ended so.
    Finished(Ending),
    /// The group was split up, or all its people left, before a game's end.
    Dropped,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ArmRow {
    /// It is empty for those who have no arm yet, and in a study without conditions.
    pub name: String,
    pub arrived: usize,
    pub under_way: usize,
    pub finished: usize,
    /// They ended early, or have been offline for ten minutes.
    pub dropped_out: usize,
    /// These three count each person's finished games that count.
    pub games: usize,
    pub deals: usize,
    pub gain_sum: f64,
}
