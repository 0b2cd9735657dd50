//! What the Qualtrics survey that frames a study is told at the end. It hides its Next button until then.

use counteroffer_study::address;
use counteroffer_study::design::Sink;
use serde_json::Value;

use super::StudyRun;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SurveyMessages {
    /// They are posted in this order, and the survey acknowledges each.
    pub messages: Vec<Value>,
    /// The name that each acknowledgement repeats.
    pub file: String,
    log: Log,
}

/// How the messages carry the session's log.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Log {
    None,
    Whole,
    Pieces(usize),
}

impl SurveyMessages {
    /// `fields` is the number of pieces that the survey says that it can hold. The snippet of version 1 holds none.
    pub fn is_log_stored(&self, fields: usize) -> bool {
        match self.log {
            Log::None => false,
            Log::Whole => true,
            Log::Pieces(count) => count <= fields,
        }
    }
}

impl StudyRun {
    /// The origins of the surveys that may frame the study.
    pub fn survey_origins(&self) -> Vec<String> {
        let origin = |sink: &Sink| match sink {
            Sink::Qualtrics(survey) => address::origin(&survey.address).ok(),
            _ => None,
        };
        self.design().sinks.iter().filter_map(origin).collect()
    }

    /// The survey, if it is to get this session's data.
    pub fn survey_that_gets_data(&self) -> Option<&Sink> {
        let may_send = self.participation().has_consented() && self.participation().mode.sends_data();
        self.design().sinks.iter().find(|sink| may_send && sink.is_survey())
    }

    /// Ask for these once the other sinks have the last file or have failed, because Next closes the page.
    pub fn survey_messages(&self, is_revisit: bool) -> SurveyMessages {
        let with_data = self.survey_that_gets_data().and_then(|_| self.session.survey_message(self.design()));
        let Some(mut message) = with_data else {
            let messages = vec![self.session.survey_message_without_data()];
            return SurveyMessages { messages, file: String::new(), log: Log::None };
        };
        let file = self.session.file_name();
        if message["log"].is_null() {
            let pieces = self.session.log_pieces();
            let log = Log::Pieces(pieces.len());
            message["pieces"] = pieces.into();
            return SurveyMessages { messages: vec![message], file, log };
        }
        // The snippet of version 1 clicks Next if its first message has a log, and otherwise only shows Next.
        let mut messages = Vec::new();
        if !(self.uploads.owed().is_empty() && self.last_screen(is_revisit, true).leaves) {
            let mut without_log = message.clone();
            without_log["log"] = Value::Null;
            messages.push(without_log);
        }
        messages.push(message);
        SurveyMessages { messages, file, log: Log::Whole }
    }
}
