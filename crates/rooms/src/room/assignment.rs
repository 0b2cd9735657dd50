//! The host as a counter: it balances a study's arms on those who finish.

use counteroffer_study::design::{Arm, ExitReason};
use rand::seq::SliceRandom;

use super::Room;
use crate::member::Member;
use crate::plans::StepKey;

/// Somebody who has been offline for this long counts as a dropout, until they come back.
const DROPOUT_MS: u64 = 10 * 60 * 1_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Progress {
    UnderWay,
    Finished,
    DroppedOut,
}

impl Member {
    pub(super) fn progress(&self, now: u64) -> Progress {
        match self.ending() {
            Some(ExitReason::Complete) => Progress::Finished,
            None if !self.saved.is_removed && self.offline_ms(now) < Some(DROPOUT_MS) => Progress::UnderWay,
            _ => Progress::DroppedOut,
        }
    }

    pub(super) fn arm(&self) -> Option<&str> {
        Some(&self.run.as_ref()?.participation().assignment.as_ref()?.arm)
    }
}

impl Room {
    /// The place of the arm with the fewest who have finished or are under way. An arm whose groups lack a person
    /// is filled first, so that nobody waits for a whole round of the other arms.
    pub(super) fn neediest_arm(&mut self, newcomer: u32) -> usize {
        let arms = self.activity.study().map(|study| study.design.arms()).unwrap_or_default();
        let mut places = Vec::from_iter(0..arms.len());
        places.shuffle(&mut self.rng);
        let need = |&place: &usize| {
            let others = (0..).zip(&self.members).filter(|(number, _)| *number != newcomer);
            let in_arm = others.filter(|(_, other)| other.arm() == Some(&arms[place].name));
            let count = in_arm.filter(|(_, other)| other.progress(self.now.millis) != Progress::DroppedOut).count();
            let in_open_group = count % self.group_size(&arms[place]);
            (count - in_open_group, in_open_group == 0)
        };
        places.into_iter().min_by_key(need).unwrap_or(0)
    }

    fn group_size(&self, arm: &Arm) -> usize {
        let schedule = self.activity.study().map(|study| study.design.schedule(arm)).unwrap_or_default();
        let plans = schedule.iter().filter_map(|scheduled| self.plans.get(&StepKey::of(scheduled)?));
        plans.map(|plan| plan.remote.people()).max().unwrap_or(1)
    }
}
