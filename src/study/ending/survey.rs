//! Tells the Qualtrics survey that frames the study of its ending, and what to do with its Next button.
//!
//! The survey forgets both when its page is reloaded, so it is told each time that the last screen is shown.

use counteroffer_fieldwork::StudyRun;
use counteroffer_study::delivery::Undelivered;
use counteroffer_study::design::Sink;
use leptos::prelude::*;
use serde_json::json;

use crate::platform::embedding::ParentPage;
use crate::study::run::LiveStudy;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum NextButton {
    Hide,
    Show,
    Click,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Reply {
    Awaited,
    NotInFrame,
    Stored { has_log: bool },
}

#[derive(Clone, Copy)]
pub struct Survey {
    study: LiveStudy,
    reply: RwSignal<Reply>,
    pub next_button: RwSignal<NextButton>,
}

impl Survey {
    /// It does nothing in a study that names no survey.
    pub fn tell_when(study: LiveStudy, is_due: Memo<bool>) -> Self {
        let survey = Self { study, reply: RwSignal::new(Reply::Awaited), next_button: RwSignal::new(NextButton::Hide) };
        let origins = study.read(StudyRun::survey_origins).filter(|origins| !origins.is_empty());
        let Some(parent) = origins.and_then(ParentPage::at) else {
            survey.reply.set(Reply::NotInFrame);
            return survey;
        };
        let parent = StoredValue::new_local(parent);
        Effect::new(move || {
            if is_due.get() {
                leptos::task::spawn_local(survey.tell(parent.get_value()));
            }
        });
        Effect::new(move || {
            // A survey that began to listen late has missed this, so it is said again on the survey's reply.
            survey.reply.track();
            let action = match survey.next_button.get() {
                NextButton::Hide => "hide",
                NextButton::Show => "show",
                NextButton::Click => "click",
            };
            parent.get_value().post(&json!({ "type": "counteroffer.next", "action": action }));
        });
        survey
    }

    /// Repeats the messages until they are acknowledged, or the screen is gone.
    async fn tell(self, parent: ParentPage) {
        let Some(told) = self.study.read(|run| run.survey_messages(self.study.is_revisit)) else { return };
        while !self.reply.is_disposed() {
            if let Some(fields) = parent.hand_over(&told.messages, &told.file).await {
                self.reply.try_set(Reply::Stored { has_log: told.is_log_stored(fields) });
                return;
            }
        }
    }

    /// The survey and its fault, while it lacks data that it should have.
    pub fn owed(self) -> Option<(Sink, Option<Undelivered>)> {
        let sink = self.study.read(|run| run.survey_that_gets_data().cloned())??;
        match self.reply.get() {
            Reply::Awaited => Some((sink, None)),
            Reply::NotInFrame => Some((sink, Some(Undelivered::SetUp(t!("not-in-survey"))))),
            Reply::Stored { .. } => None,
        }
    }

    pub fn is_told(self) -> bool {
        matches!(self.reply.get(), Reply::Stored { .. })
    }

    pub fn has_log(self) -> bool {
        self.reply.get() == Reply::Stored { has_log: true }
    }
}
