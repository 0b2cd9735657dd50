//! How a run in JATOS is ended. After that JATOS takes no data, and no longer serves the page.

use counteroffer_study::design::{ExitReason, Sink};

use super::{Effect, Screen, StudyRun};

/// The parameter under which a session logs the JATOS run that began it.
const RUN_ID: &str = "studyResultId";

/// Older versions of jatos.js put a message into an address without encoding it, so each is a few plain words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum JatosEnding {
    End {
        successful: bool,
        message: String,
    },
    /// JATOS deletes all the data of the run, with the results that reloads have opened.
    Abort {
        message: String,
    },
}

impl StudyRun {
    pub fn has_jatos_run(&self) -> bool {
        self.design().sinks.contains(&Sink::Jatos {}) && self.participation().mode.sends_data()
    }

    /// Says how to end the JATOS run that has these ids. It says so once, and only when JATOS has the last file.
    pub fn claim_jatos_ending(&mut self, ids: &[(String, String)]) -> Option<JatosEnding> {
        let Screen::Ended(reason) = self.screen else { return None };
        let lacks_the_file = self.uploads.owed().iter().any(|(sink, _)| *sink == Sink::Jatos {});
        if !self.has_jatos_run() || lacks_the_file || !self.uploads.claim_end_of_run() {
            return None;
        }
        self.request(Effect::SaveUpload);
        let message = match reason {
            ExitReason::Complete => "complete".into(),
            ExitReason::NoConsent => "no-consent".into(),
            ExitReason::FailedCheck => "failed-check".into(),
            ExitReason::UnusableDevice => "unusable-device".into(),
            ExitReason::ScreenedOut => "screened-out".into(),
            ExitReason::NoPartner => "no-partner".into(),
            ExitReason::Absent => "absent".into(),
            ExitReason::Withdrawn => format!("withdrawn {}", self.session.header.id),
        };
        // An abort cannot reach the data of an earlier run, and would delete the note that disowns that data.
        let this_run = ids.iter().find(|(name, _)| name == RUN_ID).map(|(_, id)| id);
        let began_in_this_run = self.participation().parameters.get(RUN_ID) == this_run;
        Some(if reason == ExitReason::Withdrawn && began_in_this_run {
            JatosEnding::Abort { message }
        } else {
            JatosEnding::End { successful: reason == ExitReason::Complete, message }
        })
    }
}
