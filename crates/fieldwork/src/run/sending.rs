//! When a run hands its session to the upload queue.

use counteroffer_log::Timestamp;
use counteroffer_study::delivery::Undelivered;

use super::{Effect, StudyRun};
use crate::{Attempt, UploadQueue};

/// A page sends far fewer than one file in this time, so a part that is counted in these is above all that were sent.
pub const MILLIS_A_PART: u64 = 100;

impl StudyRun {
    pub fn uploads(&self) -> &UploadQueue {
        &self.uploads
    }

    /// Full storage forgets the parts that an earlier page sent, and a sink would take a new file under one of their
    /// names for a repeat. So after a reload the parts go on from the session's age.
    pub(super) fn skip_parts_of_earlier_pages(&mut self, now: Timestamp) {
        let age = now.unix_millis().saturating_sub(self.session.header.started.unix_millis());
        // Half the range is six years, and leaves room to count on.
        self.first_free_part = (age / MILLIS_A_PART).min(u64::from(u32::MAX / 2)) as u32;
    }

    /// Sends the session, if there is consent and anything new to send.
    pub(super) fn checkpoint(&mut self, now: Timestamp) {
        let part = self.participation().part.saturating_add(1).max(self.first_free_part);
        if self.participation().has_consented()
            && self.uploads.is_behind(&self.session)
            && self.change(now, |participation| participation.part = part).is_some()
        {
            let attempts = self.uploads.push(&self.session);
            self.request(Effect::SaveUpload);
            self.effects.extend(attempts.into_iter().map(Effect::Send));
        }
    }

    /// Tries again at once, as when the network is back or the participant asks.
    pub fn retry_uploads(&mut self) {
        self.effects.extend(self.uploads.try_now().into_iter().map(Effect::Send));
    }

    pub fn report_upload(&mut self, attempt: &Attempt, result: Result<(), Undelivered>) {
        if result.is_ok() {
            self.request(Effect::SaveUpload);
        }
        self.effects.extend(self.uploads.report(attempt, result).map(Effect::Send));
    }
}
