//! Withdrawing, and the debriefs that are owed to someone who leaves early.

use counteroffer_log::Timestamp;
use counteroffer_study::design::{ExitReason, Step, StepType};

use super::{Effect, Screen, StudyRun};

impl StudyRun {
    /// JATOS takes nothing once its run has ended, so a withdrawal could not reach it after that.
    pub fn may_withdraw(&self) -> bool {
        self.participation().has_consented()
            && !matches!(self.screen, Screen::TakenOver | Screen::Ended(ExitReason::Withdrawn))
            && !self.uploads.is_run_ended()
    }

    /// Erases the games and the answers, and tells the sinks.
    pub fn withdraw(&mut self, now: Timestamp) {
        if !self.may_withdraw() {
            return;
        }
        let debriefs = self.debriefs_for_games_played();
        self.change(now, |participation| {
            participation.withdraw();
            participation.debriefs_owed = Some(debriefs);
        });
        self.session.games.clear();
        self.request(Effect::DeleteGames);
        self.show(Screen::Ended(ExitReason::Withdrawn), now);
    }

    /// The texts that the last screen must show, because whoever leaves early may have been deceived already.
    pub fn debriefs_owed(&self) -> Vec<String> {
        self.debrief_steps_owed().iter().filter_map(|step| step.kind.text()).map(String::from).collect()
    }

    pub(super) fn debrief_steps_owed(&self) -> Vec<&Step> {
        let participation = self.participation();
        let ids = match (participation.ending, &participation.debriefs_owed) {
            (Some(ExitReason::Withdrawn), Some(ids)) => ids.clone(),
            // Version 1 did not note them, and the condition is erased, so only those that everyone gets are known.
            (Some(ExitReason::Withdrawn), None) => self.debrief_ids(|step| step.only.is_empty()),
            (None | Some(ExitReason::Complete), _) => Vec::new(),
            (Some(_), _) => self.debriefs_for_games_played(),
        };
        let is_owed = |step: &&Step| step.kind.step_type() == StepType::Debrief && ids.contains(&step.id);
        self.design().steps.iter().filter(is_owed).collect()
    }

    fn debriefs_for_games_played(&self) -> Vec<String> {
        if self.session.games.is_empty() { Vec::new() } else { self.debrief_ids(|_| true) }
    }

    fn debrief_ids(&self, is_meant: fn(&Step) -> bool) -> Vec<String> {
        let steps = self.schedule().into_iter().map(|scheduled| scheduled.step);
        let debriefs = steps.filter(|step| step.kind.step_type() == StepType::Debrief && is_meant(step));
        debriefs.map(|step| step.id.clone()).collect()
    }
}
