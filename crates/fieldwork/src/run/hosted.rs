//! A run that a host keeps. The participant's page is sent only what is on screen.

use std::sync::Arc;

use counteroffer_log::{AnyRecord, Timestamp};
use counteroffer_study::Session;
use counteroffer_study::design::{ExitReason, Study};

use super::{Effect, LinkChoices, Screen, StudyRun};
use crate::UploadQueue;

impl StudyRun {
    /// Begins a session, or goes on with one. It sends to none of the study's sinks, and asks [`super::Counter::Host`]
    /// for the arm. `None` if the session is not a study's.
    pub fn on_host(study: Arc<Study>, mut session: Session, choices: LinkChoices, now: Timestamp) -> Option<Self> {
        let participation = session.header.study.take()?;
        let mut run = Self::new(study, session, participation, choices, None);
        (run.is_hosted, run.uploads) = (true, UploadQueue::new(Vec::new(), None));
        run.translate_on_host();
        run.find_screen(now);
        Some(run)
    }

    pub fn note_waiting(&mut self, millis: u64, now: Timestamp) {
        self.change(now, |participation| *participation.waited_ms.get_or_insert(0) += millis);
    }

    /// Ends the study at the step on screen.
    pub fn end_early(&mut self, reason: ExitReason, now: Timestamp) {
        if let Screen::Step(_) = self.screen {
            self.end(reason, now);
        }
    }

    /// Lets `change` rewrite any game, as when a partner's text must be erased. It says whether it changed that game.
    pub fn amend_games(&mut self, mut change: impl FnMut(&mut AnyRecord) -> bool) {
        for place in 0..self.session.games.len() {
            if change(&mut self.session.games[place]) {
                self.request(Effect::SaveGame(place));
            }
        }
    }
}
