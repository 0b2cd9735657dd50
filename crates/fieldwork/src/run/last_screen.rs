//! What a participant is told and given at the end, once the sinks have all that they are owed.

use counteroffer_study::code::ResultCode;
use counteroffer_study::design::{ExitReason, Sink};
use counteroffer_study::participation::Mode;

use super::StudyRun;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LastScreen {
    /// The participant consented, so there is data to speak of.
    pub has_data: bool,
    /// Some sink has the whole session.
    pub is_sent: bool,
    /// The result code, at the end of a lesson.
    pub code: Option<String>,
    /// The participant must download the session and hand it in.
    pub needs_file: bool,
    /// Nothing is left to read or to do, so the page returns to the recruiter by itself.
    pub leaves: bool,
}

impl StudyRun {
    /// `is_revisit` says that the session had ended before this page opened.
    pub fn last_screen(&self, is_revisit: bool, survey_has_log: bool) -> LastScreen {
        let design = self.design();
        let participation = self.participation();
        let has_data = participation.has_consented();
        let has_withdrawn = participation.ending == Some(ExitReason::Withdrawn);
        let is_preview = participation.mode == Mode::Preview;
        let is_sent = self.uploads.sends_files() || survey_has_log;
        let code = ResultCode::of(&self.session).ok().map(|code| code.to_string());
        let is_file_wanted = design.sinks.contains(&Sink::Download {}) || !(is_sent || code.is_some());
        let needs_file = has_data && !has_withdrawn && is_file_wanted;
        let has_words_to_read = has_withdrawn || !self.debriefs_owed().is_empty();
        let leaves = !(needs_file || code.is_some() || is_revisit || is_preview || has_words_to_read);
        LastScreen { has_data, is_sent, code, needs_file, leaves }
    }

    /// Whether the page can begin again for another person. A JATOS run and a survey's response are each one person's.
    pub fn may_start_clean(&self) -> bool {
        !self.has_jatos_run() && self.survey_origins().is_empty()
    }
}
