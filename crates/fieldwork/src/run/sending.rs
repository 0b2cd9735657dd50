//! When a run hands its session to the upload queue.

use counteroffer_log::Timestamp;
use counteroffer_study::delivery::Undelivered;

use super::{Effect, Screen, StudyRun};
use crate::{Attempt, UploadQueue};

impl StudyRun {
    pub fn uploads(&self) -> &UploadQueue {
        &self.uploads
    }

    /// Sends the session, if there is consent and anything new to send.
    pub(super) fn checkpoint(&mut self, now: Timestamp) {
        if self.participation().has_consented()
            && self.uploads.is_behind(&self.session)
            && self.change(now, |participation| participation.part += 1).is_some()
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

    /// Whether JATOS may be told that the run is over. It is true only the first time.
    pub fn claim_end_of_run(&mut self) -> bool {
        if self.screen == Screen::StoodDown {
            return false;
        }
        self.request(Effect::SaveUpload);
        self.uploads.claim_end_of_run()
    }
}
