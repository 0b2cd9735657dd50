//! Sessions of which a survey has kept the summary, but no log that can be read.

use counteroffer_log::json;
use counteroffer_study::design::ExitReason;
use counteroffer_study::participation::Mode;
use serde::Deserialize;

use crate::input::UnreadableInput;
use crate::{Dataset, ReplayedSession};

/// What the participant's page told the survey. Nothing in it can be checked.
#[derive(Deserialize)]
pub(crate) struct Summary {
    pub session: String,
    pub study: Option<String>,
    pub mode: Option<Mode>,
    pub participant: Option<String>,
    pub ending: Option<ExitReason>,
    /// The bonus that they were shown.
    pub bonus: Option<String>,
}

impl Summary {
    pub fn of(reject: &UnreadableInput) -> Option<Self> {
        json::typed(&reject.summary()?).ok()
    }

    /// It is of somebody who withdrew from its study, in this session or in another.
    pub fn is_withdrawn(&self, set: &Dataset) -> bool {
        let is_theirs = |replayed: &ReplayedSession| {
            let is_same_person = replayed.study().is_some_and(|own| {
                let ids = own.participant.as_ref().zip(self.participant.as_ref());
                self.study.as_ref() == Some(&own.name)
                    && ids.is_some_and(|(one, other)| one.to_lowercase() == other.to_lowercase())
            });
            // A summary has no hash, so one that says "complete" may be from another study of the same name.
            replayed.id() == self.session || (is_same_person && self.ending != Some(ExitReason::Complete))
        };
        set.withdrawn.iter().any(|replayed| is_theirs(replayed))
    }

    /// Another file has its session as far as the summary goes, so the missing log loses nothing.
    fn is_read_elsewhere(&self, set: &Dataset) -> bool {
        let mut copies = set.members.iter().map(|flagged| &flagged.case).filter(|copy| copy.id() == self.session);
        copies.any(|copy| self.ending.is_none_or(|ending| copy.has_ended_as(ending)))
    }
}

impl Dataset {
    /// Leaves out each survey row whose session was read from another file, or has been withdrawn.
    pub fn still_unread<'a>(&self, rejects: &'a [UnreadableInput]) -> Vec<&'a UnreadableInput> {
        let is_settled = |summary: Summary| summary.is_withdrawn(self) || summary.is_read_elsewhere(self);
        rejects.iter().filter(|reject| !Summary::of(reject).is_some_and(is_settled)).collect()
    }
}
