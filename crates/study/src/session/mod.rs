//! A session: one person's games, answers and timings, in one file.

mod answering;
pub mod participation;
mod points;
pub mod read;
mod released;
mod stream;

pub use answering::asked_of;
pub use points::PointSum;

use counteroffer_engine::Seed;
use counteroffer_log::{AnyRecord, Fault, Format, Timestamp, with_record};
use serde::{Deserialize, Serialize};

use crate::design::{ExitReason, Study};
use crate::session::participation::{Mode, Participation};

/// Its upgrades see only the header, because local storage keeps each game apart. A game has its own version.
pub const FORMAT: Format = Format { name: "counteroffer-session", upgrades: &[] };

/// Read one with [`crate::session::read`], whose errors name their place.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Session {
    #[serde(flatten)]
    pub header: Header,
    pub games: Vec<AnyRecord>,
}

/// All of a session but its games.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Header {
    format: String,
    version: u64,
    pub id: String,
    /// DataPipe refuses a file without it.
    trial_type: String,
    pub started: Timestamp,
    /// The version of Counteroffer that began the session.
    pub software: String,
    pub origin: Origin,
    /// Deals the scenarios and breaks the agents' ties.
    pub seed: Seed,
    /// The part after `#` of the link that began it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub link: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub study: Option<Participation>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Origin {
    FreePlay,
    Tutorial,
    /// Agents alone.
    Match,
    Study,
    /// It began as a copy of a session of free play, cut off before one of its moves.
    Retry,
    /// It is one game of the story.
    Story,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("games[{game}].{fault}")]
pub struct SessionFault {
    pub game: usize,
    pub fault: Fault,
}

impl Header {
    pub fn new(id: String, started: Timestamp, origin: Origin, seed: Seed) -> Self {
        Self {
            format: FORMAT.name.into(),
            version: FORMAT.version(),
            id,
            trial_type: FORMAT.name.into(),
            started,
            software: env!("CARGO_PKG_VERSION").into(),
            origin,
            seed,
            link: None,
            study: None,
        }
    }
}

impl Session {
    /// What a launch check sends to see whether a sink works.
    pub fn test_file(study: &Study, id: String, now: Timestamp) -> Self {
        let header = Header::new(format!("test{id}"), now, Origin::Study, Seed(0));
        let participation =
            Participation { ending: Some(ExitReason::Complete), ..Participation::new(study, Mode::Test, now) };
        Self { header: Header { study: Some(participation), ..header }, games: Vec::new() }
    }

    /// Replays every game, and lists those that do not come out as logged.
    pub fn verify(&self) -> Vec<SessionFault> {
        let check = |(game, record): (usize, &AnyRecord)| {
            with_record!(record, record => record.replay().err()).map(|fault| SessionFault { game, fault })
        };
        self.games.iter().enumerate().filter_map(check).collect()
    }

    /// It is in the middle of a game, or of a series whose length was set, or of a study.
    pub fn is_unfinished(&self) -> bool {
        if let Some(study) = &self.header.study {
            return study.ending.is_none();
        }
        let promised = self.games.last().and_then(|any| with_record!(any, record => record.of)).unwrap_or(0);
        self.finished_games() < self.games.len().max(promised as usize)
    }

    pub fn finished_games(&self) -> usize {
        self.games.iter().filter(|record| record.outcome().is_some()).count()
    }
}
